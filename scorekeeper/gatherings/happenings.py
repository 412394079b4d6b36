"""What can happen at a gathering. Its log holds these, and all else is worked out from them and its matches.

A format reads the kinds that it knows and passes over the rest. storage/format/gathering.py stores each
by the names of its fields.
"""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum

from ..scoring import CLASSIC, Player, Rules, Seat, Seating


class Format(StrEnum):
    WINNERS_STAY = "winners_stay"
    MIXER = "mixer"


@dataclass(frozen=True, slots=True)
class Agreed:
    """The terms from here on. Every log starts with them."""

    format: Format
    name: str = ""
    rules: Rules = CLASSIC
    minutes: int | None = None
    tables: int = 1
    cap: int | None = None
    """Of wins in a row, where winners stay."""
    first_dealer: Seat = Seat.SOUTH


@dataclass(frozen=True, slots=True)
class Came:
    """They join the back of the queue. For someone who is here already, it takes back a skipped turn."""

    players: tuple[Player, ...]


@dataclass(frozen=True, slots=True)
class Left:
    player: Player


@dataclass(frozen=True, slots=True)
class Skipped:
    """Sits out the next match or round."""

    player: Player


@dataclass(frozen=True, slots=True)
class Seated:
    """Seats by hand, a seating to a table: for the next round, or for the one that is `under_way`."""

    seatings: tuple[Seating, ...]
    dealer: Seat | None = None
    under_way: bool = False


@dataclass(frozen=True, slots=True)
class RoundBegan:
    """Fixes every table's seats, so that those who are already playing stay put whoever comes."""

    seatings: tuple[Seating, ...]


@dataclass(frozen=True, slots=True)
class RoundClosed:
    """The evening goes on without the results that are missing."""


@dataclass(frozen=True, slots=True)
class Began:
    """The match with this id belongs to the gathering, for as long as it is stored."""

    match: str
    fixture: str = ""
    """Its place in the format. In an evening that is the table's number."""


@dataclass(frozen=True, slots=True)
class Ended:
    """Nothing more is to be played."""


Happening = Agreed | Came | Left | Skipped | Seated | RoundBegan | RoundClosed | Began | Ended
