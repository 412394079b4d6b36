"""The front door. It says what this is, and Start is one tap from the first deal."""

from __future__ import annotations

from functools import partial

import flet as ft

from ....library.library import Library
from ....play.live import LiveMatch
from ....play.starting import draw_dealer
from ....scoring import Match
from ....wording import words
from ....wording.names import Names
from ....wording.translator import LANGUAGES
from ...addresses import match_path
from ...kit.frames import scroll_cue
from ...kit.places import Tab, beside_places, is_wide, room
from ...kit.ui import Act, Ui
from ...kit.widgets import (
    OUTLINED,
    PLAIN,
    PRIMARY,
    STRETCH,
    Look,
    column,
    component,
    even_row,
    icon_button,
    pressable,
    text,
)
from ...plan import palette as c
from .hero import hero, least_height
from .settings import Settings, choose

_TALL, _SHORT, _GAP, _EDGE = 72, 48, 8, 12
_WAYS_WIDTH = 400

Way = tuple[ft.Control, float]
"""A row of the door, and its height."""


@component
def Door(ui: Ui, library: Library) -> ft.Control:
    (width, height), scale = room(ui), ui.device.text_scale
    rows = [_languages(ui), *_ways_in(ui, library)]
    ways = ft.Container(column(*(way for way, _ in rows), gap=_GAP), padding=_EDGE)
    needed = sum(tall + _GAP for _, tall in rows) - _GAP + 2 * _EDGE
    if is_wide(ui) and width > height:
        side = min(width / 2, _WAYS_WIDTH)
        felt = _felt(ui, width - side - _EDGE, height - 2 * _EDGE, ft.BorderRadius.all(28))
        pane = ft.Column([ways], width=side, scroll=scroll_cue(), horizontal_alignment=STRETCH)
        ways.margin = ft.Margin.only(top=max(0, (height - needed) / 2))
        panes = ft.Row([felt, pane], spacing=0, alignment=ft.MainAxisAlignment.END, height=height)
        return beside_places(ui, Tab.PLAY, panes)
    corners = ft.BorderRadius.only(bottom_left=32, bottom_right=32)
    felt = _felt(ui, width, max(height - needed, least_height(scale)), corners)
    ways.width = min(width, _WAYS_WIDTH + 80)
    centred = ft.CrossAxisAlignment.CENTER
    return beside_places(
        ui, Tab.PLAY, ft.Column([felt, ways], spacing=0, scroll=scroll_cue(), horizontal_alignment=centred)
    )


def _felt(ui: Ui, width: float, height: float, corners: ft.BorderRadius) -> ft.Control:
    t = ui.t
    settings = icon_button(
        ui, ft.Icons.TUNE_ROUNDED, t("Settings"), ui.opens(partial(Settings, ui)), "settings", c.ON_FELT
    )
    top = ft.Row([ft.Container(), settings], alignment=ft.MainAxisAlignment.SPACE_BETWEEN)
    cloth = hero(t, width, height, ui.device.text_scale, corners)
    return ft.Stack([cloth, ft.Container(top, left=8, right=8, top=8)], width=width, height=height)


def _languages(ui: Ui) -> Way:
    """They keep their places whichever is chosen, so that none moves from under the finger."""

    def one(code: str) -> ft.Control:
        on = code == ui.t.language
        look = Look(c.LINE, None, c.INK) if on else PLAIN
        name = text(LANGUAGES[code], 15, c.INK if on else c.MUTED, bold=True)
        act = partial(choose, ui, "language", code)
        return pressable(ui, name, act, f"language-{code}", look, pad=(0, 0), selected=on)

    tall = _SHORT * max(1, ui.device.text_scale / 1.5)
    codes = list(LANGUAGES)[:: -1 if ui.t.rtl else 1]
    return ft.Container(even_row(*map(one, codes)), height=tall), tall


def _ways_in(ui: Ui, library: Library) -> list[Way]:
    """The likeliest comes first, and stands out."""
    t, last, terms = ui.t, library.running, library.home.last
    ways: list[tuple[str, str, str, Act]] = []
    if last:
        names = Names(t, library.roster.seating(last.standing.seating), roster=library.roster)
        one, other = names.teams
        if not last.standing.finished:
            score = words.joined(
                *(f"{names.team(team)} {t.number(last.standing.score[team])}" for team in (one, other))
            )
            ways.append(("resume", t("Back to the match"), score, partial(ui.nav.go, match_path(last.id))))
        if last.standing.seating.players and (last.standing.finished or last.idle):
            four = words.joined(names.team(one), names.team(other))
            ways.append(("same-four", t("Same four again"), four, partial(_again, ui, library, last)))
    agreed = words.joined(
        words.rules_name(t, terms.rules),
        t("{n} min", n=terms.minutes) if terms.minutes else None,
        t("no names needed"),
    )
    ways.append(
        ("start", t("Start a new match") if ways else t("Start"), agreed, partial(start, ui, library))
    )
    return [
        *(_way(ui, *way, OUTLINED if n else PRIMARY) for n, way in enumerate(ways)),
        _way(ui, "new-match", t("Names and rules"), "", partial(ui.nav.go, "/new"), OUTLINED),
    ]


def _way(ui: Ui, id: str, label: str, note: str, act: Act, look: Look) -> Way:
    first = look is PRIMARY
    lines = [text(label, 19 if first else 15, look.ink, bold=True, centre=True)]
    if note:
        lines.append(text(note, 13, look.ink if first else c.MUTED, centre=True))
    for line in lines:
        line.max_lines, line.overflow = 1, ft.TextOverflow.ELLIPSIS
    tall = (_TALL if first else _SHORT + 8 if note else _SHORT) * max(1, ui.device.text_scale / 1.2)
    press = pressable(ui, column(*lines, gap=2, centre=True), act, id, look, records=True, pad=(12, 0))
    return ft.Container(press, height=tall), tall


async def start(ui: Ui, library: Library) -> None:
    """A match on the terms last agreed, with no names."""
    terms = library.home.last
    match = Match(first_dealer=draw_dealer(), rules=terms.rules)
    live = await library.start(match, terms.minutes, terms.count_tricks)
    await ui.nav.go(match_path(live.id))


async def _again(ui: Ui, library: Library, last: LiveMatch) -> None:
    await ui.nav.go(match_path((await library.rematch(last)).id))
