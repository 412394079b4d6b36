"""A shared table's links. Every URL starts with a secret, and without one nothing is served."""

from __future__ import annotations

import io
from contextlib import suppress

import segno
from starlette.types import ASGIApp, Receive, Scope, Send

from ...library.guest_links import Links
from ...library.library import Library
from ...model.problems import NotSaved, Problem
from ...ui.visit import Visit
from ...wording.translator import LANGUAGES, Translator
from .guard import refuse

_NO_LINK = Problem("This table opens only from a link. Ask the host for a new one.")


class Sharing:
    def __init__(self, library: Library, links: Links, origin: str) -> None:
        """`origin` is where other phones find this server."""
        self.links = links
        self._library, self._origin = library, origin
        self._printed = ""
        library.on_start = self._started

    def visit(self, secret: str) -> Visit:
        return Visit(self.links, secret, self._address, _qr_code)

    def print_watchers_link(self) -> None:
        url = self._address(self.links.of(self._library.home.running).watcher)
        if url != self._printed:
            self._printed = url
            print(f"Watchers scan this, or open {url}")
            segno.make(url).terminal(compact=True, border=2)
            print(flush=True)

    def _address(self, secret: str) -> str:
        return f"{self._origin}/{secret}/"

    def _started(self, match: str, rematch_of: str | None) -> None:
        with suppress(
            NotSaved, OSError
        ):  # the match has started, whatever becomes of its links or the terminal
            self.links.follow(rematch_of, match)
            self.print_watchers_link()


def _qr_code(url: str) -> bytes:
    png = io.BytesIO()
    segno.make(url).save(png, kind="png", scale=8, border=3)
    return png.getvalue()


class LinkOnly:
    """Takes the secret off the front of the path, and leaves it in the scope."""

    def __init__(self, app: ASGIApp, links: Links) -> None:
        self._app, self._links = app, links

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        secret, _, rest = scope["path"].removeprefix("/").partition("/")
        if self._links.actor(secret):
            await self._app({**scope, "path": f"/{rest}", "secret": secret}, receive, send)
        else:
            await refuse(
                scope, receive, send, "\n\n".join(Translator(code).problem(_NO_LINK) for code in LANGUAGES)
            )
