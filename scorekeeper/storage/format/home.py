"""The home file."""

from __future__ import annotations

from typing import Any

from ...model.home import Home
from ...model.limits import MAX_HOUSE_RULES, MAX_PLAYERS
from ...model.values import identifier, number
from .fields import Fields, items, list_of
from .match_file import read_house_rules, read_person, write_person
from .rules import read_rules, write_rules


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
