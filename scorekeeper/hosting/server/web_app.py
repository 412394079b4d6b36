"""What the server answers: the client's files, a health check, and a page on each socket."""

from __future__ import annotations

import asyncio
from collections.abc import Collection

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route, WebSocketRoute
from starlette.types import ASGIApp
from starlette.websockets import WebSocket

from ...library.library import Library
from ...model.limits import MAX_BYTES
from ...play.access import Role
from ...ui.root import show
from ..client import client_files, index_html
from ..site import Site
from .guard import OwnOriginOnly
from .guests import Guests
from .link_only import behind_links
from .message_limit import allow_files
from .socket_page import SocketPage
from .static import StaticSite
from .turns import Turns

MAX_GUESTS = 64
MAX_HOST_PAGES = 16
"""Counted apart, so that guests can't crowd the host out."""
_TRY_AGAIN_LATER = 1013


def web_app(library: Library, hosts: Collection[str], guests: Guests | None, published: Site) -> ASGIApp:
    site = StaticSite(
        client_files(),
        index_html(
            (
                "line.js",
                "page.js",
                "shell.js",
                "history.js",
                "press.js",
                "taps.js",
                "files.js",
                "browser.js",
                "reader.js",
                "awake.js",
                "share.js",
                "sealed.js",
                "live.js",
                "served.js",
            ),
            MAX_BYTES,
            published,
        ),
    )
    connected, turns = {True: 0, False: 0}, Turns()

    async def page(websocket: WebSocket) -> None:
        visit = guests.visit(websocket.path_params["secret"]) if guests else None
        guest = visit is not None and visit.actor.role is not Role.HOST
        await websocket.accept()
        if connected[guest] >= (MAX_GUESTS if guest or not guests else MAX_HOST_PAGES):
            await websocket.close(_TRY_AGAIN_LATER, "This table has all the connections it can take.")
            return

        if not guest:
            allow_files(websocket)
        serving = asyncio.create_task(
            SocketPage(
                websocket, lambda page, shell: show(page, library, visit=visit, shell=shell), turns, guest
            ).run()
        )

        def drop_if_renewed() -> None:
            if visit and not visit.links.actor(visit.secret):
                serving.cancel()

        stop_listening = visit.links.listeners.add(drop_if_renewed) if visit else lambda: None
        connected[guest] += 1
        try:
            await asyncio.wait([serving])
        finally:
            connected[guest] -= 1
            stop_listening()

    async def health(request: Request) -> Response:
        return Response(status_code=204, headers={"Cache-Control": "no-store"})

    app: ASGIApp = Starlette(
        routes=[WebSocketRoute("/ws", page), Route("/health", health), Route("/{path:path}", site.respond)]
    )
    return OwnOriginOnly(behind_links(app, guests.links) if guests else app, hosts)
