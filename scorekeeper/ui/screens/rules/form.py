"""Every rule as a field, with the result read back in sentences."""

from __future__ import annotations

import re
from dataclasses import replace

import flet as ft

from ....model import values
from ....model.limits import MAX_RUN_LENGTH
from ....model.problems import BadInput
from ....scoring import Collection, Direction, Price, Result, Rotation, Rules, Trumps, Unit, Values
from ....wording import rule_words, words
from ...kit.form import Form, fields_row, whole_number
from ...kit.widgets import Option, card, column, heading, named, text
from ...plan import palette as c


def target_field(form: Form, rules: Rules) -> tuple[ft.Control, int | None]:
    def read(typed: str) -> int | None:
        if not typed.strip():
            return None
        target = whole_number(typed, 1)
        if not rule_words.can_score(rules):
            raise BadInput("No result scores anything, so nobody could reach this target.")
        return target

    initial = str(rules.target or "")
    return form.field(
        "target", form.ui.t("Target"), initial, read, rules.target, keyboard_type=ft.KeyboardType.NUMBER
    )


def deals_field(form: Form, initial: int | None) -> tuple[ft.Control, int | None]:
    return form.number("deals", form.ui.t("Number of deals"), initial, 1)


def direction_choice(form: Form, initial: Direction) -> tuple[ft.Control, Direction]:
    ways = [Option(way, words.direction_name(form.ui.t, way), f"direction-{way}") for way in Direction]
    return form.choice("direction", ways, initial)


def trumps_choice(form: Form, initial: Trumps) -> tuple[ft.Control, Trumps]:
    t = form.ui.t
    ways = [Option(way, rule_words.trumps_name(t, way), f"trumps-{way}") for way in Trumps]
    control, chosen = form.choice("trumps", ways, initial, 4)
    return column(control, text(rule_words.trumps_line(t, chosen), 13, c.MUTED)), chosen


def rules_form(form: Form, base: Rules, unit_fixed: bool = False) -> tuple[list[ft.Control], Rules]:
    t = form.ui.t
    units = {Unit.COURTS: t("Courts"), Unit.POINTS: t("Points"), Unit.DEALS: t("Deals")}
    unit_choice, unit = form.choice(
        "unit", [Option(u, label, f"unit-{u}") for u, label in units.items()], base.unit, 3
    )
    tricks, rules = _tricks(form, replace(base, unit=unit))
    prices, rules = _prices(form, rules)
    target_control, target = target_field(form, rules)
    deals_control, deals = deals_field(form, base.deals)
    passes = {
        Rotation.CLASSIC: (t("The losers deal"), t("After a court, the dealer’s partner")),
        Rotation.WINNERS_STAY: (t("Winners keep calling"), t("The same dealer, even after a court")),
        Rotation.EVERY_DEAL: (t("It passes every time"), t("Round the table, whoever won")),
    }
    options = [Option(way, label, f"rotation-{way}", note=note) for way, (label, note) in passes.items()]
    rotations, rotation = form.choice("rotation", options, base.rotation, 1)
    directions, direction = direction_choice(form, base.direction)
    ways, trumps = trumps_choice(form, base.trumps)
    rules = replace(rules, target=target, deals=deals, rotation=rotation, direction=direction, trumps=trumps)

    sentences = [*rule_words.scoring(t, rules), *rule_words.rotation(t, rules)]
    return [
        *(() if unit_fixed else (heading(t("The score counts")), unit_choice)),
        heading(t("What each result scores")),
        *prices,
        heading(t("What ends the match (empty for none)")),
        fields_row(target_control, deals_control),
        heading(t("Who deals next")),
        rotations,
        directions,
        heading(t("How trumps are chosen")),
        ways,
        heading(t("Tricks")),
        *tricks,
        heading(t("In plain words")),
        card(named("read-back", column(*(text(line, 14) for line in sentences), gap=6)), fill=c.PAGE),
    ], rules


def _prices(form: Form, base: Rules) -> tuple[list[ft.Control], Rules]:
    t = form.ui.t
    controls: list[ft.Control] = []
    prices: dict[str, Price] = {}
    run_length = base.run_length
    for result in Result:
        key, price = result.replace("_", "-"), base.values[result]
        title = t("Deals in a row") if result is Result.RUN else rule_words.event(t, base, result)
        if result is Result.WIN:
            controls.append(text(title, bold=True))
        else:
            switch, priced = form.toggle(f"priced-{key}", title, price is not None)
            controls.append(switch)
            if not priced:
                continue
        price = price or Price(1, 1)
        one, callers = form.number(
            f"{key}-callers", t("Callers"), price.callers, 0, required=True, about=title
        )
        other, dealers = form.number(
            f"{key}-dealers", t("Dealer’s team"), price.dealers, 0, required=True, about=title
        )
        prices[result] = Price(callers or 0, dealers or 0)
        controls.append(fields_row(one, other))
        if result is Result.RUN:
            field, length = form.number(
                "run-of", t("How many in a row"), run_length, 2, MAX_RUN_LENGTH, required=True
            )
            run_length = length or run_length
            controls.append(fields_row(field))
    return controls, replace(base, values=Values(**prices), run_length=run_length)


def _tricks(form: Form, base: Rules) -> tuple[list[ft.Control], Rules]:
    t = form.ui.t
    kinds = [
        Option(Collection.SINGLE, t("Taken one by one"), "collection-single"),
        Option(Collection.DOUBLE, t("Piled up (Double Sir)"), "collection-double"),
    ]
    choice, collection = form.choice("collection", kinds, base.collection)
    controls, held = [choice], base.no_pickup_after
    if collection is Collection.DOUBLE:
        initial = ", ".join(map(str, sorted(held)))
        field, held = form.field(
            "no-pickup", t("No collecting on tricks"), initial, _trick_numbers, held, hint_text="2, 12"
        )
        controls.append(fields_row(field))
    switch, play_all = form.toggle("play-all", t("Always play all thirteen tricks"), base.play_all)
    return [*controls, switch], replace(base, collection=collection, no_pickup_after=held, play_all=play_all)


def _trick_numbers(typed: str) -> frozenset[int]:
    try:
        return frozenset(map(values.number(1, 12), re.findall(r"[^\s,،;]+", typed)))
    except BadInput:
        raise BadInput("Enter trick numbers from 1 to 12, with commas between.") from None
