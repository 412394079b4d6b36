"""The home file."""

from __future__ import annotations

from typing import Any

from ...model.home import Home, Ongoing, Terms, Unsaved
from ...model.limits import MAX_HOUSE_RULES, MAX_MINUTES, MAX_PLAYERS
from ...model.values import identifier, number, stored_name
from .balances import read_balances, write_balances
from .fields import Fields, flag, items, list_of, moment
from .match_file import read_house_rules, read_person, write_person
from .rules import read_rules, write_rules

_ANY = 10**9
_KEYS = (
    "running", "last_rules", "last_minutes", "last_count_tricks", "players", "house_rules", "unsaved", "unsaved_ids",
    "ongoing", "balances", "earlier_rules",
)  # fmt: skip


def read_home(value: Any) -> Home:
    fields = Fields(value, _KEYS)
    return Home(
        running=fields.maybe("running", identifier),
        last=Terms(
            fields.need("last_rules", read_rules),
            fields.maybe("last_minutes", number(1, MAX_MINUTES)),
            fields.get("last_count_tricks", flag, False),
        ),
        balances=fields.get("balances", read_balances, ()),
        players=fields.need("players", list_of(read_person, MAX_PLAYERS)),
        house_rules=fields.need("house_rules", list_of(read_house_rules, MAX_HOUSE_RULES)),
        unsaved=Unsaved(
            fields.get("unsaved_ids", list_of(identifier, _ANY), ()), fields.need("unsaved", number(0, _ANY))
        ),
        earlier=fields.get("earlier_rules", list_of(read_rules, _ANY), ()),
        ongoing=fields.maybe("ongoing", _read_ongoing),
    )


def _read_ongoing(value: Any) -> Ongoing:
    fields = Fields(value, ("id", "format", "name", "changed", "matches", "unfinished"))
    return Ongoing(
        fields.need("id", identifier),
        fields.need("format", identifier),
        fields.need("name", stored_name),
        fields.need("changed", moment),
        fields.need("matches", list_of(identifier, _ANY)),
        fields.get("unfinished", flag, False),
    )


def _write_ongoing(ongoing: Ongoing) -> dict[str, Any]:
    return {
        "id": ongoing.id,
        "format": ongoing.format,
        "name": ongoing.name,
        "changed": ongoing.changed.isoformat(),
        "matches": list(ongoing.matches),
        **({"unfinished": True} if ongoing.unfinished else {}),
    }


def write_home(home: Home) -> dict[str, Any]:
    """Raises BadInput for more than `read_home` would take."""
    return {
        "running": home.running,
        "last_rules": write_rules(home.last.rules),
        "last_minutes": home.last.minutes,
        "last_count_tricks": home.last.count_tricks,
        "players": items([write_person(person) for person in home.players], MAX_PLAYERS),
        "house_rules": items([write_rules(rules) for rules in home.house_rules], MAX_HOUSE_RULES),
        "balances": write_balances(home.balances),
        "unsaved": home.unsaved.earlier,
        "unsaved_ids": list(home.unsaved.ids),
        **({"earlier_rules": [write_rules(rules) for rules in home.earlier]} if home.earlier else {}),
        **({"ongoing": _write_ongoing(home.ongoing)} if home.ongoing else {}),
    }
