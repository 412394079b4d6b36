"""What the app keeps apart from the matches: which one is running, the players and the house rules."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from datetime import datetime

from ..scoring import CLASSIC, Rules
from .balances import Balances
from .roster import Person

REMIND_AT = 5
"""Matches that no backup holds."""


@dataclass(frozen=True, slots=True)
class Terms:
    """What a table agrees on before a match, and is offered again before the next."""

    rules: Rules = CLASSIC
    minutes: int | None = None
    count_tricks: bool = False


@dataclass(frozen=True, slots=True)
class Unsaved:
    """The matches begun here that no backup holds."""

    ids: tuple[str, ...] = ()
    earlier: int = 0
    """Version 1 kept only their number."""

    def __len__(self) -> int:
        return len(self.ids) + self.earlier

    def plus(self, id: str) -> Unsaved:
        return replace(self, ids=(*self.ids, id))

    def without(self, id: str) -> Unsaved:
        if id in self.ids:
            return replace(self, ids=tuple(other for other in self.ids if other != id))
        return replace(self, earlier=max(self.earlier - 1, 0))


@dataclass(frozen=True, slots=True)
class Ongoing:
    """What the door and a result must know of the gathering that was changed last, without opening it."""

    id: str
    format: str
    name: str
    changed: datetime
    matches: tuple[str, ...]
    unfinished: bool = False
    """A tournament with matches still to play, which may well take more than a day."""


@dataclass(frozen=True, slots=True)
class Home:
    running: str | None = None
    last: Terms = field(default_factory=Terms)
    players: tuple[Person, ...] = ()
    """The most recently seated first."""
    house_rules: tuple[Rules, ...] = ()
    """The most recently used first."""
    unsaved: Unsaved = field(default_factory=Unsaved)
    ongoing: Ongoing | None = None
    balances: Balances = ()
    earlier: tuple[Rules, ...] = ()
    """How each other preset was last played, the most recent first. A night of another game loses no rules."""

    def agreeing(self, terms: Terms) -> Home:
        others = (rules for rules in (self.last.rules, *self.earlier) if rules.preset != terms.rules.preset)
        return replace(self, last=terms, earlier=tuple(others))
