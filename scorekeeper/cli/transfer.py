"""`scorekeeper export` and `scorekeeper import`."""

from __future__ import annotations

import asyncio
import errno
import sys
from contextlib import ExitStack, closing
from pathlib import Path

from ..hosting.data_dir import locked_folder
from ..hosting.failure import Failure
from ..library import backup
from ..library.library import Library
from ..storage.disk import DiskFile, DiskFolder, write_atomically


class _ReadOnlyFile(DiskFile):
    def write(self, data: bytes) -> None:
        raise OSError(errno.EROFS, "the folder is only being read")


class _ReadOnlyFolder(DiskFolder):
    """For a folder that can't be locked: it is read-only, or a server has it. Every file read is whole."""

    async def open(self, name: str) -> DiskFile:
        return _ReadOnlyFile(self._file(name))

    async def remove(self, name: str) -> None:
        raise OSError(errno.EROFS, "the folder is only being read")

    async def set_aside(self, name: str) -> str:
        raise OSError(errno.EIO, "it is damaged")


def export_to(file: str, data_dir: Path) -> None:
    if not data_dir.is_dir():
        raise Failure(f"there is nothing to export: {data_dir} is not a data folder")
    if (
        file != "-"
        and Path(file).resolve().parent == data_dir.resolve()
        and Path(file).name.startswith(("home.", "links.", "match-", "gathering-", "summaries"))
    ):
        raise Failure(f"{file} would take the place of one of the app's own files: choose another name")

    async def export(folder: DiskFolder) -> None:
        with closing(await Library.open(folder)) as library:
            data, count = await backup.export_all(library)
        if file == "-":
            sys.stdout.buffer.write(data)
        else:
            try:
                write_atomically(Path(file), data)
            except (OSError, ValueError) as error:
                raise Failure(f"can't write {file}: {getattr(error, 'strerror', error)}") from None
            players, rules = len(library.home.players), len(library.home.house_rules)
            print(f"Exported to {file}. Matches: {count}, players: {players}, house rules: {rules}.")
        if library.reports:
            raise Failure(" ".join(["the export is not complete.", *map(str, library.reports)]))

    with ExitStack() as stack:
        try:
            folder = stack.enter_context(locked_folder(data_dir))
        except Failure:
            folder = _ReadOnlyFolder(data_dir)
        asyncio.run(export(folder))


def import_from(data: bytes, data_dir: Path) -> None:
    def progress(done: float) -> None:
        if sys.stderr.isatty():
            print(f"{done:.0%}", end="\r", file=sys.stderr)

    async def merge(folder: DiskFolder) -> None:
        with closing(await Library.open(folder)) as library:
            done = await backup.import_file(library, data, progress)
        for report in library.reports:
            print(report, file=sys.stderr)
        rare = {
            "updated": done.updated,
            "kept both": done.kept_both,
            "evenings and tournaments": done.gatherings,
        }
        counts = {"Matches found": done.found, "added": done.added, "already there": done.already_there}
        print(
            ", ".join(f"{what}: {n}" for what, n in (counts | {k: n for k, n in rare.items() if n}).items())
            + "."
        )

    with locked_folder(data_dir) as folder:
        asyncio.run(merge(folder))
