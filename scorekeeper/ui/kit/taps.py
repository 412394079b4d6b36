"""One double tap, one action.

Flet sends both halves, and the second reaches whatever has been drawn under the finger by then.
"""

from __future__ import annotations

import time
from collections.abc import Callable, Hashable

DOUBLE_TAP_SECONDS = 0.6
_QUEUED_SECONDS = 0.15


class TapGuard:
    def __init__(self, scene: Callable[[], Hashable], clock: Callable[[], float] = time.monotonic) -> None:
        """`scene` names what is on screen: it changes when other controls take the place of these."""
        self._scene = scene
        self._clock = clock
        self._until = float("-inf")
        self._scene_then: Hashable = None
        self._scene_drawn: Hashable = None
        self._recorded = False
        self._spot = ""
        self._drawn = True

    def allows(self, records: bool, spot: str = "") -> bool:
        """Whether to act on a tap now. `records` marks one that must not count twice.

        Two taps that name different spots are two taps, however quick: a double tap stays in one place.
        """
        moved = bool(spot and self._spot and spot != self._spot)
        if self._clock() < self._until and (
            self._scene() != self._scene_then or (records and self._recorded and not moved)
        ):
            return False
        self._until = self._clock() + DOUBLE_TAP_SECONDS
        self._scene_then, self._recorded, self._drawn = self._scene(), records, False
        self._spot = spot
        return True

    def drawn(self) -> None:
        """On a slow phone the second half waits in a queue until the first has been drawn, however long that takes."""
        scene = self._scene()
        if not self._drawn:
            self._until = max(self._until, self._clock() + _QUEUED_SECONDS)
        self._drawn, self._scene_drawn = True, scene

    def changed_elsewhere(self) -> None:
        """Another phone has swapped the screen under this finger, so the tap on its way was meant for the old one."""
        if self._drawn and self._scene() != self._scene_drawn:
            self._until, self._scene_then = self._clock() + DOUBLE_TAP_SECONDS, self._scene_drawn
