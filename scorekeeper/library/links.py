"""A match or house rules out as a link, and in from one. The screens reach links of every kind through here."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from ..model import house_rules
from ..model.problems import BadInput, NotSaved
from ..model.roster import Roster
from ..model.stored import Ticket
from ..play.position import Position
from ..scoring import Rules
from ..storage.format.link import PAGE, Link, find_code, read_link, too_new, write_link
from ..storage.format.match_link import match_body, read_match
from ..storage.format.rules import brief_rules, read_rules, spelt_rules
from .backup import Imported, meet_players, take_in
from .library import Library
from .pacing import Pacer

__all__ = [
    "PAGE",
    "Link",
    "Taken",
    "find_code",
    "match_link",
    "read_link",
    "rules_link",
    "take_match",
    "take_rules",
    "ticket_of",
    "too_new",
    "write_link",
]


def match_link(position: Position, roster: Roster) -> Link:
    """Of its players it tells only those who were renamed or merged since they sat down."""
    people = {
        person.id: person
        for player in position.stored.match.players
        if (person := roster.person(player.id)) and (person.id, person.name) != (player.id, player.name)
    }
    return match_body("finished" if position.standing.finished else "match", position.stored, people.values())


def ticket_of(link: Link) -> Ticket | None:
    return read_match(link)[0].extras.ticket


class Taken(NamedTuple):
    id: str
    """Of the copy here that now holds the link's match."""
    outcome: Imported


async def take_match(library: Library, link: Link) -> Taken:
    """Merges as an import does. A Problem with the link changes nothing."""
    stored, people = read_match(link)
    await meet_players(library, people, [stored], library.home.house_rules)
    outcome = await take_in(library, [stored], Pacer(None))
    if outcome.added:
        with suppress(NotSaved):
            library.keep_home(replace(library.home, unsaved=library.home.unsaved.plus(outcome.last_id)))
    return Taken(outcome.last_id, outcome)


def rules_link(rules: Rules) -> Link:
    return Link("rules", brief_rules(rules))


def take_rules(library: Library, link: Link) -> Rules:
    """Rules with a name are saved, under a number if other rules have it. Raises BadInput, and changes nothing."""
    try:
        rules = read_rules(spelt_rules(link.body))
    except BadInput as error:
        raise BadInput("The rules in this link can’t be read: {cause}", cause=error) from None
    if not rules.name:
        return rules
    saved, rules = house_rules.taking(library.home.house_rules, rules)
    library.keep_home(replace(library.home, house_rules=saved))
    return rules
