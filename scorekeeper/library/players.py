"""Renaming, merging and parting players. No stored match changes."""

from __future__ import annotations

from dataclasses import replace

from ..model.problems import Refused
from ..scoring import ByTeam, Player
from .library import Library


def rename(library: Library, player: Player) -> None:
    roster = library.roster
    people = roster.renamed(player) if roster.person(player.id) else roster.seated([player])
    library.keep_home(replace(library.home, players=people))


def check_merge(library: Library, player: Player, into: Player) -> None:
    """The archive must be current. Raises Refused."""
    ours, theirs = library.roster.ids_of(player.id), library.roster.ids_of(into.id)
    rivals = [frozenset(p.id for p in b.seating.players) for b in library.home.balances if b.won != ByTeam()]
    if any(company & ours and company & theirs for company in (*library.archive.companies, *rivals)):
        raise Refused(
            "{one} and {other} have sat at a table together, so they are two people.",
            one=player.name,
            other=into.name,
        )


async def merge(library: Library, player: Player, into: Player) -> None:
    await library.count()
    check_merge(library, player, into)
    library.keep_home(replace(library.home, players=library.roster.merged(player, into)))


def merged_into(library: Library, id: str) -> list[Player]:
    """The players who were merged into this one, as their matches name them. The archive must be current."""
    person, seen = library.roster.person(id), library.archive.players
    return [seen[other] for other in (person.also if person else ()) if other in seen]


def part(library: Library, player: Player) -> None:
    """Undoes a merge, however long ago it was made and on whichever device."""
    if player.id in library.roster.merges:
        library.keep_home(replace(library.home, players=library.roster.parted(player)))
