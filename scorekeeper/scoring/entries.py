"""A match is its rules, its seating and a list of entries. Nothing else about the score is kept."""

from __future__ import annotations

from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum

from .rules import CLASSIC, Result, Rules
from .seats import Player, Seat, Seating, Team


class Suit(StrEnum):
    SPADES = "spades"
    HEARTS = "hearts"
    DIAMONDS = "diamonds"
    CLUBS = "clubs"


@dataclass(frozen=True, slots=True, kw_only=True)
class _Logged:
    id: str = ""
    at: datetime | None = None


@dataclass(frozen=True, slots=True)
class Deal(_Logged):
    """A deal played. `winner` is the team that scores, also for a revoke. The rest is only a record."""

    winner: Team
    result: Result = Result.WIN
    trumps: Suit | None = field(default=None, kw_only=True)
    trick_winners: tuple[Seat, ...] = field(default=(), kw_only=True)
    held: frozenset[int] = field(default=frozenset(), kw_only=True)
    """Double Sir: the tricks after which the pile stayed."""
    tricks: int | None = field(default=None, kw_only=True)
    """The winners' final count, where the table noted it."""

    def __post_init__(self) -> None:
        if self.result == Result.RUN:
            raise ValueError("a run is worked out, never recorded: record a win")


@dataclass(frozen=True, slots=True)
class Adjust(_Logged):
    """Adds to the scores. With `run`, sets that team's run and clears the other's."""

    ns: int = 0
    ew: int = 0
    run: tuple[Team, int] | None = None


@dataclass(frozen=True, slots=True)
class SetDealer(_Logged):
    """Names who deals next. `kept` marks one that a correction added, to keep a dealer as played."""

    seat: Seat
    kept: bool = field(default=False, kw_only=True)


@dataclass(frozen=True, slots=True)
class Redeal(_Logged):
    """The cards were thrown in. Only logged."""


@dataclass(frozen=True, slots=True)
class SetRules(_Logged):
    """Replaces the rules, whole, from here on. It may not change the unit."""

    rules: Rules


@dataclass(frozen=True, slots=True)
class SetSeating(_Logged):
    """Says who sits where from here on. Scores stay with the seats."""

    seating: Seating


@dataclass(frozen=True, slots=True)
class End(_Logged):
    """The table ended the match."""


Entry = Deal | Adjust | SetDealer | Redeal | SetRules | SetSeating | End


@dataclass(frozen=True, slots=True, kw_only=True)
class Match:
    """One sitting."""

    first_dealer: Seat
    rules: Rules = CLASSIC
    seating: Seating = field(default_factory=Seating)
    entries: tuple[Entry, ...] = ()

    @property
    def players(self) -> tuple[Player, ...]:
        """Everyone who had a seat at some time."""
        seatings = (self.seating, *(entry.seating for entry in self.entries if isinstance(entry, SetSeating)))
        return tuple({player.id: player for seating in seatings for player in seating.players}.values())
