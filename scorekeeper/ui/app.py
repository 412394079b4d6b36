"""One open page, wired together: it keeps the match that its address names open. No screen sees this."""

from __future__ import annotations

from collections.abc import Hashable

import flet as ft

from ..library.library import Library
from ..model.problems import Problem
from ..play.live import LiveMatch
from .addresses import Address, Place, locate, match_path
from .kit.ui import Ui
from .open_match import OpenMatch
from .viewer import Viewer
from .visit import Visit


class App:
    def __init__(self, page: ft.Page, library: Library, visit: Visit | None = None) -> None:
        self.library = library
        self.ui = Ui(page, self._arrive, self._scene)
        self.viewer = Viewer(self.ui, lambda: library.roster, visit)
        self.match: OpenMatch | None = None
        self.trouble: Problem | None = None
        """Why the match that the address names can't be shown."""
        sources = [library.listeners, *([visit.links.listeners] if visit else [])]
        self._unlisten = [listeners.add(self._elsewhere_changed) for listeners in sources]
        self._following = self._home_match()

    def close(self) -> None:
        while self._unlisten:
            self._unlisten.pop()()
        self._open(None)
        self.ui.close()

    @property
    def address(self) -> Address:
        return locate(self.ui.nav.path)

    def _scene(self) -> Hashable:
        match = self.match
        return self.viewer.greeted, match and (match.id, match.standing.finished)

    async def _arrive(self, path: str) -> None:
        """Opens the match that a path names. `/` is the running one. A guest has one match, whatever the path."""
        address = locate(path)
        at_home = address.place is Place.HOME
        id = self._home_match() if at_home or not self.viewer.is_host else address.match
        try:
            live, self.trouble = await self.library.live(id) if id else None, None
        except Problem as problem:
            live, self.trouble = None, problem
            if at_home:
                self.library.report(problem)
        if live is not (self.match and self.match.live):
            self._open(live)

    def _open(self, live: LiveMatch | None) -> None:
        if self.match:
            self.match.close()
        self.match = OpenMatch(self.ui, live, self.viewer, self._match_changed) if live else None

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
        ui, address = self.ui, self.address
        was, self._following = self._following, self._home_match()
        if self._following and was != self._following:
            if address.place is Place.HOME:
                ui.spawn(ui.nav.reload())
            elif not self.viewer.is_host or address == Address(Place.BOARD, was):
                place = address.place if address.beside_table else Place.MATCH
                ui.spawn(ui.nav.go(match_path(self._following, place), replace=True))
        ui.refresh()
