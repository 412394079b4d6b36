"""The four seats, the two teams, and who sits where."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from enum import StrEnum


class Direction(StrEnum):
    """The way the deal and the play go round."""

    ANTICLOCKWISE = "anticlockwise"
    CLOCKWISE = "clockwise"


class Team(StrEnum):
    """Two partners, who sit opposite each other."""

    NS = "ns"
    EW = "ew"

    @property
    def opponents(self) -> Team:
        return Team.EW if self is Team.NS else Team.NS

    @property
    def seats(self) -> tuple[Seat, Seat]:
        return (Seat.SOUTH, Seat.NORTH) if self is Team.NS else (Seat.WEST, Seat.EAST)


class Seat(StrEnum):
    """A place at the table, listed clockwise."""

    NORTH = "north"
    EAST = "east"
    SOUTH = "south"
    WEST = "west"

    @property
    def team(self) -> Team:
        return Team.NS if self in (Seat.NORTH, Seat.SOUTH) else Team.EW

    @property
    def partner(self) -> Seat:
        return _CLOCKWISE[_CLOCKWISE.index(self) - 2]

    def next(self, direction: Direction) -> Seat:
        """The seat after this one: on its right when play goes anticlockwise."""
        step = 1 if Direction(direction) is Direction.CLOCKWISE else -1
        return _CLOCKWISE[(_CLOCKWISE.index(self) + step) % 4]


_CLOCKWISE = tuple(Seat)


@dataclass(frozen=True, slots=True)
class ByTeam:
    """A number for each team, read as `score[Team.NS]`."""

    ns: int = 0
    ew: int = 0

    def __getitem__(self, team: Team) -> int:
        return self.ns if team == Team.NS else self.ew

    def plus(self, team: Team, amount: int) -> ByTeam:
        if not amount:
            return self
        return ByTeam(self.ns + amount, self.ew) if team == Team.NS else ByTeam(self.ns, self.ew + amount)

    @property
    def leader(self) -> Team | None:
        """The team with more, or None when they are level."""
        if self.ns == self.ew:
            return None
        return Team.NS if self.ns > self.ew else Team.EW


@dataclass(frozen=True, slots=True)
class Player:
    """A person. The id stays the same when the name changes."""

    id: str
    name: str


@dataclass(frozen=True, slots=True)
class Seating:
    """Who sits where, read as `seating[Seat.NORTH]`. An unnamed seat holds None.

    A team may have a name of its own, which stays with its seats as its score does.
    """

    north: Player | None = None
    east: Player | None = None
    south: Player | None = None
    west: Player | None = None
    ns_name: str = field(default="", kw_only=True)
    ew_name: str = field(default="", kw_only=True)

    def __getitem__(self, seat: Seat) -> Player | None:
        player: Player | None = getattr(self, seat)
        return player

    @property
    def players(self) -> tuple[Player, ...]:
        return tuple(player for player in (self.south, self.north, self.west, self.east) if player)

    def team_name(self, team: Team) -> str:
        return self.ns_name if team == Team.NS else self.ew_name

    def find(self, id: str) -> Seat | None:
        """Where the player with this id sits."""
        return next((seat for seat in Seat if (player := self[seat]) and player.id == id), None)

    def seat(self, seat: Seat, player: Player | None) -> Seating:
        seat = Seat(seat)
        return self.filled(player if place is seat else self[place] for place in Seat)

    def swap(self, one: Seat, other: Seat) -> Seating:
        return self.seat(one, self[other]).seat(other, self[one])

    def map(self, change: Callable[[Player], Player]) -> Seating:
        """The same seats, with `change` applied to every named player."""
        return self.filled(player and change(player) for player in (self[seat] for seat in Seat))

    def filled(self, players: Iterable[Player | None]) -> Seating:
        """The same teams, with these players from north round to west."""
        return Seating(*players, ns_name=self.ns_name, ew_name=self.ew_name)
