"""Working out a deal from the seats that won its tricks."""

from __future__ import annotations

from collections.abc import Container, Sequence
from dataclasses import dataclass

from .rules import TO_WIN, TRICKS, Collection, FailedBavney, Result, Rules
from .seats import ByTeam, Seat, Team


@dataclass(frozen=True, slots=True, kw_only=True)
class TrickCount:
    """A deal so far. `winner` and `result` are None until a team has seven."""

    taken: ByTeam
    """Tricks won; in Double Sir, tricks collected."""
    pile: int
    would_collect: Seat | None
    """Double Sir: the player who collects the pile by winning the next trick."""
    winner: Team | None
    result: Result | None


def count_tricks(rules: Rules, winners: Sequence[Seat], held: Container[int] = ()) -> TrickCount:
    """Counts tricks in order. In Double Sir, the trick numbers in `held` collect nothing.

    In a game of tens the count is true, but the tens decide who won. Raises ValueError for more than 13 tricks.
    """
    if len(winners) > TRICKS:
        raise ValueError(f"a deal has {TRICKS} tricks")
    winners, double = list(map(Seat, winners)), rules.collection is Collection.DOUBLE

    def stays(number: int) -> bool:
        return number < TRICKS and (number in rules.no_pickup_after or number in held)

    taken, pile, senior = ByTeam(), 0, None
    for number, seat in enumerate(winners, 1):
        pile += 1
        if not double or number == TRICKS or (seat is senior and not stays(number)):
            taken, pile, senior = taken.plus(seat.team, pile), 0, None
        else:
            senior = seat

    winner = next((team for team in Team if taken[team] >= TO_WIN), None)
    if winner is None:
        result = None
    elif taken[winner] == TRICKS:
        result = Result.ALL_THIRTEEN
    elif (rules.values.first_seven or not double) and all(seat.team is winner for seat in winners[:TO_WIN]):
        result = Result.FIRST_SEVEN
        if rules.failed_bavney is FailedBavney.LOSES and any(seat.team is not winner for seat in winners):
            winner, result = winner.opponents, Result.WIN
    else:
        result = Result.WIN
    would_collect = None if stays(len(winners) + 1) else senior
    return TrickCount(taken=taken, pile=pile, would_collect=would_collect, winner=winner, result=result)
