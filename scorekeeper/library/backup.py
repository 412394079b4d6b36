"""Everything out to a match file, and any match file in."""

from __future__ import annotations

from collections import Counter, defaultdict
from dataclasses import dataclass, replace
from itertools import count

from ..model import house_rules
from ..model.limits import MAX_BYTES, MAX_NAME
from ..model.roster import Person
from ..model.stored import ENDED_IDLE, StoredMatch
from ..model.values import id_from
from ..scoring import Rules
from ..storage.format.match_file import MatchFile, match_line, write_file
from ..storage.format.stored import fingerprint
from ..storage.format.text import check_size
from .library import Library
from .pacing import Pacer, Progress

REMIND_AT = 5
"""Matches that no backup holds."""


async def export_all(library: Library, progress: Progress | None = None) -> tuple[bytes, int]:
    """The file, and how many matches it holds. One that can't be read is reported and left out."""
    pacer, ids, lines = Pacer(progress), sorted(await library.ids()), []
    for done, id in enumerate(ids):
        if stored := await library.read(id):
            lines.append(match_line(stored))
        await pacer.rest(done / len(ids))
    return write_file(lines, library.home.players, library.home.house_rules), len(lines)


def export_one(library: Library, stored: StoredMatch) -> bytes:
    seated = {library.roster.resolve(player).id for player in stored.match.players}
    return write_file(
        [match_line(stored)], [person for person in library.home.players if person.id in seated]
    )


@dataclass(slots=True)
class Imported:
    """What became of the matches found. Each is counted under one heading."""

    found: int = 0
    added: int = 0
    already_there: int = 0
    updated: int = 0
    """A later copy of a match that was here."""
    kept_both: int = 0
    """Played on differently here and there."""


async def import_file(
    library: Library, data: bytes, progress: Progress | None = None, limit: int = MAX_BYTES
) -> Imported:
    """Checks the whole file first, so a Problem with the file changes nothing.

    If the storage fills up halfway, what was added stays, and importing again adds the rest.
    """
    check_size(len(data), limit)
    pacer = Pacer(progress)
    await pacer.begin()  # the parse is one long pause
    file, records = MatchFile(data), []
    twins = Counter[str]()
    for stored in file:
        # Two typed matches that happen to read the same are still two matches.
        if stored.revisions == (stored.id,):
            twins[stored.id] += 1
            if (n := twins[stored.id]) > 1:
                stored = replace(stored, id=(id := id_from(f"{stored.id} {n}")), revisions=(id,))
        records.append(stored)
        await pacer.rest(0.1 + 0.3 * len(records) / len(file))

    seated = {
        player.id: Person(player.id, player.name) for stored in records for player in stored.match.players
    }
    library.update_home(
        players=library.roster.learn([*file.players, *seated.values()]),
        house_rules=_with_house_rules(library.home.house_rules, file.house_rules),
    )

    families = defaultdict(list)
    here = set(await library.ids())
    for id in sorted(here):
        families[_family(id)].append(id)
    result = Imported(found=len(records))
    for done, stored in enumerate(records):
        await _merge(library, stored, families[_family(stored.id)], here, result)
        await pacer.rest(0.4 + 0.6 * done / len(records))

    dated = [stored for stored in records if stored.changed]
    if library.home.running is None and dated:
        library.update_home(running=max(dated, key=lambda stored: stored.changed or 0).id)
    return result


def _family(id: str) -> str:
    """Copies of one match that have diverged have ids that start the same."""
    return id.partition("--")[0][:48]


def _follows(later: StoredMatch, earlier: StoredMatch) -> bool:
    new, old = later.revisions, earlier.revisions
    if old[-1:] == (ENDED_IDLE,) and new[: len(old)] != old:
        old = old[:-1]
    return len(new) > len(old) and new[: len(old)] == old


async def _merge(
    library: Library, stored: StoredMatch, family: list[str], here: set[str], result: Imported
) -> None:
    # A copy that can't be read is reported by `read`, and keeps its id if its file had to stay.
    copies = [copy for id in family if (copy := await library.read(id))]
    content = fingerprint(stored) if family else ""
    if any(fingerprint(copy) == content or _follows(copy, stored) for copy in copies):
        result.already_there += 1
    elif earlier := next((copy for copy in copies if _follows(stored, copy)), None):
        await library.put(replace(stored, id=earlier.id))
        result.updated += 1
    else:
        id = stored.id
        if id in family and await library.holds(id):
            id = next(
                new for n in count() if (new := f"{_family(id)}--{id_from(f'{content} {n}')}") not in family
            )
        await library.put(replace(stored, id=id))
        family.append(id)
        if any(copy.id in here for copy in copies):
            result.kept_both += 1
        else:
            result.added += 1


def _with_house_rules(saved: house_rules.Saved, others: house_rules.Saved) -> house_rules.Saved:
    """Other rules under a name that is taken get a number after it."""

    def numbered(rules: Rules, n: int) -> Rules:
        return replace(rules, name=f"{rules.name[: MAX_NAME - 6].strip()} ({n})") if n > 1 else rules

    for rules in others:
        for n in count(1):
            known = house_rules.find(saved, (new := numbered(rules, n)).name)
            if known is None:
                saved = (*saved, new)
            if known is None or replace(known, name=new.name) == new:
                break
    return saved
