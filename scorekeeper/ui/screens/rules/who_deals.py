"""Who deals next? A look-up that changes nothing, with its answer on a small felt."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

import flet as ft

from ....scoring import PRESETS, Result, Rules, Seat, Seating, Standing
from ....scoring.games import SISTERS
from ....wording import words
from ....wording.names import Names
from ...addresses import match_path
from ...kit.form import Form
from ...kit.frames import pane_width, screen
from ...kit.places import is_wide
from ...kit.ui import Ui
from ...kit.widgets import Option, column, component, heading, named, text
from ...open_match import OpenMatch
from ...plan import felt
from ...plan import palette as c
from ...plan.tiles import Box
from ..sheet.entry_form import result_options, seat_options, sides
from ..table.tile_view import Painter
from .choice import at_this_table
from .form import direction_choice


@component
def WhoDeals(ui: Ui, last: Rules, *earlier: Rules) -> ft.Control:
    """With no match: any rules, and unnamed seats."""
    t, form = ui.t, Form(ui)
    presets = (at_this_table(PRESETS[key], last, *earlier) for key in ("classic", "hokm", *SISTERS))
    known = dict.fromkeys([last, *presets])
    games, rules = form.choice(
        "rules", [Option(r, words.rules_name(t, r), f"rules-{n}") for n, r in enumerate(known)], last, 3
    )
    form.follows("direction", rules.direction)
    directions, direction = direction_choice(form, rules.direction)
    table = Standing(rules=replace(rules, direction=direction), seating=Seating(), dealer=Seat.SOUTH)
    return _look_up(form, Names(t, table.seating), table, "/rules", heading(t("Rules")), games, directions)


@component
def WhoDealsHere(ui: Ui, match: OpenMatch) -> ft.Control:
    """With this match's names, rules, dealer and run."""
    return _look_up(Form(ui), match.names(), match.standing, match_path(match.id))


def _look_up(form: Form, names: Names, table: Standing, back_to: str, *more: ft.Control) -> ft.Control:
    ui, t, rules = form.ui, form.ui.t, table.rules
    seats, dealer = form.choice("dealer", seat_options(names, "dealt"), table.dealer)
    roles = {dealer.team: t("the dealer’s team"), dealer.team.opponents: t("the callers")}
    winners = [Option(team, names.won(team), f"winner-{team}", team, roles[team]) for team in sides(names)]
    teams, winner = form.choice("winner", winners, names.teams[0])

    options = result_options(names, rules, winner, rules.offered)
    if rules.values.run:
        options.append(Option(Result.RUN, words.in_a_row(t, rules.run_length), "result-run"))
    results, result = form.choice("result", options, Result.WIN)
    if result is Result.RUN:
        table, result = (
            replace(table, run=table.run.plus(winner, rules.run_length - 1 - table.run[winner])),
            Result.WIN,
        )
    outcome = replace(table, dealer=dealer).outcome(winner, result)

    answer = _answer(
        ui, names, replace(table, dealer=outcome.next_dealer, dealer_reason=outcome.dealer_reason)
    )
    asked = (heading(t("Who dealt?")), seats, heading(t("What happened?")), teams, results, *more)
    frame = partial(screen, ui, t("Who deals next?"), *asked, back_to=back_to)
    return frame(beside=[answer]) if is_wide(ui) else frame(footer=answer)


def _answer(ui: Ui, names: Names, after: Standing) -> ft.Control:
    height = ui.device.size[1]
    tall = min(height - 150, 300) if is_wide(ui) else min(max(height * 0.26, 156), 240)
    area = Box(0, 0, pane_width(ui, split=True), tall)
    dealer = text(names.deals(after.dealer), 20, c.TEAM[after.dealer.team], bold=True)
    caller = text(names.calls(after.caller, after.rules.trumps), 16, c.TEAM[after.caller.team], bold=True)
    return column(
        ft.Stack(Painter(ui).paint(felt.picture(names, area, after)), width=area.w, height=area.h),
        ft.Row(
            [named("dealer", dealer, live_region=True), named("caller", caller)],
            wrap=True,
            spacing=12,
            run_spacing=0,
            alignment=ft.MainAxisAlignment.CENTER,
            vertical_alignment=ft.CrossAxisAlignment.CENTER,
        ),
        named(
            "why", text(words.dealer_reason(ui.t, after.dealer_reason, after.rules), 13, c.MUTED, centre=True)
        ),
        gap=2,
    )
