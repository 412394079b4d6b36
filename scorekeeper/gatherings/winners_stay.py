"""One table and a queue: who gets up, and who sits down."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from ..scoring import Player, Seat, Seating, Standing, Team

SEATS = (*Team.NS.seats, *Team.EW.seats)
"""In the order in which they are filled."""


class Why(Enum):
    """Why one pair is the first to get up."""

    LOST = auto()
    FEWER_DEALS = auto()
    SAT_LONGER = auto()
    LATER_ON_LIST = auto()
    CAP = auto()


@dataclass(frozen=True, slots=True)
class Changeover:
    seating: Seating
    why: Why | None = None
    """None where nobody has to get up."""


@dataclass(slots=True)
class Queue:
    """Follows who really played. Those who get up join it when the next match starts."""

    waiting: list[Player] = field(default_factory=list)
    last: Standing | None = None
    sat: dict[Player, int] = field(default_factory=dict)
    """For each one at the table, the matches played without getting up."""
    wins: int = 0
    """In a row, by the pair that won the last match."""

    def come(self, player: Player) -> None:
        if player not in self.waiting and player not in self.sat:
            self.waiting.append(player)

    def leave(self, player: Player) -> None:
        self.waiting = [other for other in self.waiting if other != player]

    def play(self, match: Standing, people: Sequence[Player]) -> None:
        """`people` are those who are here, in the order of the list."""
        seated = match.seating.players
        self.waiting = [one for one in self.in_line(people) if one not in seated]
        again = self.last is not None and _winners(self.last) == _winners(match)
        self.wins = 0 if not match.winner else self.wins + 1 if again else 1
        self.sat, self.last = {one: self.sat.get(one, 0) + 1 for one in seated}, match

    def changeover(
        self, people: Sequence[Player], skipping: Collection[Player], cap: int | None
    ) -> Changeover | None:
        """None if fewer than four would play. Whoever skips a turn in the queue keeps their place in it."""
        seating = self.last.seating if self.last else Seating()
        ready = [one for one in self.waiting if one not in skipping]
        free = [seat for seat in SEATS if seating[seat] not in people or seating[seat] in skipping]
        if len(ready) < len(free):
            return None
        rising, why = self._rising(people, cap)
        rising = [seat for seat in rising if seat not in free][: len(ready) - len(free)]
        for seat, player in zip((seat for seat in SEATS if seat in (*free, *rising)), ready, strict=False):
            seating = seating.seat(seat, player)
        return Changeover(seating, why if rising else None)

    def in_line(self, people: Sequence[Player]) -> list[Player]:
        """Everyone who is here: the queue, and then those at the table in the order in which they would join it."""
        seated = (one for one in people if one in self.sat)
        return [*self.waiting, *sorted(seated, key=self.sat.__getitem__)]

    def _rising(self, people: Sequence[Player], cap: int | None) -> tuple[list[Seat], Why | None]:
        """The seats of the pair that gets up, the first to go first."""
        if not (last := self.last):
            return [], None

        def sat(seat: Seat) -> int:
            return self.sat[player] if (player := last.seating[seat]) else 0

        def listed(seat: Seat) -> int:
            return (
                people.index(player) if (player := last.seating[seat]) and player in people else len(people)
            )

        together = {team: min(map(sat, team.seats)) for team in Team}
        if last.winner and cap and self.wins >= cap:
            team, why = last.winner, Why.CAP
        elif last.winner:
            team, why = last.winner.opponents, Why.LOST
        elif last.deals_won.leader:
            team, why = last.deals_won.leader.opponents, Why.FEWER_DEALS
        elif together[Team.NS] != together[Team.EW]:
            team, why = max(Team, key=together.__getitem__), Why.SAT_LONGER
        else:
            team, why = max(SEATS, key=listed).team, Why.LATER_ON_LIST
        return sorted(team.seats, key=lambda seat: (sat(seat), listed(seat)), reverse=True), why


def _winners(match: Standing) -> set[Player | None]:
    return {match.seating[seat] for seat in match.winner.seats} if match.winner else set()
