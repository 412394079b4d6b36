"""A new match. One tap on Start is enough; everything above it is optional."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

import flet as ft

from ....model.limits import MAX_MINUTES
from ....play.starting import draw_dealer
from ....scoring import PRESETS, Adjust, Match, Rules, Seat, Seating, Trumps
from ....wording import words
from ....wording.names import Names
from ....wording.rule_words import trumps_name
from ....wording.translator import Translator
from ...app import Act, App
from ...kit.form import Form, fields_row, fold
from ...kit.frames import screen
from ...kit.navigation import match_path
from ...kit.widgets import PRIMARY, Look, Option, button, column, component, heading, pressable, row, text
from ...plan import palette as c
from ..rules.form import direction_choice, target_field, trumps_choice
from ..rules.panels import HouseRules
from ..sheet.entry_form import adjust_form, seat_options
from ..table.menu import menu_button
from .seating_form import seating_form


@component
def Screen(app: App) -> ft.Control:
    t, form, library = app.t, Form(app), app.library
    table, seating = seating_form(form, Seating())
    names = Names(t, seating)

    base = form.get("rules", library.home.last_rules)
    target_control, target = target_field(form, base)
    time_field, minutes = form.number("minutes", t("Minutes"), None, 1, MAX_MINUTES)
    directions, direction = direction_choice(form, base.direction)
    ways, trumps = trumps_choice(form, base.trumps)
    counter, counting = form.toggle("counting", t("Count the tricks one by one"), False)
    rules = replace(base, target=target, direction=direction, trumps=trumps)

    seats: list[Option[Seat | None]] = [
        Option(o.value, o.label, o.id, o.team) for o in seat_options(names, "first-dealer")
    ]
    seats.append(Option(None, t("Draw at random"), "first-dealer-random"))
    dealers, dealer = form.choice("dealer", seats, None)
    carry_fields, carried = adjust_form(form, names, Adjust(), rules)

    async def start() -> None:
        entries = () if carried == Adjust() else (carried,)
        match = Match(first_dealer=dealer or draw_dealer(), rules=rules, seating=seating, entries=entries)
        await app.nav.go(match_path((await library.start(match, minutes, counting)).id), replace=True)

    def choose(chosen: Rules) -> None:
        form.reset("target", "direction", "trumps")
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
        *(
            _rules_row(app, key, each, each == base, partial(choose, each))
            for key, each in _offered(app, base)
        ),
        button(
            app,
            t("House rules…"),
            partial(app.nav.open_panel, partial(HouseRules, app, rules, choose)),
            "house-rules",
        ),
        *fold(
            form,
            "options",
            t("First dealer, target, time, trumps"),
            heading(t("First dealer")),
            dealers,
            heading(t("Play to a target, or for an agreed time")),
            fields_row(target_control, time_field),
            heading(t("Direction")),
            directions,
            heading(t("How trumps are chosen")),
            ways,
            counter,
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
            form.complaint or summary,
            records=True,
        ),
    )


def _offered(app: App, chosen: Rules) -> list[tuple[str, Rules]]:
    """House rules, the last used first, and then the presets. A table keeps its direction from one game to the next."""
    home = app.library.home
    presets = [(key, replace(rules, direction=home.last_rules.direction)) for key, rules in PRESETS.items()]
    own = [
        rules
        for rules in dict.fromkeys((home.last_rules, *home.house_rules))
        if rules not in dict(presets).values()
    ]
    if chosen not in (*own, *dict(presets).values()):
        own.insert(0, chosen)
    return [(f"own-{n}", rules) for n, rules in enumerate(own)] + presets


def _rules_row(app: App, key: str, rules: Rules, chosen: bool, choose: Act) -> ft.Control:
    t = app.t
    icon = ft.Icons.CHECK_CIRCLE_ROUNDED if chosen else ft.Icons.CIRCLE_OUTLINED
    about = column(
        text(words.rules_name(t, rules), 16, bold=True),
        text(words.preset_line(t, key) if key in PRESETS else _own_line(t, rules), 13, c.MUTED),
        gap=1,
        expand=True,
    )
    content = row(ft.Icon(icon, size=22, color=c.ACTION if chosen else c.EDGE), about, gap=12)
    look = Look(c.CARD, c.ACTION if chosen else None, c.INK)
    return pressable(app, content, choose, f"preset-{key}", look, pad=(12, 8), selected=chosen)


def _own_line(t: Translator, rules: Rules) -> str:
    return words.joined(
        t("Based on {preset}", preset=words.preset_name(t, rules.preset)),
        t("first to {n}", n=rules.target) if rules.target else t("no target"),
        None if rules.trumps is Trumps.CALLED else t("trumps: {way}", way=trumps_name(t, rules.trumps)),
    )
