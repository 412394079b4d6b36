"""The browser's storage, through assets/shell/opfs.js."""

from __future__ import annotations

import errno
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from pyodide.ffi import JsException, to_js

from ...model.problems import Problem


@contextmanager
def _as_os_errors() -> Iterator[None]:
    try:
        yield
    except JsException as error:
        if error.name == "QuotaExceededError":
            raise OSError(errno.ENOSPC, error.message) from None
        print(f"Storage failed: {error.name}: {error.message}")  # to the browser's console
        cause = Problem(
            "the browser has interrupted its storage. Try again, or close the app and open it again"
        )
        raise OSError(errno.EIO, cause) from None


class OpfsSlot:
    def __init__(self, slot: Any) -> None:
        self._slot = slot

    def read(self) -> bytes:
        with _as_os_errors():
            data: bytes = self._slot.read().to_bytes()
            return data

    def write(self, data: bytes) -> None:
        with _as_os_errors():
            self._slot.write(to_js(data))

    def close(self) -> None:
        self._slot.close()


class OpfsDirectory:
    def __init__(self, directory: Any) -> None:
        self._directory = directory

    async def open(self, name: str) -> OpfsSlot:
        with _as_os_errors():
            return OpfsSlot(await self._directory.open(name))

    async def names(self) -> list[str]:
        with _as_os_errors():
            return list(await self._directory.names())

    async def remove(self, name: str) -> None:
        with _as_os_errors():
            await self._directory.remove(name)
