"""The one small interface through which the app reaches storage."""

from __future__ import annotations

import errno
from typing import Protocol

from ..model.problems import NotSaved


class File(Protocol):
    def read(self) -> bytes | None:
        """The last whole write, or None if there was none. Raises OSError, or BadInput if damaged."""

    def write(self, data: bytes) -> None:
        """Durable when it returns. If it raises OSError, or is cut short, the earlier content stands."""

    def close(self) -> None: ...


class Folder(Protocol):
    async def open(self, name: str) -> File:
        """Opens a file, which need not exist yet. Only one opening of a name may be live at a time."""

    async def names(self) -> list[str]: ...

    def stamp(self, name: str) -> str:
        """Differs once another program has changed the file. Empty where none can."""

    async def remove(self, name: str) -> None:
        """Removes a closed file."""

    async def set_aside(self, name: str) -> str:
        """Moves a closed, damaged file to where nothing overwrites it, and says where."""


def not_saved(error: OSError) -> NotSaved:
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return NotSaved("Not saved: the storage is full. Free some space, then try again.")
    return NotSaved("Not saved: {cause}.", cause=error.strerror or error)
