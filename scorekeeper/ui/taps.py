"""One double tap, one action.

Flet sends both halves, and the second reaches whatever has been drawn under the finger by then.
"""

from __future__ import annotations

import time
from collections.abc import Callable, Hashable

DOUBLE_TAP_SECONDS = 0.6


class TapGuard:
    def __init__(self, scene: Callable[[], Hashable], clock: Callable[[], float] = time.monotonic) -> None:
        """`scene` names what is on screen: it changes when other controls take the place of these."""
        self._scene = scene
        self._clock = clock
        self._at = float("-inf")
        self._scene_then: Hashable = None
        self._recorded = False
        self._drawn = True

    def allows(self, records: bool) -> bool:
        """Whether to act on a tap now. `records` marks one that must not count twice."""
        soon = self._clock() - self._at < DOUBLE_TAP_SECONDS
        if soon and (self._scene() != self._scene_then or (records and self._recorded)):
            return False
        self._at, self._scene_then, self._recorded, self._drawn = self._clock(), self._scene(), records, False
        return True

    def drawn(self) -> None:
        """A slow phone gets to the second half late, so the wait runs from when the first was drawn."""
        if not self._drawn and (self._recorded or self._scene() != self._scene_then):
            self._at = self._clock()
        self._drawn = True
