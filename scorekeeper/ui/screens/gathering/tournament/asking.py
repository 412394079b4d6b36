"""Making a change. One that reaches further on shows what it would do there, and asks."""

from __future__ import annotations

from functools import partial

import flet as ft

from .....gatherings.happenings import Happening
from .....gatherings.tournament.facts import Tie
from .....library.gatherings import LiveGathering
from .....library.tournaments import Change, desk_of
from .....wording.tournament.fixtures import Told
from ....kit.frames import panel
from ....kit.ranking import ruled
from ....kit.ui import Act, Ui
from ....kit.widgets import DANGER, PLAIN, PRIMARY, button, column, component, named, text
from ....plan import palette as c

_LISTED = 8


def told_of(ui: Ui, live: LiveGathering) -> Told:
    return Told(ui.t, desk_of(live))


async def propose(ui: Ui, change: Change) -> None:
    if change.effects or change.after.stranded:
        ui.nav.open_panel(partial(_FurtherOn, ui, change))
    else:
        await make(ui, change)


async def make(ui: Ui, change: Change, keep_knockout: bool = False) -> None:
    await change.make(keep_knockout)
    if ui.notice and ui.notice.bad:
        ui.notice = None
    ui.nav.close_panel()


def tells(ui: Ui, told: Told, *happenings: Happening) -> Act:
    return lambda: propose(ui, told.desk.change(*happenings))


def dropped_rows(told: Told, ties: list[Tie]) -> list[ft.Control]:
    """The matches that would no longer count."""
    scores, rows = told.board.tournament.scores, []
    for tie in ties:
        fixture = told.board.fixture(tie.fixture)
        rows.append(_entry(told.stage(fixture) if fixture else "", told.scored(tie, scores[tie])))
    return rows


def _entry(title: str, line: str, was: str = "") -> ft.Control:
    lines = column(
        text(title, 12, c.MUTED), text(line, bold=True), text(was, 13, c.MUTED) if was else None, gap=0
    )
    return ft.Container(lines, padding=ft.Padding(12, 8, 12, 8))


@component
def _FurtherOn(ui: Ui, change: Change) -> ft.Control:
    t, effects, stranded = ui.t, change.effects, change.after.stranded
    before, after = Told(t, change.desk), Told(t, change.desk, change.after)
    redrawn = [
        _entry(after.stage(now), after.against(now), t("in place of {match}", match=before.against(was)))
        for was, now in effects.redrawn
    ]
    more = t("And more: {n}", n=len(redrawn) - _LISTED)
    crown = ""
    if effects.uncrowned and before.board.champion:
        crown = t("{pair} would no longer be the champions.", pair=before.pair(before.board.champion))
    lost = (
        t("This match was played, and would no longer count. It stays in History.")
        if len(stranded) == 1
        else t(
            "These {n} matches were played, and would no longer count. They stay in History.", n=len(stranded)
        )
    )
    go = button(
        ui,
        t("Change it, and play on from there") if stranded else t("Change it"),
        partial(make, ui, change),
        "confirm",
        DANGER if stranded else PRIMARY,
        records=True,
    )
    keep = button(
        ui,
        t("Change it, but keep the knockout as played"),
        partial(make, ui, change, True),
        "keep-knockout",
        records=True,
    )
    return panel(
        ui,
        t("What this changes"),
        named("uncrowned", text(crown, bold=True)) if crown else None,
        named("redrawn", ruled(*redrawn[:_LISTED])) if redrawn else None,
        text(more, 13, c.MUTED) if len(redrawn) > _LISTED else None,
        text(lost, color=c.DANGER, bold=True) if stranded else None,
        named("dropped", ruled(*dropped_rows(after, stranded))) if stranded else None,
        go,
        keep if change.holding else None,
        button(ui, t("Leave it as it is"), ui.nav.close_panel, "cancel", PLAIN),
        gap=10,
    )
