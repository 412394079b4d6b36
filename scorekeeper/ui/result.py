"""A match summed up: the result when it finishes, and the way into any past match."""

from __future__ import annotations

from functools import partial

import flet as ft

from ..scoring import End
from ..table import commands
from . import palette as c
from .app import App
from .backup import reminder
from .chart import score_chart
from .frames import screen
from .menu import menu_button
from .navigation import match_path
from .result_card import result_card
from .result_panels import Note, PlayOn, SwapPartners, rematch
from .share import Share
from .table_screen import UndoBar
from .widgets import (
    PLAIN,
    PLAIN_DANGER,
    PRIMARY,
    button,
    card,
    column,
    component,
    named,
    shared_row,
    text,
)


@component
def Screen(app: App) -> ft.Control:
    t, table, nav = app.t, app.match, app.nav
    standing, note = table.standing, table.record.extras.note if app.is_host else ""
    late = t.n(
        "{n} later entry is kept, but not counted.",
        "{n} later entries are kept, but not counted.",
        standing.uncounted,
    )
    footer = None
    if standing.finished and app.can_score:
        footer = _finished(app)
    elif app.is_host:
        footer = button(app, t("Resume this match"), partial(_resume, app), "resume", PRIMARY)
    share = button(app, t("Share"), partial(nav.open_panel, partial(Share, app)), "share")
    write = button(
        app,
        t("Edit the note") if note else t("Add a note"),
        partial(nav.open_panel, partial(Note, app)),
        "edit-note",
    )
    return screen(
        app,
        t("Result") if standing.finished else t("Match"),
        result_card(app),
        text(late, 14, c.MUTED, centre=True) if standing.uncounted else None,
        _next_turn(app),
        card(named("note", text(t.isolated(note)))) if note else None,
        shared_row(share, write if app.is_host else None),
        score_chart(app.names(), table.played),
        *(_hosts_own(app) if app.is_host else ()),
        leading=None if nav.has_earlier_screen else ft.Container(width=8),
        actions=[
            button(app, t("Sheet"), partial(nav.go, match_path(table.id, "sheet")), "sheet", PLAIN),
            menu_button(app),
        ],
        footer=footer,
        gap=10,
    )


def _hosts_own(app: App) -> list[ft.Control | None]:
    t, standing = app.t, app.match.standing
    swap = button(
        app,
        t("Rematch with new partners"),
        partial(app.nav.open_panel, partial(SwapPartners, app)),
        "swap-partners",
    )
    return [
        swap if standing.finished and len(standing.seating.players) > 1 else None,
        button(app, t("New match"), partial(app.nav.go, "/new"), "another-match")
        if standing.finished
        else None,
        reminder(app),
        button(
            app,
            t("Delete this match"),
            partial(_delete, app),
            "delete-match",
            PLAIN_DANGER,
            records=True,
        ),
    ]


def _next_turn(app: App) -> ft.Control:
    t, names, standing = app.t, app.names(), app.match.standing
    parts = [
        text(t("In a rematch:") if standing.finished else t("Next deal:"), 14, c.MUTED),
        named("dealer", text(names.deals(standing.dealer), 14, bold=True)),
        text("·", 14, c.MUTED),
        named("caller", text(names.calls(standing.caller, standing.rules.trumps), 14, bold=True)),
    ]
    return ft.Row(parts, wrap=True, spacing=6, run_spacing=2, alignment=ft.MainAxisAlignment.CENTER)


def _finished(app: App) -> ft.Control:
    t = app.t

    def keep_playing() -> None:
        if isinstance(next(step.entry for step in app.match.played.steps if step.after.finished), End):
            app.submit(commands.play_on())
        else:
            app.nav.open_panel(partial(PlayOn, app))

    again = button(app, t("Rematch"), partial(rematch, app), "rematch", PRIMARY, records=True)
    return column(
        UndoBar(app),
        shared_row(
            button(app, t("Keep playing"), keep_playing, "keep-playing"), again if app.is_host else None
        ),
    )


async def _resume(app: App) -> None:
    app.library.update_home(running=app.match.id)
    app.greeted = app.match.record.revision
    await app.nav.go(match_path(app.match.id), replace=True)


async def _delete(app: App) -> None:
    library, record = app.library, app.match.record
    was_running = library.home.running == record.id
    await library.delete(record.id)
    await (app.nav.back() if app.nav.path.endswith("/summary") else app.nav.go("/matches", replace=True))

    async def restore() -> None:
        await library.put(record)
        if was_running and library.home.running is None:
            library.update_home(running=record.id)

    app.say(app.t("Match deleted."), action=(app.t("Undo"), restore))
