"""Everything stored on this device. One Library serves every open page."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from typing import TYPE_CHECKING

from ..model import house_rules
from ..model.home import Home, Terms
from ..model.meeting import meet
from ..model.problems import BadInput, NotSaved, Problem
from ..model.roster import Person, Roster
from ..model.stored import Action, StoredMatch
from ..model.values import identifier
from ..play import starting
from ..play.access import Role
from ..play.commands import PlayOn, Redo, Undo
from ..play.gate import Admitted
from ..play.listeners import Listeners
from ..play.live import LiveMatch
from ..scoring import ByTeam, Match, Rules, Seating
from ..storage.database import Database, open_database
from ..storage.folder import Folder
from ..storage.format.home import read_home, write_home
from .archive import Archive, Row, Summary, brief_row, summarise
from .copies import family
from .pacing import Pacer, Progress
from .shelf import Shelf
from .summary_cache import SummaryCache

if TYPE_CHECKING:
    from .gatherings import LiveGathering

_KEPT_OPEN = 8


@dataclass(frozen=True, slots=True)
class Deleted:
    """What it takes to bring a match back."""

    stored: StoredMatch
    was_running: bool
    was_unsaved: bool


class Library:
    def __init__(self, folder: Folder) -> None:
        self.folder = folder
        self.home = Home()
        self.roster = Roster()
        self.reports: list[Problem] = []
        """Damage found, until a player has read about it."""
        self.listeners = Listeners()
        self.durable = True
        """False in a browser that offers no storage."""
        self.on_start: Callable[[str, str | None], None] = lambda match, rematch_of: None
        self.gatherings: dict[str, LiveGathering] = {}
        """Those that are open. They and their lock are for gatherings.py, which a plain match never loads."""
        self.gathering_lock = asyncio.Lock()
        self.importing = asyncio.Lock()
        """Held while a spreadsheet comes in, so that a second import sees all of the first."""
        self.gatherings_changed = 0
        """Counts the times that one was taken in or deleted, for a list of them to follow."""
        self._shelf = Shelf(folder, self.report)
        self._home_db: Database
        self._live: dict[str, LiveMatch] = {}
        self._lock = asyncio.Lock()
        self._cache = SummaryCache[Row](folder, self._lock, brief_row)
        self.archive = Archive(self._shelf, self._cache, self.read)

    @classmethod
    async def open(cls, folder: Folder) -> Library:
        """Reads one small file, however many matches there are. Raises TooNew or Unreadable."""
        library = cls(folder)
        library._home_db, home = await open_database(folder, "home", read_home, library.report)
        if home:
            library.home, library.roster = home, Roster(home.players)
        else:
            await library._rebuild_home()
        return library

    def close(self) -> None:
        self._home_db.close()
        while self._live:
            self._shelf.close(self._live.popitem()[0])

    def report(self, problem: Problem) -> None:
        if str(problem) not in map(str, self.reports):
            self.reports.append(problem)
            self.listeners.tell()

    def keep_home(self, home: Home) -> None:
        """For this package's own use. Raises NotSaved with nothing changed."""
        if home != self.home:
            self._home_db.save(write_home(home))
            if home.players is not self.home.players:
                self.roster = Roster(home.players)
            self.home = home
            self.listeners.tell()

    @property
    def running(self) -> LiveMatch | None:
        """The running match, if it is open."""
        return self._live.get(self.home.running or "")

    def is_running(self, id: str) -> bool:
        return id == self.home.running

    def gathering_of(self, id: str) -> str | None:
        """The id of the gathering that is going on, if this match is one of its own."""
        ongoing = self.home.ongoing
        return ongoing.id if ongoing and family(id) in ongoing.matches else None

    def resume(self, id: str) -> None:
        self.keep_home(replace(self.home, running=id))

    def save_rules(self, rules: Rules) -> None:
        """In place of any saved under that name."""
        home = self.home
        last = replace(home.last, rules=rules) if home.last.rules.name == rules.name != "" else home.last
        self.keep_home(replace(home, house_rules=house_rules.saving(home.house_rules, rules), last=last))

    def forget_rules(self, name: str) -> None:
        home, last = self.home, self.home.last
        if last.rules.name == name:
            last = replace(last, rules=replace(last.rules, name=""))
        self.keep_home(replace(home, house_rules=house_rules.without(home.house_rules, name), last=last))

    async def count(self, progress: Progress | None = None) -> None:
        """Brings the archive up to date. A match copied into the folder by hand brings its players with it."""
        while not self.archive.current(self.roster):
            await self.archive.update(self.roster, progress)
            strangers = [
                Person(p.id, p.name) for p in self.archive.players.values() if not self.roster.person(p.id)
            ]
            if strangers:
                with suppress(NotSaved):
                    people = meet(self.home.players, strangers, self.archive.companies)
                    self.keep_home(replace(self.home, players=people))

    async def ids(self) -> list[str]:
        return await self._shelf.ids()

    async def read(self, id: str) -> StoredMatch | None:
        """A stored match, without keeping it open. One that can't be read is reported."""
        async with self._lock:
            if id in self._live:
                return self._live[id].stored
            try:
                return await self._shelf.open(id)
            except Problem as problem:
                self.report(problem)
                return None
            finally:
                self._shelf.close(id)

    async def live(self, id: str) -> LiveMatch | None:
        """The live match, or None if there is none. Raises TooNew or Unreadable."""
        try:
            id = identifier(id)
        except BadInput:
            return None
        async with self._lock:
            if id not in self._live and (stored := await self._shelf.open(id)):
                await self._cache.doubt(id)
                unwatched = [old for old, live in self._live.items() if not (live.listeners or live.running)]
                for old in unwatched[:-_KEPT_OPEN]:
                    self._shelf.close(self._live.pop(old).id)
                self._live[id] = LiveMatch(stored, self)
            return self._live.get(id)

    async def start(
        self, match: Match, minutes: int | None = None, count_tricks: bool = False, after: str | None = None
    ) -> LiveMatch:
        """Begins a match and makes it the running one. The one before stays stored. A rematch comes `after` another."""
        return await self.begin(starting.new_stored(match, minutes, count_tricks, self.roster), after)

    async def begin(self, stored: StoredMatch, after: str | None = None) -> LiveMatch:
        match, clock = stored.match, stored.extras.clock
        await self._end_if_idle()
        await self.archive.cache_played()
        try:
            await self.put(stored)
            home = self.home
            terms = Terms(match.rules, clock.minutes if clock else None, stored.extras.count_tricks)
            self.keep_home(
                replace(
                    home.agreeing(terms),
                    running=stored.id,
                    players=self.roster.seated(match.seating.players),
                    house_rules=house_rules.using(home.house_rules, match.rules),
                    unsaved=home.unsaved.plus(stored.id),
                )
            )
        except NotSaved:
            await self._remove(stored.id)
            raise
        self.on_start(stored.id, after)
        live = await self.live(stored.id)
        assert live
        return live

    async def add_result(
        self, rules: Rules, seating: Seating, score: ByTeam, played: datetime | None = None
    ) -> StoredMatch:
        """Stores a typed result, dated `played` or now. The running match stays as it is."""
        stored = starting.typed(rules, seating, score, self.roster, played)
        await self.add(stored)
        return stored

    async def add(self, stored: StoredMatch) -> None:
        """Stores a new match and takes in its players, without making it the running one."""
        try:
            await self.put(stored)
            players = self.roster.seated(stored.match.seating.players)
            self.keep_home(replace(self.home, players=players, unsaved=self.home.unsaved.plus(stored.id)))
        except NotSaved:
            await self._remove(stored.id)
            raise

    async def rematch(self, live: LiveMatch, seating: Seating | None = None) -> LiveMatch:
        match = starting.rematch(live.position, self.roster.seating(seating or live.standing.seating))
        extras = live.stored.extras
        return await self.start(
            match, extras.clock.minutes if extras.clock else None, extras.count_tricks, live.id
        )

    async def put(self, stored: StoredMatch) -> None:
        """Stores a match as it is, in place of any with its id."""
        async with self._lock:
            if live := self._live.get(stored.id):
                self._shelf.write(stored)
                self._touch(stored.id, stored)
                live.become(stored)
            else:
                await self._cache.doubt_if_held(stored.id)
                await self._shelf.put(stored)
                self._touch(stored.id, stored)

    async def delete(self, live: LiveMatch) -> Deleted:
        home = self.home
        unsaved = home.unsaved.without(live.id)
        deleted = Deleted(live.stored, live.running, unsaved != home.unsaved)
        await self._remove(live.id)
        with suppress(NotSaved):  # deleting is how a full storage gets freed
            running = None if deleted.was_running else self.home.running
            self.keep_home(replace(self.home, running=running, unsaved=unsaved))
        live.deleted = True
        live.listeners.tell()
        return deleted

    async def discard(self, ids: Collection[str]) -> None:
        """Deletes any number of matches, with no way back."""
        pacer, gone = Pacer(), set(ids)
        for id in ids:
            await (self.delete(self._live[id]) if id in self._live else self._remove(id))
            await pacer.rest(0)
        unsaved = self.home.unsaved
        left = tuple(id for id in unsaved.ids if id not in gone)
        with suppress(NotSaved):
            self.keep_home(replace(self.home, unsaved=replace(unsaved, ids=left)))
        self.listeners.tell()

    async def restore(self, deleted: Deleted) -> None:
        await self.put(deleted.stored)
        home, id = self.home, deleted.stored.id
        running = home.running or (id if deleted.was_running else None)
        unsaved = home.unsaved.plus(id) if deleted.was_unsaved else home.unsaved
        self.keep_home(replace(home, running=running, unsaved=unsaved))
        self.listeners.tell()

    async def other_copies(self, id: str) -> list[Summary]:
        """The copies of a match that an import had to keep apart from it."""
        others = [other for other in await self.ids() if other != id and family(other) == family(id)]
        return [summarise(stored) for other in sorted(others) if (stored := await self.read(other))]

    async def drop_other_copies(self, id: str) -> list[Deleted]:
        others = [await self.live(other.id) for other in await self.other_copies(id)]
        dropped = [await self.delete(live) for live in others if live]
        if any(deleted.was_running for deleted in dropped):
            self.resume(id)
        return dropped

    def keep(self, change: Admitted, picture: object) -> None:
        """Saves what the gate has admitted. Then the running match and the roster follow it."""
        stored, command = change.after.stored, change.request.command
        self._shelf.write(stored, picture)
        self._touch(stored.id, stored)
        if change.actor.role is not Role.HOST:
            return
        # The change itself is safe by now, and the match holds its players' names too.
        with suppress(NotSaved):
            renaming = change.action is Action.RENAME
            was, players = change.before.standing.seating.players, change.after.standing.seating.players
            if players != was and (renaming or not isinstance(command, Undo | Redo)):
                self.keep_home(replace(self.home, players=self.roster.reseated(was, players, renaming)))
            if isinstance(command, PlayOn):
                self.resume(stored.id)

    def keep_picture(self, live: LiveMatch, picture: object) -> None:
        """Saves a match again, for the sake of its start-up picture alone."""
        with suppress(NotSaved):
            self._shelf.write(live.stored, picture)

    def _touch(self, id: str, stored: StoredMatch | None = None) -> None:
        self.archive.touch(id, stored)
        for gathering in self.gatherings.values():
            gathering.touch(id, stored)

    async def _remove(self, id: str) -> None:
        async with self._lock:
            self._live.pop(id, None)
            await self._shelf.remove(id)
        self._touch(id)

    async def _end_if_idle(self) -> None:
        """Nobody taps End: a match left for hours is over once the next one starts."""
        with suppress(Problem):
            live = await self.live(self.home.running or "")
            if live and live.idle and live.standing.deals:
                live.submit(starting.idle_end(live.stored))

    async def _rebuild_home(self) -> None:
        """Without the home file, the running match and the players are found from the matches."""
        await self.archive.update(self.roster)
        latest = max(self.archive.matches, key=lambda match: (match.changed, match.id), default=None)
        people = meet(
            (), (Person(p.id, p.name) for p in self.archive.players.values()), self.archive.companies
        )
        self.home, self.roster = Home(running=latest.id if latest else None, players=people), Roster(people)
        with suppress(NotSaved):
            self._home_db.save(write_home(self.home))
