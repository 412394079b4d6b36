"""One open page: where it is, what it shows, and how its taps reach the library."""

from __future__ import annotations

import asyncio
import inspect
import logging
from collections.abc import Awaitable, Callable, Coroutine, Hashable
from dataclasses import dataclass, replace
from typing import Any

import flet as ft

from ..library.library import Library
from ..model.problems import Problem
from ..play.access import Actor, AlreadyRecorded, Role
from ..play.commands import Command
from ..play.live import LiveMatch, Request, Travel
from ..scoring import Seat, Seating
from ..wording.entry_words import already_recorded
from ..wording.names import Names
from ..wording.translator import Translator
from .kit.device import Device
from .kit.navigation import Navigation, match_path
from .kit.taps import TapGuard
from .visit import Visit

log = logging.getLogger(__name__)

Act = Callable[[], object]
"""What a tap does. It may be async, and it may raise a Problem, which is then shown."""


@dataclass(frozen=True, slots=True)
class Notice:
    text: str
    bad: bool = False
    action: tuple[str, Act] | None = None


class App:
    def __init__(self, page: ft.Page, library: Library, visit: Visit | None = None) -> None:
        self.page = page
        self.library = library
        self.visit = visit
        """None unless the table is shared."""
        self.device = Device(page)
        self.t = Translator()
        self.nav = Navigation(page, self._arrive, self.refresh)
        self.guard = TapGuard(self._scene)
        self.live: LiveMatch | None = None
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
        sources = [library.listeners, *([visit.links.listeners] if visit else [])]
        self._unlisten = [listeners.add(self._elsewhere_changed) for listeners in sources]
        self._unwatch: Callable[[], None] = lambda: None
        self._following = self._home_match()

    def close(self) -> None:
        while self._unlisten:
            self._unlisten.pop()()
        self._watch(None)
        self.redraw = lambda: None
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
    def match(self) -> LiveMatch:
        """The match on screen, for the screens that have one."""
        if self.live is None:
            raise Problem("There is no such match on this device.")
        return self.live

    def names(self, seating: Seating | None = None) -> Names:
        seating = self.library.roster.seating(seating or self.match.standing.seating)
        mine = self.my_seat(seating)
        return Names(self.t, seating, mine, picked=not self.is_host or mine is not None)

    @property
    def actor(self) -> Actor:
        return self.visit.actor if self.visit else Actor()

    @property
    def is_host(self) -> bool:
        return self.actor.role is Role.HOST

    @property
    def can_score(self) -> bool:
        return self.actor.role is not Role.WATCHER

    def my_seat(self, seating: Seating) -> Seat | None:
        """The seat that this device picked at a shared table."""
        mine = self.device.choices.get("seat") if self.visit else None
        return (
            next((seat for seat in Seat if mine in (seat, (player := seating[seat]) and player.id)), None)
            if mine
            else None
        )

    def _signed(self) -> Actor:
        """At a shared table a change carries its maker: the player in the seat picked, or else the role."""
        if not self.visit:
            return self.actor
        seating = self.names().seating
        player = seating[seat] if (seat := self.my_seat(seating)) else None
        return replace(
            self.actor, device=str(id(self)), name=player.name if player else f"@{self.actor.role}"
        )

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
        except AlreadyRecorded as clash:
            self.nav.close_panel()
            self.say(*already_recorded(self.names(), self.match.standing.rules, clash))
        except Problem as problem:
            self.say(self.t.problem(problem), bad=True)
        except Exception:
            # Left to Flet, this would put an error page in place of the match.
            log.exception("A tap failed")
            self.say(self.t("Something went wrong. What is on the score sheet is safe."), bad=True)

    def submit(self, command: Command | Travel) -> None:
        """Changes the match and closes any panel. Raises a Problem with nothing changed."""
        self.match.submit(Request(self.match.id, self.seen, command, self._signed()))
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
        elif self.is_host:
            self.library.reports.clear()
        self.refresh()

    def _scene(self) -> Hashable:
        live = self.live
        return self.nav.path, self.nav.panel, self.greeted, live and (live.id, live.standing.finished)

    async def _arrive(self, path: str) -> None:
        """Opens the match that a route names. `/` is the running one. A guest has one match, whatever the route."""
        parts = path.strip("/").split("/")
        id = (
            self.library.home.running
            if path == "/"
            else parts[1]
            if parts[0] == "match" and parts[1:]
            else None
        )
        if not self.is_host:
            id = self.actor.match
        try:
            live, self.trouble = await self.library.live(id) if id else None, None
        except Problem as problem:
            live, self.trouble = None, problem
            if path == "/":
                self.library.report(problem)
        if live is not self.live:
            self._watch(live)

    def _watch(self, live: LiveMatch | None) -> None:
        self._unwatch()
        self._unwatch = live.listeners.add(self._table_changed) if live else lambda: None
        self.live = live

    def _table_changed(self) -> None:
        if self.live and self.live.deleted:
            self._watch(None)
            self.nav.panel = None
        self.guard.changed_elsewhere()
        self.refresh()

    def _home_match(self) -> str | None:
        """The match that `/` leads to."""
        return self.library.home.running if self.is_host else self.actor.match

    def _elsewhere_changed(self) -> None:
        """A guest, a scoreboard and a page at `/` all follow the table into its next match."""
        was, self._following = self._following, self._home_match()
        if self._following and was != self._following:
            if self.nav.path == "/":
                self.spawn(self.nav.reload())
            elif not self.is_host or self.nav.path == match_path(was or "", "board"):
                self.spawn(self.nav.go(match_path(self._following, self.nav.match_screen), replace=True))
        self.refresh()
