"""A new match. One tap on Start is enough; everything above it is optional."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

import flet as ft

from ....library.library import Library
from ....model.limits import MAX_MINUTES
from ....play.starting import draw_dealer
from ....scoring import PRESETS, Adjust, Match, Rules, Seat, Seating, Trumps, Unit
from ....wording import words
from ....wording.names import Names
from ....wording.rule_words import trumps_name
from ....wording.translator import Translator
from ...addresses import match_path
from ...kit.form import Form, fields_row, fold
from ...kit.frames import screen
from ...kit.ui import Act, Ui
from ...kit.widgets import PRIMARY, Look, Option, button, column, component, heading, pressable, row, text
from ...plan import palette as c
from ..rules.form import deals_field, direction_choice, target_field, trumps_choice
from ..rules.panels import HouseRules
from ..sheet.entry_form import adjust_form, seat_options
from .seating_form import seating_form

_DRAFT = "new-match"


def picked_rules(ui: Ui) -> Rules | None:
    """The rules of the match that is being set up."""
    return ui.drafts.get(_DRAFT, {}).get("picked")


@component
def NewMatch(ui: Ui, library: Library) -> ft.Control:
    t, form = ui.t, Form(ui, _DRAFT)
    seats_picture, seating = seating_form(form, Seating(), library.roster, library.roster.people)
    names = Names(t, seating)

    base = form.get("rules", library.home.last.rules)
    target_control, target = target_field(form, base)
    deals_control, deals = deals_field(form, base.deals)
    time_field, minutes = form.number("minutes", t("Minutes"), library.home.last.minutes, 1, MAX_MINUTES)
    directions, direction = direction_choice(form, base.direction)
    ways, trumps = trumps_choice(form, base.trumps)
    count_toggle, counting = form.toggle(
        "counting", t("Count the tricks one by one"), library.home.last.count_tricks
    )
    rules = replace(base, target=target, deals=deals, direction=direction, trumps=trumps)
    form.remember("picked", rules)

    seats: list[Option[Seat | None]] = [
        Option(o.value, o.label, o.id, o.team) for o in seat_options(names, "first-dealer")
    ]
    seats.append(Option(None, t("Draw at random"), "first-dealer-random"))
    dealers, dealer = form.choice("dealer", seats, None)
    carry_fields, carried = adjust_form(form, names, Adjust(), rules)

    async def start() -> None:
        entries = () if carried == Adjust() else (carried,)
        new = Match(first_dealer=dealer or draw_dealer(), rules=rules, seating=seating, entries=entries)
        live = await library.start(new, minutes, counting)
        form.used()
        await ui.nav.go(match_path(live.id), replace=True)

    def choose(chosen: Rules) -> None:
        form.reset("target", "deals", "direction", "trumps")
        form.put("rules", chosen)

    def pick(key: str, chosen: Rules) -> None:
        choose(chosen)
        if key in PRESETS:
            form.put("direction", direction)

    summary = words.joined(
        words.rules_name(t, rules),
        words.limits(t, target, deals),
        t("{n} min", n=minutes) if minutes else None,
        t("Counting tricks") if counting else None,
        names.deals(dealer) if dealer else None,
    )
    return _names_then_terms(
        ui,
        seats_picture,
        heading(t("Rules")),
        *rules_rows(ui, library, base, pick),
        button(
            ui,
            t("House rules…"),
            ui.opens(partial(HouseRules, ui, library, rules, choose)),
            "house-rules",
        ),
        *fold(
            form,
            "options",
            t("First dealer, target, time, trumps"),
            heading(t("First dealer")),
            dealers,
            heading(t("Play to a target, a number of deals or an agreed time")),
            fields_row(target_control, time_field),
            fields_row(deals_control),
            heading(t("Direction")),
            directions,
            heading(t("How trumps are chosen")),
            ways,
            count_toggle,
        ),
        *fold(
            form,
            "carry-on",
            t("Carry on from a score"),
            *carry_fields,
            text(t("To carry on the turn too, pick the first dealer above."), 14, c.MUTED),
        ),
        scroller=form.scroller,
        footer=button(
            ui,
            t("Start"),
            start if form.ok else None,
            "start",
            PRIMARY,
            form.complaint or summary,
            records=True,
        ),
    )


def _names_then_terms(ui: Ui, seats: ft.Control, *terms: ft.Control | None, **frame: Any) -> ft.Control:
    """On a wide screen they are side by side."""
    hint = text(ui.t("Names are optional. You sit at the bottom."), 14, c.MUTED, centre=True)
    return screen(ui, ui.t("New match"), hint, seats, beside=terms, **frame)


def rules_rows(
    ui: Ui, library: Library, chosen: Rules, pick: Callable[[str, Rules], None], unit: Unit | None = None
) -> list[ft.Control]:
    """With a `unit`, only the rules that count in it."""
    return [
        _rules_row(ui, key, each, each == chosen, partial(pick, key, each))
        for key, each in _offered(library, chosen)
        if unit in (None, each.unit)
    ]


def _offered(library: Library, chosen: Rules) -> list[tuple[str, Rules]]:
    """House rules, the last used first, and then the presets. A table keeps its direction from one game to the next."""
    home = library.home
    presets = [(key, replace(rules, direction=home.last.rules.direction)) for key, rules in PRESETS.items()]
    own: dict[object, Rules] = {}
    for rules in (home.last.rules, *home.house_rules, chosen):
        if rules not in dict(presets).values() and (rules is chosen or (rules.name or rules) not in own):
            own[rules.name or rules] = rules  # one row to a name
    return [(f"own-{n}", rules) for n, rules in enumerate(own.values())] + presets


def _rules_row(ui: Ui, key: str, rules: Rules, chosen: bool, choose: Act) -> ft.Control:
    t = ui.t
    icon = ft.Icons.CHECK_CIRCLE_ROUNDED if chosen else ft.Icons.CIRCLE_OUTLINED
    about = column(
        text(words.rules_name(t, rules), 16, bold=True),
        text(words.preset_line(t, key) if key in PRESETS else _own_line(t, rules), 13, c.MUTED),
        gap=1,
        expand=True,
    )
    content = row(ft.Icon(icon, size=22, color=c.ACTION if chosen else c.EDGE), about, gap=12)
    look = Look(c.CARD, c.ACTION if chosen else None, c.INK)
    return pressable(ui, content, choose, f"preset-{key}", look, pad=(12, 8), selected=chosen)


def _own_line(t: Translator, rules: Rules) -> str:
    return words.joined(
        t("Based on {preset}", preset=words.preset_name(t, rules.preset)),
        words.limits(t, *rules.limits) or t("no target"),
        None if rules.trumps is Trumps.CALLED else t("trumps: {way}", way=trumps_name(t, rules.trumps)),
    )
