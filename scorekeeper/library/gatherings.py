"""The evenings and tournaments of a device, a file each. Their matches are ordinary matches."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from ..gatherings.happenings import Agreed, Began, Came, Happening
from ..model.gathering import Event, Gathering, merged, new_gathering
from ..model.home import Ongoing
from ..model.problems import BadInput, NotSaved, Problem, Refused
from ..model.stamps import LONG_AGO
from ..model.stored import StoredMatch
from ..model.values import identifier
from ..play.live import LiveMatch
from ..play.position import Position
from ..scoring import Player, Standing, replay
from ..storage.database import Database, open_database
from ..storage.folder import not_saved
from ..storage.format.gathering import Written, read_gathering, write_checked
from .copies import family
from .library import Deleted, Library
from .players import forget_unused

_PREFIX = "gathering-"
_KEPT_OPEN = 4


@dataclass(frozen=True, slots=True)
class Undone:
    """What it takes to do an event again."""

    event: Event
    matches: tuple[Deleted, ...]


class LiveGathering:
    """A gathering with its matches as they stand. Every change names the version that was `seen`, is
    saved before the library's listeners are told, and raises a Problem with nothing changed.
    """

    def __init__(self, library: Library, gathering: Gathering) -> None:
        self.library = library
        self.gathering = gathering
        self.version = 0
        """Rises whenever it or one of its matches changes."""
        self.worked_out: object = None
        """For its format to keep what it made of a version."""
        self.stale = True
        """Its matches have to be read: see `open_gathering`."""
        self.undone: Undone | None = None
        """What the last change took back, if it was an undo."""
        self._strangers: set[str] = set()
        """Those who became known by coming here, since it was opened."""
        self._stored: dict[str, StoredMatch] = {}
        self._positions: dict[str, Position] = {}
        self._families = set(map(family, gathering.matches))
        self._written: Written = {}

    @property
    def id(self) -> str:
        return self.gathering.id

    def position(self, id: str) -> Position | None:
        """Of a match in the log. It may be stored under another id, if it is a copy that was kept."""
        stored, known = self._stored.get(family(id)), self._positions.get(id)
        if stored and (not known or known.stored is not stored):
            self._positions[id] = Position(stored, replay(stored.match, known.played if known else None))
        return self._positions[id] if stored else None

    @property
    def matches(self) -> dict[str, Standing]:
        """Those that are still stored, by their ids in the log."""
        return {id: found.standing for id in self.gathering.matches if (found := self.position(id))}

    async def record(self, seen: Gathering, *happenings: Happening) -> None:
        self._strangers.update(one.id for one in _came(happenings) if not self.library.roster.person(one.id))
        await self._become(seen, seen.plus(*happenings))

    async def play(self, seen: Gathering, stored: StoredMatch, fixture: str, *before: Happening) -> LiveMatch:
        """Starts a new match as the running one. The log is written first: a match that is missing never happened."""
        running = self.library.home.running
        follows = running if family(running or "") in self._families else None
        await self.record(seen, *before, Began(stored.id, fixture))
        return await self.library.begin(stored, follows)

    async def add(self, seen: Gathering, stored: StoredMatch, fixture: str, *before: Happening) -> None:
        """Takes in a new match that was typed, or scored elsewhere."""
        await self.record(seen, *before, Began(stored.id, fixture))
        await self.library.add(stored)

    @property
    def undoable(self) -> Event | None:
        """The last event, unless it began a match in which deals have been played."""
        for event in reversed(self.gathering.events[1:]):
            matches = [found for id in event.matches if (found := self.position(id))]
            if not event.undone and (matches or not event.matches):
                return None if any(match.standing.deals for match in matches) else event
        return None

    async def undo(self, seen: Gathering) -> Undone:
        """A match that the event began is deleted with it, and a player that it made known is forgotten."""
        if not (event := self.undoable):
            raise Refused("There is nothing to undo.")
        ids = [found.stored.id for id in event.matches if (found := self.position(id))]
        await self.take_back(seen, event)
        lives = [live for id in ids if (live := await self.library.live(id))]
        undone = self.undone = Undone(event, tuple([await self.library.delete(live) for live in lives]))
        self.library.listeners.tell()
        gone = {one.id for one in _came(event.happenings)} - {one.id for one in _came(self.gathering.log)}
        with suppress(NotSaved):
            await forget_unused(self.library, gone & self._strangers)
        return undone

    async def take_back(self, seen: Gathering, event: Event) -> None:
        """Leaves its matches as they are."""
        await self._become(seen, seen.without(event))

    async def redo(self, seen: Gathering, undone: Undone) -> None:
        """`seen` is the gathering as the undo left it."""
        await self.record(seen, *undone.event.happenings)
        for deleted in undone.matches:
            await self.library.restore(deleted)

    def attend(self) -> None:
        """Makes it the one going on, as any change to it does."""
        _attend(self.library, self.gathering)

    async def delete(self) -> None:
        """Its matches stay. `take_in` brings it back."""
        library = self.library
        async with library.gathering_lock:
            await _remove(library, self.id)
            library.gatherings.pop(self.id, None)
        if library.home.ongoing and library.home.ongoing.id == self.id:
            with suppress(NotSaved):
                library.keep_home(replace(library.home, ongoing=None))
        library.gatherings_changed += 1
        library.listeners.tell()

    def touch(self, id: str, stored: StoredMatch | None) -> None:
        """Hears of every match that is stored, changed or deleted."""
        name = family(id)
        held = self._stored.get(name)
        if name in self._families and ((held and held.id == id) or (stored and self._stands(stored))):
            if stored:
                self._stored[name] = stored
            else:
                del self._stored[name]
                self.stale = True  # another copy may be left
            self.version += 1
            self.library.listeners.tell()

    def _stands(self, copy: StoredMatch) -> bool:
        """Of copies that were kept apart, an evening counts the one that the records do.

        A tournament keeps to the one that it has, since later fixtures follow from it.
        """
        held = self._stored.get(family(copy.id))
        return not held or (not self.gathering.is_tournament and _lateness(copy) > _lateness(held))

    async def read_matches(self) -> None:
        logged = self.gathering.matches
        names = {
            name for name in self._families if name not in self._stored or not self.gathering.is_tournament
        }
        copies = (
            [id for id in await self.library.ids() if id not in logged and family(id) in names]
            if names
            else []
        )
        for id in (*(id for id in logged if family(id) not in self._stored), *sorted(copies)):
            if (stored := await self.library.read(id)) and self._stands(stored):
                self._stored[family(id)] = stored
        self.stale = False
        self.version += 1

    def follow(self, gathering: Gathering) -> None:
        """A version that has been saved."""
        self.undone = None
        self.gathering, self._families = gathering, set(map(family, gathering.matches))
        self._stored = {name: stored for name, stored in self._stored.items() if name in self._families}
        self.version += 1
        self.library.listeners.tell()

    async def _become(self, seen: Gathering, new: Gathering) -> None:
        async with self.library.gathering_lock:
            if seen is not self.gathering or self.library.gatherings.get(self.id) is not self:
                raise Refused("This has just been changed elsewhere. Look again.")
            await _write(self.library, new, self._written)
            self.follow(new)
        _attend(self.library, new)


def _lateness(copy: StoredMatch) -> tuple[datetime, int, str]:
    return copy.changed or LONG_AGO, replay(copy.match).standing.deals, copy.id


async def create(library: Library, terms: Agreed, *happenings: Happening) -> LiveGathering:
    gathering = new_gathering(terms, *happenings)
    async with library.gathering_lock:
        await _write(library, gathering)
        for old in list(library.gatherings)[:-_KEPT_OPEN]:
            del library.gatherings[old]
    _attend(library, gathering)
    live = await open_gathering(library, gathering.id)
    assert live
    return live


async def open_gathering(library: Library, id: str) -> LiveGathering | None:
    """None if there is none. It reads its own matches and no others. Raises TooNew or Unreadable."""
    try:
        id = identifier(id)
    except BadInput:
        return None
    async with library.gathering_lock:
        kept = library.gatherings
        live = kept.get(id)
        if not live and (gathering := await _read(library, id)):
            live = kept[id] = LiveGathering(library, gathering)
        if live and live.stale:
            await live.read_matches()
        return live


async def ids(library: Library) -> list[str]:
    """The newest first."""
    names = await library.folder.names()
    return sorted((name.removeprefix(_PREFIX) for name in names if name.startswith(_PREFIX)), reverse=True)


async def read(library: Library, id: str) -> Gathering | None:
    """Without its matches. One that can't be read is reported."""
    async with library.gathering_lock:
        try:
            return await _read(library, id)
        except Problem as problem:
            library.report(problem)
            return None


