"""TinyDB on a durable file. Each database holds one document, which carries the format version."""

from __future__ import annotations

import errno
import json
from collections.abc import Callable, MutableMapping
from typing import Any, TypeVar

from tinydb import TinyDB
from tinydb.storages import Storage

from ..model.problems import BadInput, Problem, TooNew, Unreadable
from .folder import File, Folder, not_saved
from .format.match_file import VERSION, check_version
from .format.text import parse

T = TypeVar("T")
Report = Callable[[Problem], None]

_TABLE = "scorekeeper"


class DurableStorage(Storage):
    """Unlike TinyDB's own storage, it survives a kill or a full disk, and takes no empty file for an empty database."""

    def __init__(self, file: File) -> None:
        self._file = file
        self._document: dict[str, Any] | None = None

    def read(self) -> dict[str, dict[str, Any]] | None:
        # The file is ours alone while it is open, so it is parsed only once.
        if self._document is None:
            data = self._file.read()
            if data is None:
                return None
            self._document = _only_document(parse(data))
        return {_TABLE: {"1": dict(self._document)}}

    def write(self, data: dict[str, dict[str, Any]]) -> None:
        self._file.write(json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode())
        self._document = data[_TABLE]["1"]

    def close(self) -> None:
        self._file.close()


def _only_document(tables: Any) -> dict[str, Any]:
    check_version(tables)
    try:
        document = dict(tables[_TABLE]["1"])
    except (LookupError, TypeError, ValueError):
        raise BadInput("it is not a scorekeeper database") from None
    check_version(document)
    if "version" not in document:
        raise BadInput("it is not a scorekeeper database")
    return document


class Database:
    def __init__(self, file: File) -> None:
        self._db = TinyDB(file, storage=DurableStorage)
        self._table = self._db.table(_TABLE, cache_size=0)

    def load(self) -> dict[str, Any] | None:
        """The document without its version, or None if nothing was ever saved."""
        for document in self._table:
            return {key: value for key, value in document.items() if key != "version"}
        return None

    def save(self, content: dict[str, Any]) -> None:
        """Replaces the document. It is durable when this returns; otherwise NotSaved is raised."""
        document = {"version": VERSION, **content}

        def overwrite(stored: MutableMapping[str, Any]) -> None:
            stored.clear()
            stored.update(document)

        try:
            if len(self._table):
                self._table.update(overwrite)
            else:
                self._db.storage.write({_TABLE: {"1": document}})
        except OSError as error:
            raise not_saved(error) from error

    def close(self) -> None:
        self._db.close()


async def open_database(
    folder: Folder, name: str, read: Callable[[dict[str, Any]], T], report: Report
) -> tuple[Database, T | None]:
    """Opens a database and reads its document, which is None if there is none.

    A damaged file is set aside and reported, and an empty database takes its place.
    Raises TooNew or Unreadable for a file that has to be left alone.
    """
    try:
        database = Database(await folder.open(name))
        try:
            content = database.load()
            return database, None if content is None else read(content)
        except BaseException as error:
            database.close()
            if not isinstance(error, BadInput):
                raise
            place = await folder.set_aside(name)
            report(Problem("A damaged file was set aside as {place}: {cause}.", place=place, cause=error))
            return Database(await folder.open(name)), None
    except TooNew as error:
        raise TooNew("{name} was left untouched: {cause}.", name=name, cause=error) from None
    except OSError as error:
        if error.errno == errno.ENOSPC:
            raise not_saved(error) from error
        raise Unreadable(
            "{name} can't be opened: {cause}.", name=name, cause=error.strerror or error
        ) from error
