"""A match summed up: the result when it finishes, and the way into any past match."""

from __future__ import annotations

from functools import partial

import flet as ft

from ....library.library import Library
from ....play.commands import PlayOn
from ....scoring import End
from ...addresses import Place, locate, match_path
from ...kit.frames import menu_button, screen
from ...kit.ui import Ui
from ...kit.widgets import (
    PLAIN,
    PLAIN_DANGER,
    PRIMARY,
    button,
    card,
    column,
    component,
    even_row,
    named,
    text,
)
from ...open_match import OpenMatch
from ...plan import palette as c
from ...plan.actions import Go, Open, Perform
from ..past.backup import reminder
from ..table.screen import UndoBar
from .card import result_card
from .chart import score_chart
from .copies import OtherCopies
from .panels import NewTarget, Note, SwapPartners, rematch
from .share import Share


@component
def ResultScreen(ui: Ui, match: OpenMatch, library: Library, perform: Perform) -> ft.Control:
    t, nav = ui.t, ui.nav
    standing, note = match.standing, match.stored.extras.note if match.is_host else ""
    late = t.n(
        "{n} later entry is kept, but not counted.",
        "{n} later entries are kept, but not counted.",
        standing.uncounted,
    )
    footer = None
    if standing.finished and match.can_score:
        footer = _finished(ui, match, library, perform)
    elif match.is_host:
        footer = button(ui, t("Resume this match"), partial(_resume, ui, match, library), "resume", PRIMARY)
    share = button(ui, t("Share"), ui.opens(partial(Share, ui, match, library)), "share")
    write = button(
        ui,
        t("Edit the note") if note else t("Add a note"),
        ui.opens(partial(Note, ui, match)),
        "edit-note",
    )
    return screen(
        ui,
        t("Result") if standing.finished else t("Match"),
        result_card(ui, match, match.names()),
        text(late, 14, c.MUTED, centre=True) if standing.uncounted else None,
        OtherCopies(ui, match, library) if match.is_host else None,
        _next_turn(ui, match),
        card(named("note", text(t.isolated(note)))) if note else None,
        even_row(share, write if match.is_host else None),
        score_chart(match.names(), match.played),
        *(_hosts_own(ui, match, library) if match.is_host else ()),
        leading=None if nav.has_earlier_screen else ft.Container(width=8),
        actions=[
            button(ui, t("Sheet"), partial(perform, Go.SHEET), "sheet", PLAIN),
            menu_button(ui, partial(perform, Open.MENU)),
        ],
        footer=footer,
        gap=10,
    )


def _hosts_own(ui: Ui, match: OpenMatch, library: Library) -> list[ft.Control | None]:
    t, standing = ui.t, match.standing
    swap = button(
        ui,
        t("Rematch with new partners"),
        ui.opens(partial(SwapPartners, ui, match, library)),
        "swap-partners",
    )
    return [
        swap if standing.finished and len(standing.seating.players) > 1 else None,
        button(ui, t("New match"), partial(ui.nav.go, "/new"), "another-match")
        if standing.finished
        else None,
        reminder(ui, library),
        button(
            ui,
            t("Delete this match"),
            partial(_delete, ui, match, library),
            "delete-match",
            PLAIN_DANGER,
            records=True,
        ),
    ]


def _next_turn(ui: Ui, match: OpenMatch) -> ft.Control:
    t, names, standing = ui.t, match.names(), match.standing
    parts = [
        text(t("In a rematch:") if standing.finished else t("Next deal:"), 14, c.MUTED),
        named("dealer", text(names.deals(standing.dealer), 14, bold=True)),
        text("·", 14, c.MUTED),
        named("caller", text(names.calls(standing.caller, standing.rules.trumps), 14, bold=True)),
    ]
    return ft.Row(parts, wrap=True, spacing=6, run_spacing=2, alignment=ft.MainAxisAlignment.CENTER)


def _finished(ui: Ui, match: OpenMatch, library: Library, perform: Perform) -> ft.Control:
    t = ui.t

    def keep_playing() -> None:
        if isinstance(next(step.entry for step in match.played.steps if step.after.finished), End):
            match.submit(PlayOn())
        else:
            ui.nav.open_panel(partial(NewTarget, ui, match))

    again = button(ui, t("Rematch"), partial(rematch, ui, match, library), "rematch", PRIMARY, records=True)
    return column(
        UndoBar(ui, match, perform),
        even_row(
            button(ui, t("Keep playing"), keep_playing, "keep-playing"), again if match.is_host else None
        ),
    )


async def _resume(ui: Ui, match: OpenMatch, library: Library) -> None:
    library.resume(match.id)
    match.carry_on()
    await ui.nav.go(match_path(match.id), replace=True)


async def _delete(ui: Ui, match: OpenMatch, library: Library) -> None:
    deleted = await library.delete(match.live)
    await (
        ui.nav.back() if locate(ui.nav.path).place is Place.SUMMARY else ui.nav.go("/matches", replace=True)
    )
    ui.say(ui.t("Match deleted."), action=(ui.t("Undo"), partial(library.restore, deleted)))
