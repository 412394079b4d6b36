"""One open page, wired together: it keeps the match that its address names open. No screen sees this."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import partial

import flet as ft

from ..library.library import Library
from ..library.rivalry import rivalry, uncounted
from ..model.problems import Problem
from ..model.stamps import now
from ..play.live import IDLE, LiveMatch
from .addresses import Address, Place, locate, match_path
from .kit.shell import Shell
from .kit.ui import Ui
from .open_match import OpenMatch
from .viewer import Viewer
from .visit import Visit

_TABLE_FIRST_SECONDS = 0.2


class App:
    def __init__(self, page: ft.Page, library: Library, visit: Visit | None, shell: Shell) -> None:
        self.library = library
        self.ui = Ui(page, shell, self._arrive, self._scene)
        self.viewer = Viewer(self.ui, lambda: library.roster, visit)
        self.viewer.rivalry = partial(rivalry, library)
        self._counting = False
        self.viewer.gathering = self._gathering_format
        self.match: OpenMatch | None = None
        self.trouble: Problem | None = None
        """Why the match that the address names can't be shown."""
        sources = [library.listeners, *([visit.links.listeners] if visit else [])]
        self._unlisten = [listeners.add(self._elsewhere_changed) for listeners in sources]
        self._following = self._home_match()
        self._unwatch: Callable[[], None] = lambda: None
        self._arrived = False
        nav = self.ui.nav
        nav.has_door, nav.at_door = self.viewer.is_host, lambda: self.at_door
        nav.next_to_door = lambda path: locate(path).next_to_door

    def close(self) -> None:
        while self._unlisten:
            self._unlisten.pop()()
        self.watch(None)
        self._open(None)
        self.ui.close()

    def watch(self, live: LiveMatch | None) -> None:
        """Redraws when this match changes, whatever is on screen. It takes the place of the one watched before."""
        self._unwatch()
        elsewhere = live and not (self.match and self.match.live is live)
        self._unwatch = live.listeners.add(self.ui.refresh) if live and elsewhere else lambda: None

    @property
    def address(self) -> Address:
        return locate(self.ui.nav.path)

    @property
    def at_door(self) -> bool:
        return self.viewer.is_host and not self.match and self.address.place in (Place.HOME, Place.DOOR)

    def count_rivalry(self) -> None:
        """After each drawing. The table shows first, and how the pairs stand follows."""

        async def count(id: str) -> None:
            try:
                await asyncio.sleep(_TABLE_FIRST_SECONDS)
                await self.library.archive.count_meetings(id)
            finally:
                self._counting = False
            if self.match and (self.match.rivalry or self.match.id != id):
                self.ui.refresh()

        if self.match and not self._counting and uncounted(self.library, self.match.position):
            self._counting = True
            self.ui.spawn(count(self.match.id))

    def _gathering_format(self, match: str) -> str:
        ongoing = self.library.home.ongoing
        return ongoing.format if ongoing and self.viewer.is_host and self.library.gathering_of(match) else ""

    def _scene(self) -> Hashable:
        match = self.match
        return self.viewer.greeted, match and (match.id, match.standing.finished, match.at_table)

    async def _arrive(self, path: str) -> str:
        """Opens the match that a path names. A guest has one match, whatever the path.

        `/` is the running one, until it is long over.
        """
        address, first = locate(path), not self._arrived
        self._arrived, at_home = True, address.place is Place.HOME
        id = self._home_match() if at_home or not self.viewer.is_host else address.match
        try:
            live, self.trouble = await self.library.live(id) if id else None, None
        except Problem as problem:
            live, self.trouble = None, problem
            if at_home:
                self.library.report(problem)
        if self.viewer.is_host and at_home and live and _long_over(live):
            live = None
        if self.viewer.is_host and address.place is Place.DOOR:
            with suppress(Problem):  # the door offers the last match, if it can be opened
                await self.library.live(self.library.home.running or "")
        if live is not (self.match and self.match.live):
            self._open(live)
        if not self.viewer.is_host or not address.match:
            return path
        if self.match is None:
            return (
                path if first or self.trouble else await self._arrive(Place.DOOR.value)
            )  # Back, to a match since deleted
        if first and address.place is Place.MATCH:
            self.match.asked_for = True
        return match_path(self.match.id, Place.SUMMARY) if self._left_behind(address) else path

    def _left_behind(self, address: Address) -> bool:
        """The address is a table that is no longer being played at. It must not come alive on a reload."""
        match = self.match
        return bool(
            match and address.place is Place.MATCH and not match.standing.finished and not match.at_table
        )

    def _open(self, live: LiveMatch | None) -> None:
        if self.match:
            self.match.close()
        self.match = (
            OpenMatch(self.ui, live, self.viewer, self._match_changed, self.library.resume) if live else None
        )

    def _match_changed(self) -> None:
        if self.match and self.match.live.deleted:
            self._open(None)
            self.ui.nav.panel = None
        self.ui.guard.changed_elsewhere()
        self.ui.refresh()

    def _home_match(self) -> str | None:
        """The match that `/` leads to."""
        return self.library.home.running if self.viewer.is_host else self.viewer.actor.match

    def _elsewhere_changed(self) -> None:
        """A guest, a scoreboard and a page at `/` all follow the table into its next match."""
        ui, address, is_host = self.ui, self.address, self.viewer.is_host
        was, self._following = self._following, self._home_match()
        moved_on = self._following and was != self._following
        if moved_on and self.match:
            self.match.asked_for = False
        if self._following and moved_on and address.place is not Place.HOME:
            if not is_host or address == Address(Place.BOARD, was):
                place = address.place if address.beside_table else Place.MATCH
                ui.spawn(ui.nav.go(match_path(self._following, place), replace=True))
            elif self._left_behind(address):
                ui.spawn(ui.nav.reload())
        elif moved_on or (
            self._following and not is_host and not self.match
        ):  # a deletion may have been undone
            ui.spawn(ui.nav.reload())
        ui.guard.changed_elsewhere()
        ui.refresh()


def _long_over(live: LiveMatch) -> bool:
    changed = live.stored.changed
    return live.standing.finished and (changed is None or now() - changed >= IDLE)
