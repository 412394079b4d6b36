"""A folder on a disk. A write goes to a spare file, which is flushed and then renamed into place."""

from __future__ import annotations

import os
from contextlib import suppress
from itertools import count
from pathlib import Path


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

    async def open(self, name: str) -> DiskFile:
        return DiskFile(self._file(name))

    async def names(self) -> list[str]:
        return [name.removesuffix(".json") for name in os.listdir(self._path) if name.endswith(".json")]

    async def remove(self, name: str) -> None:
        self._file(name).unlink(missing_ok=True)

    async def set_aside(self, name: str) -> str:
        aside = self._path / "damaged"
        aside.mkdir(exist_ok=True)
        target = next(path for n in count(1) if not (path := aside / f"{name}.{n}.json").exists())
        self._file(name).rename(target)
        return f"damaged/{target.name}"


def write_atomically(path: Path, data: bytes, mode: int = 0o666) -> None:
    spare = path.with_name(f"{path.name}.part")
    try:
        with open(spare, "wb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        os.replace(spare, path)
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
