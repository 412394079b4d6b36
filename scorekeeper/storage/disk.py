"""A folder on a disk. A write goes to a spare file, which is flushed and then renamed into place."""

from __future__ import annotations

import os
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path

_HELD = (5, 32)
"""Windows' errors for a file that another program has open, such as a virus scanner."""
_WAITS = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4)


class DiskFile:
    def __init__(self, path: Path) -> None:
        self._path = path

    def read(self) -> bytes | None:
        try:
            return self._path.read_bytes()
        except FileNotFoundError:
            return None

    def write(self, data: bytes) -> None:
        write_atomically(self._path, data, mode=0o600)

    def close(self) -> None:
        pass


class DiskFolder:
    """Whoever writes here must be the only one: on a computer, hosting/data_dir.py holds the lock."""

    def __init__(self, path: Path) -> None:
        self._path = path

    def _file(self, name: str) -> Path:
        return self._path / f"{name}.json"

    def tidy(self) -> None:
        """Removes the spare files of writes that were cut short."""
        for spare in self._path.glob("*.json.part"):
            with suppress(OSError):
                spare.unlink()

    async def open(self, name: str) -> DiskFile:
        return DiskFile(self._file(name))

    async def names(self) -> list[str]:
        return [name.removesuffix(".json") for name in os.listdir(self._path) if name.endswith(".json")]

    def stamp(self, name: str) -> str:
        try:
            found = self._file(name).stat()
        except OSError:
            return "missing"
        return f"{found.st_size} {found.st_mtime_ns} {found.st_ctime_ns} {found.st_ino}"

    async def remove(self, name: str) -> None:
        _patiently(lambda: self._file(name).unlink(missing_ok=True))

    async def set_aside(self, name: str) -> str:
        aside = self._path / "damaged"
        aside.mkdir(exist_ok=True)
        target = next(path for n in count(1) if not (path := aside / f"{name}.{n}.json").exists())
        _patiently(lambda: self._file(name).rename(target))
        return f"damaged/{target.name}"


def _patiently(change: Callable[[], object]) -> None:
    for wait in (*_WAITS, None):
        try:
            change()
            return
        except OSError as error:
            if wait is None or getattr(error, "winerror", None) not in _HELD:
                raise
            time.sleep(wait)


def write_atomically(path: Path, data: bytes, mode: int = 0o666) -> None:
    spare = path.with_name(f"{path.name}.part")
    try:
        with open(spare, "wb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        _patiently(lambda: os.replace(spare, path))
    except OSError:
        with suppress(OSError):
            spare.unlink()
        raise
    # The rename is done and can't be reported as failed. Windows has no flush for a folder.
    with suppress(OSError):
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
