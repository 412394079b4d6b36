"""The data folder on a computer, which only one process may write to."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import filelock
import platformdirs

from ..storage.disk import DiskFolder
from .failure import Failure


def default_data_dir() -> Path:
    return platformdirs.user_data_path("court-piece-scorekeeper", appauthor=False)


@contextmanager
def locked_folder(path: Path) -> Iterator[DiskFolder]:
    """The system frees the lock when its process dies, so a killed server leaves none behind."""
    lock = filelock.FileLock(path / "lock", timeout=0)
    try:
        path.mkdir(parents=True, exist_ok=True)
        lock.acquire()
    except filelock.Timeout:
        raise Failure(f"another scorekeeper is using {path}: stop it, or choose another --data-dir") from None
    except OSError as error:
        raise Failure(f"can't use the data folder {path}: {error.strerror}") from None
    try:
        folder = DiskFolder(path)
        folder.tidy()
        yield folder
    finally:
        lock.release()
