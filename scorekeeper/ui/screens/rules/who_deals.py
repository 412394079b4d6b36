"""Who deals next? A look-up that needs no match."""

from __future__ import annotations

from dataclasses import replace

import flet as ft

from ....scoring import PRESETS, Result, Rules, Seat, Seating, Team, score_deal
from ....wording import words
from ....wording.names import Names
from ...kit.form import Form
from ...kit.frames import screen
from ...kit.ui import Ui
from ...kit.widgets import Option, card, component, heading, named, text
from ...plan import palette as c
from ..sheet.entry_form import result_options, seat_options
from .form import direction_choice


@component
def WhoDeals(ui: Ui, last: Rules) -> ft.Control:
    t, form = ui.t, Form(ui)
    names = Names(t, Seating())

    seats, dealer = form.choice("dealer", seat_options(names, "dealt"), Seat.SOUTH, 4)
    sides = [
        Option(
            team,
            names.won(team),
            f"winner-{team}",
            team,
            t("the dealer’s team") if team is dealer.team else t("the callers"),
        )
        for team in names.teams
    ]
    teams, winner = form.choice("winner", sides, Team.NS)

    known = dict.fromkeys(
        [last, *(replace(PRESETS[key], direction=last.direction) for key in ("classic", "hokm"))]
    )
    games, rules = form.choice(
        "rules", [Option(r, words.rules_name(t, r), f"rules-{n}") for n, r in enumerate(known)], last, 3
    )
    directions, direction = direction_choice(form, last.direction)
    rules = replace(rules, direction=direction)

    options = result_options(names, rules, winner, rules.offered)
    if rules.values.run:
        options.append(Option(Result.RUN, words.in_a_row(t, rules.run_length), "result-run"))
    results, result = form.choice("result", options, Result.WIN)

    run = result is Result.RUN
    outcome = score_deal(
        rules, dealer, winner, Result.WIN if run else result, rules.run_length - 1 if run else 0
    )
    next_dealer = outcome.next_dealer
    caller = next_dealer.next(direction)
    answer = card(
        named(
            "dealer",
            text(names.deals(next_dealer), 24, c.TEAM[next_dealer.team], bold=True, centre=True),
            live_region=True,
        ),
        named(
            "caller", text(names.calls(caller, rules.trumps), 19, c.TEAM[caller.team], bold=True, centre=True)
        ),
        named("why", text(words.dealer_reason(t, outcome.dealer_reason), 14, c.MUTED, centre=True)),
        gap=4,
    )
    return screen(
        ui,
        t("Who deals next?"),
        heading(t("Who dealt?")),
        seats,
        heading(t("What happened?")),
        teams,
        results,
        heading(t("Rules")),
        games,
        directions,
        footer=answer,
    )
