"""Guests' screens are redrawn one at a time, so that whoever tapped is answered first.

All pages are drawn on one event loop. Drawn together, 64 of them would hold it for most of a second.
"""

from __future__ import annotations

import asyncio
from typing import Any

from flet.controls.base_control import BaseControl
from flet.messaging.connection import Connection
from flet.messaging.session import Session

_GAP_SECONDS = 0.001
_MOST_GAPS = 5
"""However busy one page is, the others get a turn after this many."""


class Turns:
    def __init__(self) -> None:
        self.tapped: Session | None = None
        """The page that was last touched, which does not wait."""
        self._waiting: dict[PageSession, None] = {}
        self._urgent = False
        self._calling: asyncio.Task[None] | None = None

    def hold(self) -> None:
        """An answer is on its way, which takes several rounds of the loop."""
        self._urgent = True

    def join(self, page: PageSession) -> None:
        """A page that is waiting already keeps its place, and is drawn once for all that it missed."""
        self._waiting[page] = None
        if self._calling is None or self._calling.done():
            self._calling = asyncio.create_task(self._call())

    def leave(self, page: PageSession) -> None:
        self._waiting.pop(page, None)

    async def _call(self) -> None:
        while self._waiting:
            for _ in range(_MOST_GAPS):
                self._urgent = False
                await asyncio.sleep(_GAP_SECONDS)
                if not self._urgent:
                    break
            if self._waiting:
                next(iter(self._waiting)).draw()
                await asyncio.sleep(0)  # the next gap starts after the drawing


class PageSession(Session):
    def __init__(self, connection: Connection, turns: Turns, guest: bool) -> None:
        super().__init__(connection)
        self._turns, self._guest = turns, guest
        self._stale: set[BaseControl] = set()

    async def dispatch_event(self, control_id: int, event_name: str, event_data: Any) -> None:
        self._turns.tapped = self
        self._turns.hold()
        await super().dispatch_event(control_id, event_name, event_data)

    async def invoke_method(self, *args: Any, **named: Any) -> Any:
        try:
            return await super().invoke_method(*args, **named)
        except RuntimeError as error:
            if str(error) == "Session closed":  # a phone that leaves is no error
                raise asyncio.CancelledError from None
            raise

    def schedule_update(self, control: BaseControl) -> None:
        self._stale.add(control)
        if self._guest and self._turns.tapped is not self:
            self._turns.join(self)
        else:
            self._turns.hold()
            self.draw()

    def draw(self) -> None:
        self._turns.leave(self)
        while self._stale:
            super().schedule_update(self._stale.pop())
