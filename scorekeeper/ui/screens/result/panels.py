"""What can follow a result: playing on, a rematch, a note."""

from __future__ import annotations

from functools import partial

import flet as ft

from ....model import values
from ....model.limits import MAX_NUMBER
from ....play import commands
from ....scoring import Seat, Seating, Unit
from ...app import App
from ...kit.form import Form, fields_row
from ...kit.frames import panel
from ...kit.navigation import match_path
from ...kit.widgets import PRIMARY, button, component, shared_row, text
from ...plan import palette as c


async def rematch(app: App, seating: Seating | None = None) -> None:
    live = await app.library.rematch(app.match, seating)
    await app.nav.go(match_path(live.id), replace=True)


@component
def PlayOn(app: App) -> ft.Control:
    t, form, standing = app.t, Form(app), app.match.standing
    best = max(standing.score.ns, standing.score.ew)
    step = app.match.stored.match.rules.target or standing.rules.target or 1
    step = 1 if standing.rules.unit is Unit.DEALS else step  # best of three goes on to best of five
    further = min((best // step + 1) * step, MAX_NUMBER)
    field, target = form.number("target", t("New target"), further, best + 1, required=True)
    to_target = partial(app.submit, commands.play_on(target)) if form.ok else None
    return panel(
        app,
        t("Keep playing"),
        field,
        shared_row(
            button(app, t("With no target"), partial(app.submit, commands.play_on()), "no-target"),
            button(app, t("Play to {n}", n=target), to_target, "save", PRIMARY),
        ),
        gap=12,
    )


@component
def SwapPartners(app: App) -> ft.Control:
    t, seating = app.t, app.names().seating

    def offer(seat: Seat) -> ft.Control:
        swapped = seating.swap(Seat.NORTH, seat)
        names = app.names(swapped)
        ours, theirs = map(names.team, names.teams)
        return button(
            app,
            ours,
            partial(rematch, app, swapped),
            f"partner-{seat}",
            note=t("against {team}", team=theirs),
            records=True,
        )

    hint = text(t("Two players change seats, and the next match starts."), 14, c.MUTED)
    return panel(app, t("Rematch with new partners"), hint, offer(Seat.WEST), offer(Seat.EAST), gap=10)


@component
def Note(app: App) -> ft.Control:
    t, form = app.t, Form(app)
    field, note = form.field(
        "note-text",
        t("Note"),
        app.match.stored.extras.note,
        values.note,
        "",
        multiline=True,
        min_lines=3,
    )
    save = partial(app.submit, commands.write_note(note)) if form.ok else None
    return panel(app, t("Note"), fields_row(field), button(app, t("Save"), save, "save", PRIMARY), gap=12)
