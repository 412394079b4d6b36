"""A match summed up: the result when it finishes, and the way into any past match."""

from __future__ import annotations

from functools import partial

import flet as ft

from ....play import commands
from ....scoring import End
from ...app import App
from ...kit.frames import screen
from ...kit.navigation import match_path
from ...kit.widgets import (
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
from ...plan import palette as c
from ..past.backup import reminder
from ..table.menu import menu_button
from ..table.screen import UndoBar
from .card import result_card
from .chart import score_chart
from .panels import Note, PlayOn, SwapPartners, rematch
from .share import Share


@component
def Screen(app: App) -> ft.Control:
    t, live, nav = app.t, app.match, app.nav
    standing, note = live.standing, live.stored.extras.note if app.is_host else ""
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
        score_chart(app.names(), live.played),
        *(_hosts_own(app) if app.is_host else ()),
        leading=None if nav.has_earlier_screen else ft.Container(width=8),
        actions=[
            button(app, t("Sheet"), partial(nav.go, match_path(live.id, "sheet")), "sheet", PLAIN),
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
    app.greeted = app.match.stored.revision
    await app.nav.go(match_path(app.match.id), replace=True)


async def _delete(app: App) -> None:
    library, stored = app.library, app.match.stored
    was_running = library.home.running == stored.id
    await library.delete(stored.id)
    await (app.nav.back() if app.nav.path.endswith("/summary") else app.nav.go("/matches", replace=True))

    async def restore() -> None:
        await library.put(stored)
        if was_running and library.home.running is None:
            library.update_home(running=stored.id)

    app.say(app.t("Match deleted."), action=(app.t("Undo"), restore))
