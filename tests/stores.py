"""Each kind of folder, with the means to damage it, fill it and cut its writes short."""

import errno
import os
from contextlib import contextmanager

from scorekeeper.storage.disk import DiskFolder


class Killed(BaseException):
    """The process died here."""


class Disk:
    def __init__(self, path, monkeypatch):
        self._path, self._monkeypatch = path, monkeypatch

    def folder(self):
        return DiskFolder(self._path)

    def get(self, name):
        return (self._path / f"{name}.json").read_bytes()

    def put(self, name, data):
        (self._path / f"{name}.json").write_bytes(data)

    def set_aside(self):
        return [path.read_bytes() for path in self._path.glob("damaged/*")]

    def full(self):
        return self._cut(0.5, OSError(errno.ENOSPC, "No space left on device"))

    def killed_after(self, share):
        return self._cut(share, Killed())

    @contextmanager
    def _cut(self, share, error):
        def fsync(fd):
            os.ftruncate(fd, int(os.fstat(fd).st_size * share))
            raise error

        with self._monkeypatch.context() as patch:
            patch.setattr(os, "fsync", fsync)
            yield


STORES = [Disk]
