"""The score sheet: every entry, the latest first."""

from __future__ import annotations

from functools import partial

import flet as ft

from ....scoring import Deal, Seating, Standing, Step, Team
from ....wording.entry_words import deal_number, dealt_by, detail, headline
from ....wording.names import Names
from ....wording.translator import Translator
from ...addresses import match_path
from ...kit.frames import screen
from ...kit.ui import Ui
from ...kit.widgets import PLAIN, Look, button, column, component, memo, pressable, row, text, with_key
from ...open_match import OpenMatch
from ...plan import palette as c
from ...plan.actions import Perform
from ..table.screen import UndoBar
from .entry_panels import EditEntry

_PAGE = 30
"""Drawing costs by the row, so a long sheet comes a page at a time."""


@component
def Sheet(ui: Ui, match: OpenMatch, perform: Perform) -> ft.Control:
    t, names = ui.t, match.names()
    shown, set_shown = ft.use_state(_PAGE)
    steps = match.played.steps
    rows = [
        with_key(step.entry.id, Row)(ui, match, step, place, match.names(step.after.seating).seating, t)
        for place, step in reversed(list(enumerate(steps, 1))[-shown:])
    ]
    more = partial(set_shown, shown + max(_PAGE, shown // 2))

    def total(team: Team) -> ft.Control:
        """The team's name leads to its score, which heads its column."""
        cells = _scores(ui, names, match.standing, only=team)
        return row(text(names.team(team), 15, c.TEAM[team], bold=True, expand=True), *cells, gap=6)

    return screen(
        ui,
        t("Score sheet"),
        ft.Container(column(*map(total, names.teams), gap=4), padding=ft.Padding(10, 0, 10, 6)),
        *rows,
        button(ui, t("Show earlier entries"), more, "earlier", PLAIN) if len(steps) > shown else None,
        text(t("Tap an entry to correct it.") if steps else t("No deals yet."), 14, c.MUTED, centre=True)
        if match.can_score or not steps
        else None,
        footer=UndoBar(ui, match, perform) if match.can_score else None,
        back_to=match_path(match.id),
        gap=6,
    )


@memo
def Row(ui: Ui, match: OpenMatch, step: Step, place: int, seating: Seating, t: Translator) -> ft.Control:
    names, entry, outcome = match.names(seating), step.entry, step.outcome
    color = c.TEAM[entry.winner] if isinstance(entry, Deal) and step.counted else c.MUTED
    court = bool(outcome and outcome.court)
    came_to, who = detail(names, step), dealt_by(names, step)
    words = column(
        text(headline(names, step), 15, color, bold=True),
        text(came_to, 13, c.INK if step.counted else c.MUTED, bold=court) if came_to else None,
        text(who, 13, c.MUTED) if who else None,
        gap=2,
        expand=True,
    )
    number = ft.Container(
        text(str(deal_number(step.before)) if outcome else "", 13, c.MUTED), width=_width(ui, 3, 13)
    )
    scores = _scores(ui, names, step.after) if step.counted else []
    look = Look(c.CARD, color if court else None, c.INK)
    edit = ui.opens(partial(EditEntry, ui, match, entry))
    return pressable(
        ui,
        row(number, words, *scores, gap=6),
        edit if match.can_score else None,
        f"entry-{place}",
        look,
        pad=(10, 10),
    )


def _width(ui: Ui, digits: int, size: float) -> float:
    return digits * size * 0.68 * ui.device.text_scale


def _scores(ui: Ui, names: Names, standing: Standing, only: Team | None = None) -> list[ft.Control]:
    """A cell for each team, both as wide as the longer score. `only` leaves the other team's empty."""
    width = _width(ui, max(2, *(len(str(standing.score[team])) for team in Team)), 17)

    def figure(team: Team) -> ft.Control:
        return text(ui.t.number(standing.score[team]), 17, c.TEAM[team], bold=True, centre=True)

    return [ft.Container(figure(team) if only in (None, team) else None, width=width) for team in names.teams]
