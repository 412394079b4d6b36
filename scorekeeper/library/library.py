"""Everything stored on this device. One Library serves every open page."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any

from ..model import house_rules
from ..model.home import Home
from ..model.problems import BadInput, NotSaved, Problem, Unreadable
from ..model.roster import Person, Roster
from ..model.stored import Action, StoredMatch
from ..model.values import identifier
from ..play import commands, starting
from ..play.listeners import Listeners
from ..play.live import LiveMatch, Position
from ..scoring import Match, Seating
from ..storage.database import Database, open_database
from ..storage.folder import Folder, not_saved
from ..storage.format.home import check_home, read_home, write_home
from ..storage.format.stored import read_stored, write_stored
from .archive import Archive
from .pacing import Progress

_PREFIX = "match-"
_KEPT_OPEN = 8


class Library:
    def __init__(self, folder: Folder) -> None:
        self.folder = folder
        self.home = Home()
        self.roster = Roster(())
        self.reports: list[Problem] = []
        """Damage found, until a player has read about it."""
        self.listeners = Listeners()
        self.archive = Archive(self.ids, self.read)
        self.durable = True
        """False in a browser that offers no storage."""
        self.snapshot: Callable[[Position], object] | None = None
        """Makes a picture to be saved with each change, for the offline app's page shell."""
        self.on_start: Callable[[str, str | None], None] = lambda match, rematch_of: None
        self._home_db: Database
        self._open: dict[str, tuple[LiveMatch, Database]] = {}
        self._lock = asyncio.Lock()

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
        while self._open:
            self._open.popitem()[1][1].close()

    def report(self, problem: Problem) -> None:
        if str(problem) not in map(str, self.reports):
            self.reports.append(problem)
            self.listeners.tell()

    def update_home(self, **changes: Any) -> None:
        """Raises NotSaved with nothing changed."""
        home = replace(self.home, **changes)
        if home != self.home:
            self._home_db.save(write_home(check_home(home)))
            self.home, self.roster = home, Roster(home.players)
            self.listeners.tell()

    @property
    def running(self) -> LiveMatch | None:
        """The running match, if it is open."""
        return self._open[self.home.running][0] if self.home.running in self._open else None

    def save_snapshot(self) -> None:
        """Saves the running match again, for the sake of its picture alone."""
        if live := self.running:
            with suppress(NotSaved):
                self._write(self._open[live.id][1], live.position)

    async def count(self, progress: Progress | None = None) -> None:
        """Brings the archive up to date. A match copied into the folder by hand brings its players with it."""
        while not self.archive.current(self.roster):
            await self.archive.update(self.roster, progress)
            if strangers := [p for p in self.archive.players.values() if not self.roster.knows(p.id)]:
                with suppress(NotSaved):
                    self.update_home(players=self.roster.learn(Person(p.id, p.name) for p in strangers))

    async def ids(self) -> list[str]:
        """A file that is not named as a match, such as a file manager's copy of one, is reported and left out."""
        found = []
        for name in await self.folder.names():
            if name.startswith(_PREFIX):
                try:
                    found.append(identifier(name.removeprefix(_PREFIX)))
                except BadInput as error:
                    self.report(Unreadable("{name} can't be opened: {cause}.", name=name, cause=error))
        return found

    async def read(self, id: str) -> StoredMatch | None:
        """A stored match, without keeping it open. One that can't be read is reported."""
        async with self._lock:
            if id in self._open:
                return self._open[id][0].stored
            try:
                database, stored = await self._open_match(id)
            except Problem as problem:
                self.report(problem)
                return None
            await self._release(id, database, stored)
            return stored

    async def live(self, id: str) -> LiveMatch | None:
        """The live match, or None if there is none. Raises TooNew or Unreadable."""
        try:
            id = identifier(id)
        except BadInput:
            return None
        async with self._lock:
            if id not in self._open:
                database, stored = await self._open_match(id)
                if stored is None:
                    await self._release(id, database, stored)
                    return None
                self._keep_open(stored, database)
            return self._open[id][0]

    async def start(
        self, match: Match, minutes: int | None = None, count_tricks: bool = False, after: str | None = None
    ) -> LiveMatch:
        """Begins a match and makes it the running one. The one before stays stored. A rematch comes `after` another."""
        commands.check_seating(match.seating)
        await self._end_if_idle()
        stored = starting.new_stored(match, minutes, count_tricks)
        try:
            await self.put(stored)
            self.update_home(
                running=stored.id,
                last_rules=match.rules,
                house_rules=house_rules.using(self.home.house_rules, match.rules),
                players=self.roster.seated(match.seating.players),
                unsaved=self.home.unsaved + 1,
            )
        except NotSaved:
            await self.delete(stored.id)
            raise
        live = await self.live(stored.id)
        assert live
        if self.snapshot:
            self.save_snapshot()
        self.on_start(live.id, after)
        return live

    async def rematch(self, live: LiveMatch, seating: Seating | None = None) -> LiveMatch:
        match = starting.rematch(live.played, self.roster.seating(seating or live.standing.seating))
        extras = live.stored.extras
        return await self.start(
            match, extras.clock.minutes if extras.clock else None, extras.count_tricks, live.id
        )

    async def put(self, stored: StoredMatch) -> None:
        """Stores a record as it is, in place of any with its id."""
        async with self._lock:
            if stored.id in self._open:
                self._open[stored.id][0].become(stored)
                return
            database, _ = await self._open_match(stored.id)
            try:
                database.save({"match": write_stored(stored)})
            finally:
                database.close()
        self.archive.touch(stored.id)

    async def holds(self, id: str) -> bool:
        """Whether a file has this id, even one that can't be read."""
        return id in await self.ids()

    async def delete(self, id: str) -> None:
        """`put` of its record undoes this."""
        async with self._lock:
            live, database = self._open.pop(id, (None, None))
            if database:
                database.close()
            try:
                await self.folder.remove(_PREFIX + id)
            except OSError as error:
                raise not_saved(error) from error
        self.archive.touch(id)
        if id == self.home.running:
            with suppress(NotSaved):  # deleting is how a full storage gets freed
                self.update_home(running=None)
        if live:
            live.deleted = True
            live.listeners.tell()

    async def _open_match(self, id: str) -> tuple[Database, StoredMatch | None]:
        def read(document: dict[str, Any]) -> StoredMatch:
            return replace(read_stored(document.get("match")), id=id)

        return await open_database(self.folder, _PREFIX + id, read, self.report)

    async def _release(self, id: str, database: Database, stored: StoredMatch | None) -> None:
        database.close()
        if stored is None:
            with suppress(OSError):
                await self.folder.remove(_PREFIX + id)  # a browser's storage makes a file by opening it

    def _keep_open(self, stored: StoredMatch, database: Database) -> None:
        unwatched = [
            id for id, (live, _) in self._open.items() if not live.listeners and id != self.home.running
        ]
        for id in unwatched[:-_KEPT_OPEN]:
            self._open.pop(id)[1].close()
        self._open[stored.id] = (LiveMatch(stored, self._save), database)

    def _write(self, database: Database, position: Position) -> None:
        picture = {"snapshot": self.snapshot(position)} if self.snapshot else {}
        database.save({"match": write_stored(position.stored), **picture})

    def _save(self, position: Position, action: Action | None) -> None:
        if position.stored.id not in self._open:
            raise NotSaved("Not saved: this match is no longer open.")
        live, database = self._open[position.stored.id]
        self._write(database, position)
        self.archive.touch(live.id)
        # The change itself is safe by now, and the match holds its players' names too.
        with suppress(NotSaved):
            was, players = live.standing.seating.players, position.standing.seating.players
            if action and players != was:
                self.update_home(players=self.roster.reseated(was, players, renaming=action is Action.RENAME))
            if action in (Action.ADD, Action.PLAY_ON) and not position.standing.finished:
                self.update_home(running=live.id)

    async def _end_if_idle(self) -> None:
        """Nobody taps End: a match left for hours is over once the next one starts."""
        with suppress(Problem):
            live = await self.live(self.home.running or "")
            if live and live.idle and live.standing.deals:
                live.become(starting.ended_idle(live.position))

    async def _rebuild_home(self) -> None:
        """Without the home file, the running match and the players are found from the matches."""
        latest: tuple[float, str | None] = (-1, None)
        people = self.roster.people
        for id in await self.ids():
            if stored := await self.read(id):
                latest = max(latest, (stored.changed.timestamp() if stored.changed else 0, id))
                people = Roster(people).seated(stored.match.players)
        self.home, self.roster = Home(running=latest[1], players=people), Roster(people)
        with suppress(NotSaved):
            self._home_db.save(write_home(self.home))
