"""The matches' files: one each, of which a few are kept open."""

from __future__ import annotations

from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from typing import Any

from ..model.problems import BadInput, NotSaved, Unreadable
from ..model.stored import StoredMatch
from ..model.values import identifier
from ..storage.database import Database, Report, open_database
from ..storage.folder import Folder, not_saved
from ..storage.format.stored import read_stored, write_stored

_PREFIX = "match-"


class Shelf:
    """Its caller makes one asynchronous call at a time."""

    def __init__(self, folder: Folder, report: Report) -> None:
        self._folder, self._report = folder, report
        self._open: dict[str, Database] = {}
        self.stamps: dict[str, str] = {}
        """Of each match's file, as it was last read or written here."""

    @property
    def open_ids(self) -> Collection[str]:
        return self._open.keys()

    def stamp(self, id: str) -> str:
        return self._folder.stamp(_PREFIX + id)

    async def ids(self) -> list[str]:
        """A file that is not named as a match, such as a file manager's copy of one, is reported and left out."""
        found = []
        for name in await self._folder.names():
            if name.startswith(_PREFIX):
                try:
                    found.append(identifier(name.removeprefix(_PREFIX)))
                except BadInput as error:
                    self._report(Unreadable("{name} can't be opened: {cause}.", name=name, cause=error))
        return found

    async def open(self, id: str) -> StoredMatch | None:
        """Reads a match, and keeps its file open if there is one. Raises TooNew or Unreadable."""
        self.stamps[id] = self.stamp(id)
        database, stored = await self._database(id)
        self._open[id] = database
        if stored is None:
            with suppress(NotSaved):
                await self.remove(id)  # a browser's storage makes a file by opening it
        return stored

    def write(self, stored: StoredMatch, picture: object = None) -> None:
        """To a file that is open. The picture goes in the same write, so it is never older than the match."""
        if stored.id not in self._open:
            raise NotSaved("Not saved: this match is no longer open.")
        self._open[stored.id].save(
            {"match": write_stored(stored), **({"snapshot": picture} if picture else {})}
        )
        self.stamps[stored.id] = self.stamp(stored.id)

    async def put(self, stored: StoredMatch) -> None:
        """To a file that is not open, and need not exist."""
        self._open[stored.id], _ = await self._database(stored.id)
        try:
            self.write(stored)
        finally:
            self.close(stored.id)

    async def remove(self, id: str) -> None:
        self.close(id)
        self.stamps.pop(id, None)
        try:
            await self._folder.remove(_PREFIX + id)
        except OSError as error:
            raise not_saved(error) from error

    def close(self, id: str) -> None:
        if database := self._open.pop(id, None):
            database.close()

    async def _database(self, id: str) -> tuple[Database, StoredMatch | None]:
        def read(document: dict[str, Any]) -> StoredMatch:
            return replace(read_stored(document.get("match")), id=id)

        return await open_database(self._folder, _PREFIX + id, read, self._report)
