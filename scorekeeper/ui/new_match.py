"""A new match. One tap on Start is enough; everything above it is optional."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

import flet as ft

from ..scoring import PRESETS, Adjust, Direction, Match, Rules, Seat, Seating
from ..storage.record_format import MAX_MINUTES
from ..table.library import draw_dealer
from . import palette as c
from . import words
from .app import Act, App
from .entry_form import adjust_form, seat_options
from .form import Form, fields_row, fold
from .menu import menu_button
from .names import Names
from .navigation import match_path
from .seating_form import seating_form
from .widgets import PRIMARY, Look, Option, button, column, component, heading, pressable, row, screen, text


@component
def Screen(app: App) -> ft.Control:
    t, form, library = app.t, Form(app), app.library
    table, seating = seating_form(form, Seating())
    names = Names(t, seating)

    base = form.get("rules", library.home.last_rules)
    target_field, target = form.number("target", t("Target"), base.target, 1)
    time_field, minutes = form.number("minutes", t("Minutes"), None, 1, MAX_MINUTES)
    ways = [Option(way, words.direction_name(t, way), f"direction-{way}") for way in Direction]
    directions, direction = form.choice("direction", ways, base.direction)
    rules = replace(base, target=target, direction=direction)

    seats: list[Option[Seat | None]] = [
        Option(o.value, o.label, o.id, o.team) for o in seat_options(names, "first-dealer")
    ]
    seats.append(Option(None, t("Draw at random"), "first-dealer-random"))
    dealers, dealer = form.choice("dealer", seats, None)
    carry_fields, carried = adjust_form(form, names, Adjust(), rules)

    async def start() -> None:
        entries = () if carried == Adjust() else (carried,)
        match = Match(first_dealer=dealer or draw_dealer(), rules=rules, seating=seating, entries=entries)
        await app.nav.go(match_path((await library.start(match, minutes)).id), replace=True)

    def choose(chosen: Rules) -> None:
        form.reset("target")
        form.put("rules", chosen)

    summary = words.joined(
        words.rules_name(t, rules),
        t("first to {n}", n=target) if target else None,
        t("{n} min", n=minutes) if minutes else None,
        names.deals(dealer) if dealer else None,
    )
    mark = ft.Container(
        ft.Image(src="icons/icon-192.png", width=36, height=36, exclude_from_semantics=True), padding=8
    )
    return screen(
        app,
        t("New match"),
        text(t("Names are optional. You sit at the bottom."), 14, c.MUTED, centre=True),
        table,
        heading(t("Rules")),
        *(_rules_row(app, each, chosen, partial(choose, each)) for each, chosen in _offered(app, base)),
        *fold(
            form,
            "options",
            t("Target, time, direction, first dealer"),
            heading(t("Play to a target, or for an agreed time")),
            fields_row(target_field, time_field),
            heading(t("Direction")),
            directions,
            heading(t("First dealer")),
            dealers,
        ),
        *fold(
            form,
            "carry-on",
            t("Carry on from a score"),
            *carry_fields,
            text(t("To carry on the turn too, pick the first dealer above."), 14, c.MUTED),
        ),
        leading=None if app.nav.path == "/new" and library.home.running else mark,
        actions=[menu_button(app)],
        scroller=form.scroller,
        footer=button(
            app,
            t("Start"),
            start if form.ok else None,
            "start",
            PRIMARY,
            summary if form.ok else t("Mend the field marked in red"),
            records=True,
        ),
    )


def _offered(app: App, chosen: Rules) -> list[tuple[Rules, bool]]:
    """The presets. The rules last used stand in for the preset that they came from."""
    last = app.library.home.last_rules
    offered = [last if key == last.preset else rules for key, rules in PRESETS.items()]
    return [(rules, rules == chosen) for rules in offered]


def _rules_row(app: App, rules: Rules, chosen: bool, choose: Act) -> ft.Control:
    t = app.t
    icon = ft.Icons.CHECK_CIRCLE_ROUNDED if chosen else ft.Icons.CIRCLE_OUTLINED
    about = column(
        text(words.rules_name(t, rules), 16, bold=True),
        text(words.preset_line(t, rules.preset), 13, c.MUTED),
        gap=1,
        expand=True,
    )
    content = row(ft.Icon(icon, size=22, color=c.ACTION if chosen else c.EDGE), about, gap=12)
    look = Look(c.CARD, c.ACTION if chosen else None, c.INK)
    return pressable(app, content, choose, f"preset-{rules.preset}", look, pad=(12, 8), selected=chosen)
