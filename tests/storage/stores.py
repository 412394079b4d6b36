"""Each kind of folder, with the means to damage it, fill it and cut its writes short."""

import errno
import os
from contextlib import contextmanager
from functools import partial
from types import SimpleNamespace

from scorekeeper.storage.disk import DiskFolder
from scorekeeper.storage.slots import SlottedFolder, pack, unpack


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


class Slots:
    """The offline app's folder, on a stand-in for OPFS that writes in place and opens a file only once."""

    def __init__(self, path, monkeypatch):
        self.files, self._cut = {}, None

    def folder(self):
        return SlottedFolder(_Directory(self))

    def get(self, name):
        return max(filter(None, (unpack(self.files[name + side]) for side in (".a", ".b"))))[1]

    def put(self, name, data):
        self.files |= {f"{name}.a": pack(1, data), f"{name}.b": b""}

    def set_aside(self):
        return [
            self.get(name[:-2]) for name in self.files if name.startswith("damaged-") and name.endswith(".a")
        ]

    def write(self, name, data):
        if self._cut and data:
            share, error = self._cut
            done = int(len(data) * share)
            self.files[name] = data[:done] + self.files[name][done:]
            raise error
        self.files[name] = data

    def full(self):
        return self._cutting(0.5, OSError(errno.ENOSPC, "Quota exceeded"))

    def killed_after(self, share):
        return self._cutting(share, Killed())

    @contextmanager
    def _cutting(self, share, error):
        self._cut = (share, error)
        yield
        self._cut = None


class _Directory:
    def __init__(self, store):
        self._store, self._open = store, set()

    async def open(self, name):
        assert name not in self._open
        self._open.add(name)
        files = self._store.files
        files.setdefault(name, b"")
        return SimpleNamespace(
            read=lambda: files[name],
            write=partial(self._store.write, name),
            close=partial(self._open.remove, name),
        )

    async def names(self):
        return list(self._store.files)

    async def remove(self, name):
        assert name not in self._open
        self._store.files.pop(name, None)


STORES = [Disk, Slots]
