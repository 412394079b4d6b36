"""Scoring one deal, step by step as in docs/rules.md."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum

from .rules import Result, Rotation, Rules
from .seats import Seat, Team


class DealerReason(StrEnum):
    """Why this seat deals."""

    FIRST_DEAL = "first_deal"
    SET_BY_HAND = "set_by_hand"
    DEALERS_WON = "dealers_won"
    CALLERS_WON = "callers_won"
    CALLERS_COURT = "callers_court"
    WINNERS_STAY = "winners_stay"
    EVERY_DEAL = "every_deal"


@dataclass(frozen=True, slots=True, kw_only=True)
class Outcome:
    """What a deal came to, and why."""

    winner: Team
    counts_as: Result
    """The one cell that was scored: for a court, the reason it is one."""
    scored: int
    in_a_row: int
    """The winners' run with this deal, before a court clears it."""
    goon_court: bool
    bavney: bool
    next_dealer: Seat
    dealer_reason: DealerReason

    @property
    def court(self) -> bool:
        return self.counts_as is not Result.WIN


def score_deal(rules: Rules, dealer: Seat, winner: Team, result: Result, run: int = 0) -> Outcome:
    """Scores one deal, whose winners had won `run` in a row before it."""
    dealer, winner, counts_as = Seat(dealer), Team(winner), rules.counts_as(result)
    in_a_row = run + 1
    if counts_as is Result.WIN and in_a_row >= rules.run_length and rules.values.run:
        counts_as = Result.RUN

    dealers_won = winner is dealer.team
    price = rules.values[counts_as] or rules.values.win
    next_dealer, reason = _pass_the_deal(rules, dealer, dealers_won, counts_as)
    return Outcome(
        winner=winner,
        counts_as=counts_as,
        scored=price.dealers if dealers_won else price.callers,
        in_a_row=in_a_row,
        goon_court=dealers_won
        and not rules.by_tens
        and counts_as in (Result.FIRST_SEVEN, Result.ALL_THIRTEEN),
        bavney=counts_as is Result.ALL_THIRTEEN and rules.values.first_seven is not None,
        next_dealer=next_dealer,
        dealer_reason=reason,
    )


def _pass_the_deal(
    rules: Rules, dealer: Seat, dealers_won: bool, result: Result
) -> tuple[Seat, DealerReason]:
    if rules.rotation is Rotation.EVERY_DEAL:
        return dealer.next(rules.direction), DealerReason.EVERY_DEAL
    if dealers_won:
        return dealer.next(rules.direction), DealerReason.DEALERS_WON
    if rules.rotation is Rotation.WINNERS_STAY:
        return dealer, DealerReason.CALLERS_WON if result is Result.WIN else DealerReason.WINNERS_STAY
    if result in rules.partner_deals_after:
        return dealer.partner, DealerReason.CALLERS_COURT
    return dealer, DealerReason.CALLERS_WON
