"""The match file: what `scorekeeper score` reads, and what a backup is. See docs/match-file.md."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator
from typing import Any

from ...model.balances import Balances
from ...model.limits import MAX_GATHERINGS, MAX_HOUSE_RULES, MAX_MATCHES, MAX_PLAYERS
from ...model.problems import BadInput, Problem, TooNew, within
from ...model.roster import Person
from ...model.stored import StoredMatch
from ...model.values import identifier, number, stored_name
from ...scoring import Rules
from .balances import read_balances, write_balances
from .fields import Fields, items, list_of, moment, peek
from .rules import read_rules, write_rules
from .stored import read_stored, write_stored
from .text import parse

VERSION = 2


def read_person(value: Any) -> Person:
    fields = Fields(value, ("id", "name", "also", "renamed", "regrouped"))
    person = Person(
        fields.need("id", identifier),
        fields.need("name", stored_name),
        fields.get("also", list_of(identifier, MAX_PLAYERS), ()),
        fields.maybe("renamed", moment),
        fields.maybe("regrouped", moment),
    )
    if not person.name:
        raise BadInput("a name can't be empty")
    return person


def write_person(person: Person) -> dict[str, Any]:
    times = {"renamed": person.renamed, "regrouped": person.regrouped}
    known = {key: time.isoformat() for key, time in times.items() if time}
    return {"id": person.id, "name": person.name, "also": list(person.also), **known}


def read_house_rules(value: Any) -> Rules:
    rules = read_rules(value)
    if not rules.name:
        raise BadInput("saved house rules need a name")
    return rules


def check_version(document: Any) -> None:
    """Comes before any other check: a later version may hold keys that this one does not know."""
    found = peek(document, "version")
    if found is None:
        return
    version = Fields({"version": found}, ("version",)).need("version", number(1, 10**9))
    if version > VERSION:
        raise TooNew("it is in format version {version}, from a newer app: update this one", version=version)


class MatchFile:
    """A file whose outline has been checked. Its matches are read one at a time."""

    def __init__(self, data: bytes) -> None:
        document = parse(data)
        check_version(document)
        fields = Fields(document, ("version", "matches", "players", "house_rules", "gatherings", "balances"))
        fields.need("version", number(1, VERSION))
        self.players = fields.get("players", list_of(read_person, MAX_PLAYERS), ())
        self.house_rules = fields.get("house_rules", list_of(read_house_rules, MAX_HOUSE_RULES), ())
        self.balances = fields.get("balances", read_balances, ())
        self.gatherings: list[Any] = fields.get("gatherings", lambda found: items(found, MAX_GATHERINGS), [])
        """Still to be read, by `gathering.read_gatherings`."""
        self._matches = fields.need("matches", lambda found: items(found, MAX_MATCHES))

    def __len__(self) -> int:
        return len(self._matches)

    def __iter__(self) -> Iterator[StoredMatch]:
        for place, value in enumerate(self._matches, 1):
            try:
                yield read_stored(value)
            except BadInput as error:
                raise within(Problem("match {number}", number=place), error) from None


def match_line(stored: StoredMatch) -> bytes:
    return _line(write_stored(stored))


def write_file(
    matches: Iterable[bytes],
    players: Iterable[Person] = (),
    house_rules: Iterable[Rules] = (),
    gatherings: Iterable[Any] = (),
    balances: Balances = (),
) -> bytes:
    """A match file from `match_line`s, a match to a line."""
    gathered = b",\n".join(map(_line, gatherings))
    return b'{"version":%d,\n"players":%s,\n"house_rules":%s,\n%s%s"matches":[\n%s\n]}\n' % (
        VERSION,
        _line([write_person(person) for person in players]),
        _line([write_rules(rules) for rules in house_rules]),
        gathered and b'"gatherings":[\n%s\n],\n' % gathered,
        b'"balances":%s,\n' % _line(write_balances(balances)) if balances else b"",
        b",\n".join(matches),
    )


def _line(value: Any) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()
