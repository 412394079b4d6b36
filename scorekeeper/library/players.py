"""Renaming, merging, parting and forgetting players. No stored match changes."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection
from dataclasses import replace

from ..model.problems import Refused
from ..model.values import name_key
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


async def forget_unused(library: Library, ids: Collection[str]) -> None:
    """For when what made these players known is undone. Any who are in a match or a balance by now stay."""
    if ids:
        await library.count()
        home = library.home
        balanced = {player.id for b in home.balances if b.won != ByTeam() for player in b.seating.players}
        unused = set(ids) - balanced - library.archive.players.keys()
        kept = tuple(person for person in home.players if not unused.issuperset(person.ids))
        library.keep_home(replace(home, players=kept))


def former_names(library: Library) -> dict[str, str]:
    """Today's names, by the key of a name that one player alone had in a match. The archive must be current."""
    roster, now = library.roster, defaultdict[str, set[str]](set)
    for player in {player for past in library.archive.matches for player in past.seated}:
        if not roster.find(player.name):
            now[name_key(player.name)].add(roster.resolve(player).name)
    return {key: names.pop() for key, names in now.items() if len(names) == 1}


def merged_into(library: Library, id: str) -> list[Player]:
    """The players who were merged into this one, as their matches name them. The archive must be current."""
    person, seen = library.roster.person(id), library.archive.players
    return [seen[other] for other in (person.also if person else ()) if other in seen]


def part(library: Library, player: Player) -> None:
    """Undoes a merge, however long ago it was made and on whichever device."""
    if player.id in library.roster.merges:
        library.keep_home(replace(library.home, players=library.roster.parted(player)))
