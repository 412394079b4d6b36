"""The trick counter: a deal counted trick by trick."""

from __future__ import annotations

from ..model.stored import InPlay
from ..scoring import Deal, Result, Rules, TrickCount, count_tricks
from ..scoring.rules import TO_WIN, TRICKS
from .position import Position


def is_on(position: Position) -> bool:
    """A game of tens has no trick counter, even if the table counted under its earlier rules."""
    return position.stored.extras.count_tricks and not position.standing.rules.by_tens


def count(position: Position) -> TrickCount:
    deal = position.stored.extras.in_play
    return count_tricks(position.standing.rules, deal.trick_winners, deal.held)


def may_take_all(rules: Rules, counted: TrickCount) -> bool:
    """The winners could still take all thirteen, and it would count for something."""
    return bool(counted.winner and not counted.taken[counted.winner.opponents] and rules.values.all_thirteen)


def played_out(rules: Rules, in_play: InPlay) -> Deal | None:
    """The deal, once there is nothing left to play for."""
    counted = count_tricks(rules, in_play.trick_winners, in_play.held)
    last = len(in_play.trick_winners) == TRICKS
    if counted.winner is None or (not last and (rules.play_all or may_take_all(rules, counted))):
        return None
    taken = counted.taken[counted.winner]  # under seven, when they won by the others' failed bavney
    tricks = taken if last and taken >= TO_WIN else None
    return Deal(counted.winner, counted.result or Result.WIN, tricks=tricks)


def upgradable(position: Position) -> Deal | None:
    """The court just recorded, if it can still turn out a bavney."""
    step = position.played.steps[-1] if position.played.steps else None
    if step and step.outcome and isinstance(step.entry, Deal) and step.before.rules.values.all_thirteen:
        lost_a_trick = any(seat.team is not step.entry.winner for seat in step.entry.trick_winners)
        if step.outcome.counts_as is Result.FIRST_SEVEN and not lost_a_trick:
            return step.entry
    return None
