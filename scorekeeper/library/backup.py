"""Everything out to a match file, and any match file in."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

from ..model import balances, house_rules
from ..model.home import Unsaved
from ..model.limits import MAX_BYTES
from ..model.meeting import companies, meet
from ..model.problems import NotSaved
from ..model.roster import Person, Roster
from ..model.stamps import LONG_AGO
from ..model.stored import StoredMatch
from ..model.values import id_from
from ..storage.format.gathering import read_gatherings, write_gathering
from ..storage.format.match_file import MatchFile, match_line, write_file
from ..storage.format.text import check_size
from . import gatherings
from .copies import family, id_beside
from .library import Library
from .lineage import descends
from .merge import merged, same
from .pacing import Pacer, Progress


async def export_all(library: Library, progress: Progress | None = None) -> tuple[bytes, int]:
    """The file, and how many matches it holds. One that can't be read is reported and left out."""
    pacer, ids, lines = Pacer(progress), sorted(await library.ids()), []
    for done, id in enumerate(ids):
        if stored := await library.read(id):
            lines.append(match_line(stored))
        await pacer.rest(done / len(ids))
    gathered = []
    for id in await gatherings.ids(library):
        if gathering := await gatherings.read(library, id):
            gathered.append(write_gathering(gathering))
        await pacer.rest(1)
    home = library.home
    return write_file(lines, home.players, home.house_rules, gathered, home.balances), len(lines)


def note_backed_up(library: Library) -> None:
    with suppress(NotSaved):  # a full storage is just when a backup has to work
        library.keep_home(replace(library.home, unsaved=Unsaved()))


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
    """Merged with a copy that was here."""
    kept_both: int = 0
    """Played on differently here and there."""
    gatherings: int = 0
    """Evenings and tournaments that were added or brought up to date."""
    last_id: str = field(default="", compare=False, repr=False)
    """Of the copy here that holds the last of them."""


async def import_file(
    library: Library, data: bytes, progress: Progress | None = None, limit: int = MAX_BYTES
) -> Imported:
    """Checks the whole file first, so a Problem with the file changes nothing.

    If the storage fills up halfway, what was added stays, and importing again adds the rest.
    """
    check_size(len(data), limit)
    pacer = Pacer(progress)
    await pacer.begin()  # the parse is one long pause
    file, matches = MatchFile(data), list[StoredMatch]()
    gathered, twins = read_gatherings(file.gatherings), Counter[str]()
    for stored in file:
        # Two typed matches that happen to read the same, or to have one id, are still two matches.
        if len(stored.revisions) == 1:
            twins[stored.id] += 1
            if (n := twins[stored.id]) > 1:
                stored = replace(stored, id=(id := id_from(f"{stored.id} {n}")), revisions=(id,))
        matches.append(stored)
        await pacer.rest(0.1 + 0.3 * len(matches) / len(file))

    await meet_players(
        library, file.players, matches, house_rules.joined(library.home.house_rules, file.house_rules)
    )
    _take_in_balances(library, file.balances)
    result = await take_in(library, matches, pacer)
    for gathering in gathered:
        result.gatherings += await gatherings.take_in(library, gathering)
        await pacer.rest(1)
    dated = [stored for stored in matches if stored.changed]
    if library.home.running is None and dated:
        library.resume(max(dated, key=lambda stored: stored.changed or 0).id)
    return result


async def meet_players(
    library: Library, people: Sequence[Person], matches: Sequence[StoredMatch], rules: house_rules.Saved
) -> None:
    seated = [player for stored in matches for player in stored.match.players]
    names = {(player.id, player.name) for player in seated}
    others = [
        *(_dated(person, library.roster, names) for person in people),
        *{player.id: Person(player.id, player.name) for player in seated}.values(),
    ]
    together = {company for stored in matches for company in companies(stored.match)}
    if Roster(meet(library.home.players, others, together)).merges != library.roster.merges:
        await library.count()  # only the matches here can tell whether that merge is wrong
        together |= library.archive.companies
    players = meet(library.home.players, others, together)
    library.keep_home(replace(library.home, players=players, house_rules=rules))


def _take_in_balances(library: Library, theirs: balances.Balances) -> None:
    home = library.home
    seated = [balance.seating.players for balance in theirs]
    strangers = [Person(p.id, p.name) for four in seated for p in four if not library.roster.person(p.id)]
    together = [frozenset(player.id for player in four) for four in seated]
    players = meet(home.players, strangers, together) if strangers else home.players
    library.keep_home(replace(home, players=players, balances=balances.joined(home.balances, theirs)))


def _dated(person: Person, roster: Roster, seat_names: set[tuple[str, str]]) -> Person:
    """Version 1 did not date a renaming. But if its matches hold the name that we know, theirs came after it."""
    known = roster.person(person.id)
    since = known and known.name != person.name and (person.id, known.name) in seat_names
    return replace(person, renamed=LONG_AGO) if since and not person.renamed else person


async def take_in(library: Library, matches: Sequence[StoredMatch], pacer: Pacer) -> Imported:
    families = defaultdict(list)
    here = set(await library.ids())
    for id in sorted(here):
        families[family(id)].append(id)
    result = Imported(found=len(matches))
    for done, stored in enumerate(matches):
        ids = families[family(stored.id)]
        # A copy that can't be read is reported by `read`, and keeps its id if its file had to stay.
        copies = [copy for id in ids if (copy := await library.read(id))]
        if found := _best_merge(copies, stored):
            result.last_id = found[0].id
            if found[1] is not found[0]:
                await library.put(found[1])
            if same(*found):
                result.already_there += 1
            else:
                result.updated += 1
        else:
            taken = stored.id in ids and stored.id in await library.ids()
            ids.append(id_beside(stored.id, stored.revision, ids) if taken else stored.id)
            await library.put(replace(stored, id=ids[-1]))
            result.last_id = ids[-1]
            if any(copy.id in here for copy in copies):
                result.kept_both += 1
            else:
                result.added += 1
        await pacer.rest(0.4 + 0.6 * done / len(matches))
    await library.archive.cache_imported()
    return result


def _best_merge(copies: Iterable[StoredMatch], theirs: StoredMatch) -> tuple[StoredMatch, StoredMatch] | None:
    """The copy here that `theirs` belongs with, and what it becomes. One that holds it already comes first."""
    merges = [(copy, new) for copy in copies if (new := merged(copy, theirs))]
    return min(merges, key=lambda pair: (not same(*pair), not descends(theirs, pair[0])), default=None)
