"""A brief cheer over the felt when a court is scored. Taps go straight through it."""

from __future__ import annotations

import asyncio
import math

import flet as ft

from ....model.stored import Action
from ....scoring import Outcome, Result
from ....wording import words
from ...kit.ui import Ui
from ...kit.widgets import column, component, named, text
from ...open_match import OpenMatch
from ...plan import palette as c
from ...plan.fit import fit
from ...plan.tiles import Box

_SECONDS = 1.8


def _latest_court(match: OpenMatch) -> Outcome | None:
    stored, steps = match.stored, match.played.steps
    if not stored.undo or stored.redo or not steps:
        return None
    change, outcome = stored.undo[-1], steps[-1].outcome
    if outcome is None or change.start != len(steps) - 1:
        return None
    fresh = change.action is Action.ADD or (change.action is Action.CORRECT and outcome.bavney)
    return outcome if fresh and outcome.court else None


@component
def Celebration(ui: Ui, match: OpenMatch, area: Box, zoom: float = 1) -> ft.Control:
    revision = match.stored.revision
    over, set_over = ft.use_state(revision)
    burst, set_burst = ft.use_state("")
    outcome = _latest_court(match) if over != revision else None

    async def play() -> None:
        if outcome:
            await asyncio.sleep(0.05)
            set_burst(revision)
            await asyncio.sleep(_SECONDS)
            set_over(revision)

    ft.use_effect(lambda: ui.spawn(play()), [outcome and revision])
    if outcome is None:
        return ft.Container(visible=False)

    t, still = ui.t, ui.device.reduced_motion
    out = still or burst == revision
    title, icon, signs, count = t("Court!"), ft.Icons.EMOJI_EVENTS_ROUNDED, "♠♥♦♣", 8
    fill, ink = c.TEAM_FILL[outcome.winner], c.ON_TEAM
    if outcome.bavney:
        title, icon, signs, count = t("Bavney!"), ft.Icons.AUTO_AWESOME_ROUNDED, "★", 18
        fill, ink = c.ON_FELT, c.RED_SUIT
    elif outcome.goon_court:
        title, icon, count = t("Goon court!"), ft.Icons.LOCAL_FIRE_DEPARTMENT_ROUNDED, 12
        fill, ink = c.RED_SUIT, c.ON_FELT
    how = words.result_name(t, outcome.counts_as, match.standing.rules)
    if outcome.counts_as is Result.RUN:
        how = words.in_a_row(t, outcome.in_a_row)

    width, scale = min(area.w - 60, 220), ui.device.text_scale
    team = match.names().team(outcome.winner)
    badge = ft.Container(
        column(
            ft.Icon(icon, size=34, color=ink),
            named(
                "celebration",
                text(title, fit(title, width - 24, 40, 30) / scale, ink, bold=True, centre=True),
            ),
            text(team, fit(team, width - 24, 28, 15) / scale, ink, bold=True, centre=True),
            text(how, 13 / scale, ink, centre=True),
            gap=0,
            centre=True,
        ),
        width=width,
        padding=12,
        bgcolor=fill,
        border=ft.Border.all(4, c.TEAM_FILL[outcome.winner]),
        border_radius=24,
        shadow=ft.BoxShadow(blur_radius=24, color="#88000000"),
        scale=zoom if out else 0.6 * zoom,
        animate_scale=ft.Animation(350, ft.AnimationCurve.EASE_OUT_BACK),
    )
    sparks = [
        _spark(signs[n % len(signs)], n / count, area, out, c.TEAM_FILL[outcome.winner], zoom)
        for n in range(0 if still else count)
    ]
    stage = ft.Stack([*sparks, badge], alignment=ft.Alignment.CENTER, clip_behavior=ft.ClipBehavior.NONE)
    return ft.Container(
        stage, left=area.x, top=area.y, width=area.w, height=area.h, ignore_interactions=True, key=revision
    )


def _spark(sign: str, turn: float, area: Box, out: bool, color: str, zoom: float) -> ft.Control:
    size, angle = 32 * zoom, 2 * math.pi * turn + 0.4
    reach = ft.Offset(
        math.cos(angle) * min(area.w, 420 * zoom) * 0.45 / size,
        math.sin(angle) * min(area.h, 300 * zoom) * 0.46 / size,
    )
    return ft.Container(
        ft.Semantics(content=text(sign, 24 * zoom, color, centre=True), exclude_semantics=True),
        width=size,
        height=size,
        offset=reach if out else ft.Offset(0, 0),
        animate_offset=ft.Animation(600, ft.AnimationCurve.EASE_OUT_CUBIC),
    )
