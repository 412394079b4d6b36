"""What was tapped on the plain door of a first visit (assets/shell/door.js) is carried out here."""

from __future__ import annotations

from typing import Any

from ...wording.translator import LANGUAGES
from .. import routes
from ..app import App


class PlainDoor:
    def __init__(self, app: App) -> None:
        self._app = app
        self._entered = False
        self._running: str | None = None
        app.ui.shell.on("door", lambda asked: app.ui.spawn(self._enter(asked)))

    async def _enter(self, asked: dict[str, Any]) -> None:
        app, language = self._app, asked["language"]
        await app.ui.attempt(
            lambda: routes.enter(app, asked["way"], language if language in LANGUAGES else None)
        )
        self._entered = True
        app.ui.refresh()

    def drawn(self) -> None:
        """The page gives way once the wish is on screen behind it. Its door is not shown after a match is played."""
        ui, running = self._app.ui, self._app.library.home.running
        if self._entered and not ui.outdated:
            self._entered = False
            ui.shell.tell("entered")
        if running and running != self._running:
            self._running = running
            ui.shell.tell("running", running)
