"""Commands for counting a deal trick by trick."""

from __future__ import annotations

from dataclasses import replace

from ..model.stored import Action, InPlay, StoredMatch
from ..scoring import Deal, Replay, Result, Rules, Seat, TrickCount, count_tricks
from ..scoring.rules import TRICKS
from .commands import Command, add, require_running, with_extras
from .live import Position


def count(position: Position) -> TrickCount:
    deal = position.stored.extras.in_play
    return count_tricks(position.standing.rules, deal.trick_winners, deal.held)


def may_take_all(rules: Rules, counted: TrickCount) -> bool:
    """The winners could still take all thirteen, and it would count for something."""
    return bool(counted.winner and not counted.taken[counted.winner.opponents] and rules.values.all_thirteen)


def trick(position: Position, seat: Seat) -> Command:
    """Counts a trick, and records the deal if there is nothing left to play for."""
    rules, was = position.standing.rules, position.stored.extras.in_play
    in_play = replace(was, trick_winners=(*was.trick_winners, seat))
    counted = count_tricks(rules, in_play.trick_winners, in_play.held)
    last = len(in_play.trick_winners) == TRICKS

    if counted.winner and (last or not (rules.play_all or may_take_all(rules, counted))):
        deal = Deal(
            counted.winner,
            counted.result or Result.WIN,
            tricks=counted.taken[counted.winner] if last else None,
        )
        recording = add(deal)
        return replace(
            recording,
            trick=True,
            edit=lambda stored, played: recording.edit(with_extras(stored, in_play=in_play), played),
        )
    return replace(_in_play(Action.TRICK, in_play), trick=True)


def hold_pile(position: Position) -> Command:
    """Marks, or unmarks, that the coming trick collects nothing."""
    was = position.stored.extras.in_play
    return _in_play(Action.PILE, replace(was, held=was.held ^ {len(was.trick_winners) + 1}))


def switch(on: bool) -> Command:
    def edit(stored: StoredMatch, played: Replay) -> StoredMatch:
        return with_extras(stored, count_tricks=on, in_play=InPlay(trumps=stored.extras.in_play.trumps))

    return Command(Action.COUNTER, edit)


def _in_play(action: Action, in_play: InPlay) -> Command:
    def edit(stored: StoredMatch, played: Replay) -> StoredMatch:
        require_running(played)
        return with_extras(stored, in_play=in_play)

    return Command(action, edit)