async def take_in(library: Library, theirs: Gathering) -> bool:
    """Merges it with the copy that is here, if any, and says whether anything was new."""
    async with library.gathering_lock:
        ours = await _read(library, theirs.id)
        new = merged(ours, theirs) if ours else theirs
        if new == ours:
            return False
        await _write(library, new)
        if live := library.gatherings.get(new.id):
            live.stale = True
            live.follow(new)
    ongoing = library.home.ongoing
    if not ongoing or ongoing.id == new.id or ongoing.changed < new.changed:
        _attend(library, new)
    library.gatherings_changed += 1
    library.listeners.tell()
    return True


def _came(happenings: Iterable[Happening]) -> list[Player]:
    return [player for one in happenings if isinstance(one, Came) for player in one.players]


def _attend(library: Library, gathering: Gathering) -> None:
    """Notes it as the one going on, and takes in its people. The gathering itself is safe by now."""
    home, terms, roster = library.home, gathering.terms, library.roster
    ongoing = home.ongoing if home.ongoing and home.ongoing.id != gathering.id else None
    if not gathering.ended:
        matches = tuple(map(family, gathering.matches))
        ongoing = Ongoing(
            gathering.id, terms.format, terms.name, gathering.changed, matches, gathering.is_tournament
        )
    strangers = [player for player in _came(gathering.log) if not roster.person(player.id)]
    with suppress(NotSaved):
        players = roster.seated(strangers) if strangers else home.players
        library.keep_home(replace(home, ongoing=ongoing, players=players))


async def _database(library: Library, id: str) -> tuple[Database, Gathering | None]:
    def read_own(document: dict[str, Any]) -> Gathering:
        return replace(read_gathering(document.get("gathering")), id=id)

    return await open_database(library.folder, _PREFIX + id, read_own, library.report)


async def _read(library: Library, id: str) -> Gathering | None:
    database, gathering = await _database(library, id)
    database.close()
    if gathering is None:
        with suppress(NotSaved):
            await _remove(library, id)  # a browser's storage makes a file by opening it
    return gathering


async def _write(library: Library, gathering: Gathering, known: Written | None = None) -> None:
    """Raises Refused for what the reader would not take."""
    try:
        written = write_checked(gathering, {} if known is None else known)
    except BadInput as error:
        raise Refused("That can’t be saved: {cause}", cause=error) from None
    database, _ = await open_database(library.folder, _PREFIX + gathering.id, dict, library.report)
    with closing(database):
        database.save({"gathering": written})


async def _remove(library: Library, id: str) -> None:
    try:
        await library.folder.remove(_PREFIX + id)
    except OSError as error:
        raise not_saved(error) from error
