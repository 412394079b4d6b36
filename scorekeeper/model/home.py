"""What the app keeps apart from the matches: which one is running, the players and the house rules."""

from __future__ import annotations

from dataclasses import dataclass

from ..scoring import CLASSIC, Rules
from .roster import Person


@dataclass(frozen=True, slots=True)
class Home:
    running: str | None = None
    last_rules: Rules = CLASSIC
    players: tuple[Person, ...] = ()
    """The most recently seated first."""
    house_rules: tuple[Rules, ...] = ()
    """The most recently used first."""
    unsaved: int = 0
    """Matches begun since the last backup of everything."""
