"""What the app keeps apart from the matches: which one is running, the players and the house rules."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from ..scoring import CLASSIC, Rules
from .fields import Fields, identifier, items, list_of, number
from .match_file import MAX_HOUSE_RULES, MAX_PLAYERS, Person, read_house_rules, read_person, write_person
from .rules_format import read_rules, write_rules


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


def read_home(value: Any) -> Home:
    fields = Fields(value, ("running", "last_rules", "players", "house_rules", "unsaved"))
    return Home(
        running=fields.maybe("running", identifier),
        last_rules=fields.need("last_rules", read_rules),
        players=fields.need("players", list_of(read_person, MAX_PLAYERS)),
        house_rules=fields.need("house_rules", list_of(read_house_rules, MAX_HOUSE_RULES)),
        unsaved=fields.need("unsaved", number(0, 10**9)),
    )


def write_home(home: Home) -> dict[str, Any]:
    return {
        "running": home.running,
        "last_rules": write_rules(home.last_rules),
        "players": [write_person(person) for person in home.players],
        "house_rules": [write_rules(rules) for rules in home.house_rules],
        "unsaved": home.unsaved,
    }


def check_home(home: Home) -> Home:
    """Nothing may be written that `read_home` would refuse."""
    items(list(home.players), MAX_PLAYERS)
    items(list(home.house_rules), MAX_HOUSE_RULES)
    return home
