"""One open page: where it is, what it shows, and how its taps reach the library."""

from __future__ import annotations

import asyncio
import inspect
import logging
from collections.abc import Awaitable, Callable, Coroutine, Hashable
from dataclasses import dataclass
from typing import Any

import flet as ft

from ..scoring import Seating
from ..storage.problems import Problem
from ..table.commands import Command
from ..table.library import Library
from ..table.live import Request, Table, Travel
from .device import Device
from .names import Names
from .navigation import Navigation
from .taps import TapGuard
from .translator import Translator

log = logging.getLogger(__name__)

Act = Callable[[], object]
"""What a tap does. It may be async, and it may raise a Problem, which is then shown."""


@dataclass(frozen=True, slots=True)
class Notice:
    text: str
    bad: bool = False
    action: tuple[str, Act] | None = None


class App:
    def __init__(self, page: ft.Page, library: Library) -> None:
        self.page = page
        self.library = library
        self.device = Device(page)
        self.t = Translator()
        self.nav = Navigation(page, self._arrive, self.refresh)
        self.guard = TapGuard(self._scene)
        self.table: Table | None = None
        self.trouble: Problem | None = None
        """Why the match that the route names can't be shown."""
        self.notice: Notice | None = None
        self.seen = ""
        """The revision of the match that is on screen."""
        self.greeted = ""
        """The revision of an idle match that the table chose to carry on from."""
        self.redraw: Callable[[], object] = lambda: None
        self.after_draw: Callable[[], object] = lambda: None
        self._tasks: set[asyncio.Task[Any]] = set()
        self._unlisten = library.listeners.add(self._library_changed)
        self._unwatch: Callable[[], None] = lambda: None
        self._running = library.home.running

    def close(self) -> None:
        self._unlisten()
        self._unwatch()
        self._unlisten = self._unwatch = self.redraw = lambda: None
        for task in self._tasks:
            task.cancel()

    def refresh(self) -> None:
        self.redraw()

    def spawn(self, work: Coroutine[Any, Any, Any]) -> None:
        """Runs `work` for as long as the page is open."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    @property
    def match(self) -> Table:
        """The match on screen, for the screens that have one."""
        if self.table is None:
            raise Problem("There is no such match on this device.")
        return self.table

    def names(self, seating: Seating | None = None) -> Names:
        return Names(self.t, self.library.roster.seating(seating or self.match.standing.seating))

    def tap(self, act: Act, records: bool = False) -> Callable[[], Awaitable[None]]:
        """The handler for a control. `records` marks an action that a double tap must not do twice."""

        async def handle() -> None:
            if self.guard.allows(records):
                await self.attempt(act)

        return handle

    async def attempt(self, act: Act) -> None:
        try:
            done = act()
            if inspect.isawaitable(done):
                await done
        except Problem as problem:
            self.say(self.t.problem(problem), bad=True)
        except Exception:
            # Left to Flet, this would put an error page in place of the match.
            log.exception("A tap failed")
            self.say(self.t("Something went wrong. What is on the score sheet is safe."), bad=True)

    def submit(self, command: Command | Travel) -> None:
        """Changes the match and closes any panel. Raises a Problem with nothing changed."""
        self.match.submit(Request(self.match.id, self.seen, command))
        if self.notice and self.notice.bad:
            self.notice = None
        self.nav.close_panel()

    def say(self, text: str, bad: bool = False, action: tuple[str, Act] | None = None) -> None:
        """Bad news stays until it is dismissed or a change goes through."""
        notice = self.notice = Notice(text, bad, action)
        self.refresh()

        async def fade() -> None:
            await asyncio.sleep(12 if action else 5)
            if self.notice is notice:
                self.dismiss()

        if not bad:
            self.spawn(fade())

    def dismiss(self) -> None:
        if self.notice:
            self.notice = None
        else:
            self.library.reports.clear()
        self.refresh()

    def _scene(self) -> Hashable:
        table = self.table
        return self.nav.path, self.nav.panel, self.greeted, table and (table.id, table.standing.finished)

    async def _arrive(self, path: str) -> None:
        """Opens the match that a route names. `/` is the running one."""
        parts = path.strip("/").split("/")
        id = (
            self.library.home.running
            if path == "/"
            else parts[1]
            if parts[0] == "match" and parts[1:]
            else None
        )
        try:
            table, self.trouble = await self.library.table(id) if id else None, None
        except Problem as problem:
            table, self.trouble = None, problem
            if path == "/":
                self.library.report(problem)
        if table is not self.table:
            self._unwatch()
            self._unwatch = table.listeners.add(self._table_changed) if table else lambda: None
            self.table = table

    def _table_changed(self) -> None:
        if self.table and self.table.deleted:
            self._unwatch()
            self.table, self._unwatch, self.nav.panel = None, lambda: None, None
        self.refresh()

    def _library_changed(self) -> None:
        if self._running != self.library.home.running:
            self._running = self.library.home.running
            if self.nav.path == "/":
                self.spawn(self.nav.reload())
        self.refresh()
