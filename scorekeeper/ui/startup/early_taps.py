"""Taps that the start-up picture took and stored (assets/shell/early.js) go through the gate here.

Each is a request whose id becomes a revision, so one that comes again after a kill is known, and counts once.
"""

from __future__ import annotations

import asyncio
from dataclasses import replace
from typing import Any

from ...model.problems import Problem
from ...play.command_format import read_request
from ...play.commands import Request
from ...play.live import LiveMatch
from .. import routes
from ..app import App
from .pictures import Pictures
from .plain_door import PlainDoor


def take_taps(app: App) -> None:
    """Has the page keep a picture of the table, and hand over what was tapped on it."""
    pictures = Pictures(app.ui, app.library, app.viewer)
    early, door = _EarlyTaps(app, pictures), PlainDoor(app)

    def drawn() -> None:
        early.drawn()
        door.drawn()
        pictures.keep_up()

    app.ui.after_draw = drawn
    app.ui.shell.on("early", lambda said: app.ui.spawn(early.take(said)))


class _EarlyTaps:
    def __init__(self, app: App, pictures: Pictures) -> None:
        self._app, self._pictures = app, pictures
        self._one_at_a_time = asyncio.Lock()
        self._seen: dict[str, str] = {}
        """By a tap's id, the revision that it left. The next tap names the id, even if nothing changed."""
        self._refused: list[str] = []
        self._answer: dict[str, Any] | None = None

    async def take(self, said: dict[str, Any]) -> None:
        """`said` holds every stored tap in order, and the key of any other control that was tapped."""
        ui = self._app.ui
        async with self._one_at_a_time:
            taps, refused = said["taps"], len(self._refused)
            for n, tap in enumerate(taps):
                if tap["request"]["id"] not in self._seen:
                    await self._pass(tap, later=taps[n + 1 :])
            if len(self._refused) > refused:
                ui.say("\n".join(self._refused), bad=True)
            elif said["opens"]:
                await ui.attempt(lambda: self._open(said["opens"]))
            self._answer = {"round": said["round"], "refused": bool(self._refused)}
            ui.refresh()

    def drawn(self) -> None:
        """The page gives way only once what it took is on the screen behind it."""
        if self._answer and not self._app.ui.outdated:
            self._app.ui.shell.tell("taken", self._answer)
            self._answer = None

    async def _pass(self, tap: dict[str, Any], later: list[dict[str, Any]]) -> None:
        id, t = tap["request"]["id"], self._app.ui.t
        self._seen[id] = id
        try:
            request = read_request(tap["request"])
            live = await self._app.library.live(request.match)
            if live is None:
                raise Problem("There is no such match on this device.")
            if not any(other["request"]["id"] in live.stored.revisions for other in later):
                self._submit(
                    live, replace(request, revision=self._seen.get(request.revision, request.revision))
                )
        except Problem as problem:
            self._refused.append(
                t("“{tap}” was not recorded. {cause}", tap=tap["noted"], cause=t.problem(problem))
            )

    def _submit(self, live: LiveMatch, request: Request) -> None:
        if change := live.admit(request):
            live.keep(change, self._pictures.take(change.after))
        elif request.id not in live.stored.revisions:
            self._seen[request.id] = request.revision

    async def _open(self, key: str) -> None:
        app = self._app
        if app.match:
            app.match.seen = app.match.stored.revision
            for tile in self._pictures.tiles(app.match.position, app.ui.device.size):
                if tile.key == key and tile.action is not None:
                    await routes.perform(app, tile.action)
