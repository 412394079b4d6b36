"""`scorekeeper export` and `scorekeeper import`."""

from __future__ import annotations

import asyncio
import errno
import sys
import tempfile
from contextlib import ExitStack, closing
from pathlib import Path

from ..hosting.data_dir import locked_folder
from ..hosting.failure import Failure
from ..library import backup, notebook
from ..library.library import Library
from ..model.dates import Order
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


def export_to(file: str, data_dir: Path, as_spreadsheet: bool = False) -> None:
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
            data, count = await (notebook.export_results if as_spreadsheet else backup.export_all)(library)
        if file == "-":
            sys.stdout.buffer.write(data)
        else:
            try:
                write_atomically(Path(file), data)
            except (OSError, ValueError) as error:
                raise Failure(f"can't write {file}: {getattr(error, 'strerror', error)}") from None
            players, rules = len(library.home.players), len(library.home.house_rules)
            more = "" if as_spreadsheet else f", players: {players}, house rules: {rules}"
            print(f"Exported to {file}. Matches: {count}{more}.")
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


def import_spreadsheet(data: bytes, data_dir: Path, order: Order | None, only_preview: bool) -> None:
    async def take_in(folder: DiskFolder) -> None:
        with closing(await Library.open(folder)) as library:
            if only_preview:
                plan = await notebook.preview(library, data, order)
                for row in plan.new:
                    ours, theirs = (
                        " & ".join(filter(None, side.players)) or side.team or "(unnamed)"
                        for side in row.teams
                    )
                    score = "-".join(map(str, row.scores))
                    print(
                        row.day or "No date",
                        f"{ours} {score} {theirs}",
                        row.game,
                        *filter(None, [row.note]),
                        sep="  ",
                    )
            else:
                plan, _ = await notebook.import_results(library, data, order)
        for report in library.reports:
            print(report, file=sys.stderr)
        added = "to add" if only_preview else "added"
        print(f"Matches found: {plan.found}, {added}: {len(plan.new)}, already there: {plan.already_there}.")
        if plan.new_players:
            print(f"New players: {', '.join(plan.new_players)}.")

    with ExitStack() as stack:
        if not only_preview:
            folder = stack.enter_context(locked_folder(data_dir))
        else:
            there = data_dir if data_dir.is_dir() else stack.enter_context(tempfile.TemporaryDirectory())
            folder = _ReadOnlyFolder(Path(there))
        try:
            asyncio.run(take_in(folder))
        except notebook.WhichOrder as question:
            raise Failure(f"{question}: add --dates day-first or --dates month-first") from None
