"""Telling every open page that something changed."""

from __future__ import annotations

from collections.abc import Callable


class Listeners:
    def __init__(self) -> None:
        self._calls: list[Callable[[], None]] = []

    def __bool__(self) -> bool:
        return bool(self._calls)

    def add(self, call: Callable[[], None]) -> Callable[[], None]:
        """Returns the function that takes `call` off again."""
        self._calls.append(call)
        return lambda: self._calls.remove(call)

    def tell(self) -> None:
        for call in tuple(self._calls):
            call()
