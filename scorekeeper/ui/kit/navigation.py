"""Routes and panels, kept in step with the browser's history so that Back behaves.

An open panel has a history entry of its own, so Back closes it. The door lies beneath everything else,
and Back leaves the app from there. The hints in a route, such as `?replace`, are read by assets/shell/history.js;
a native build has no history and ignores them.
"""

from __future__ import annotations

from collections.abc import Awaitable, Callable

import flet as ft

Panel = Callable[[], ft.Control]

DOOR = "/play"


def _split(route: str) -> tuple[str, str]:
    path, _, query = route.partition("?")
    return "/" + path.strip("/"), query


class Navigation:
    def __init__(
        self, page: ft.Page, arrive: Callable[[str], Awaitable[str]], refresh: Callable[[], None]
    ) -> None:
        self.path = _split(page.route)[0]
        self.panel: Panel | None = None
        self.has_door = False
        """A guest has none."""
        self.at_door: Callable[[], bool] = lambda: False
        self.next_to_door: Callable[[str], bool] = lambda path: False
        """Whether Back leads from a path to the door, however it was reached."""
        self._page = page
        self._arrive = arrive
        self._refresh = refresh
        self._trail: list[str] = []
        self._echoes: list[str] = []

    async def reload(self) -> None:
        await self._follow(self.path)
        if self.has_door and not self._trail and not self.at_door():
            self._push(f"{self.path}?first")

    async def go(self, path: str, replace: bool = False) -> None:
        if path == self.path:
            self.close_panel()
            return
        if self.has_door and (self.at_door() or self.next_to_door(path)):
            self._trail = [] if path == DOOR else [DOOR]
            self._push(f"{await self._show(path)}?top")
            return
        had_panel = self.panel is not None
        if not replace:
            self._trail.append(self.path)
        elif self._trail[-1:] == [path]:
            self._trail.pop()
        path = await self._show(path)
        self._push(f"{path}?replace" if replace or had_panel else path)

    async def back(self, otherwise: str | None = None) -> None:
        if self.panel:
            self.close_panel()
            return
        path = self._trail.pop() if self._trail else otherwise or (DOOR if self.has_door else "/")
        self._push(f"{await self._show(path)}?{'top' if path == DOOR else 'back'}")

    async def go_back_to(self, path: str) -> None:
        """By Back if that is where it leads, and otherwise in this screen's place."""
        await (self.back() if self._trail[-1:] == [path] and not self.panel else self.go(path, replace=True))

    @property
    def has_earlier_screen(self) -> bool:
        return bool(self._trail)

    @property
    def can_go_back(self) -> bool:
        return bool(self.panel) or self.has_earlier_screen or (self.has_door and not self.at_door())

    def open_panel(self, panel: Panel) -> None:
        if self.panel is None:
            self._push(f"{self.path}?panel")
        self.panel = panel
        self._refresh()

    def close_panel(self) -> None:
        if self.panel:
            self.panel = None
            self._push(f"{self.path}?back")
        self._refresh()

    async def route_changed(self, event: ft.RouteChangeEvent) -> None:
        """The browser moved: by Back, by Forward, or because we asked it to."""
        if event.route in self._echoes:
            del self._echoes[: self._echoes.index(event.route) + 1]
            return
        path, query = _split(event.route)
        if self._echoes or (path == self.path and (query or not self.panel)):
            return
        if self._trail[-1:] == [path]:
            self._trail.pop()
        await self._follow(path)

    async def _follow(self, path: str) -> None:
        """Shows where the browser already is, and corrects its address if that leads elsewhere."""
        if (shown := await self._show(path)) != path:
            self._push(f"{shown}?replace")

    async def _show(self, path: str) -> str:
        self.path, self.panel = await self._arrive(path), None
        self._refresh()
        return self.path

    def _push(self, route: str) -> None:
        if route != (self._echoes[-1] if self._echoes else self._page.route):
            self._echoes.append(route)
            self._page.navigate(route)
