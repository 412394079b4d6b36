"""The app, served from a computer."""

from __future__ import annotations

import asyncio
import os
import socket
import threading
import webbrowser
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

import uvicorn
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route, WebSocketRoute
from starlette.types import ASGIApp
from starlette.websockets import WebSocket

from ..storage.text import MAX_BYTES
from ..table.library import Library
from ..ui.root import show
from .client import client_files, index_html
from .data_dir import locked_folder
from .failure import Failure
from .guard import LOOPBACK, OwnOriginOnly
from .socket_page import SocketPage
from .static import StaticSite

DEFAULT_PORT = 8552


def serve(data_dir: Path, port: int | None, open_browser: bool) -> None:
    with locked_folder(data_dir) as folder, _listen("127.0.0.1", port) as listener:

        async def run() -> None:
            with closing(await Library.open(folder)) as library:
                app = web_app(library)
                url = f"http://127.0.0.1:{listener.getsockname()[1]}/"
                print(
                    f"Court Piece is at {url}\nMatches are kept in {data_dir}\nPress Ctrl+C to stop.",
                    flush=True,
                )
                if open_browser:
                    threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
                await _run(app, listener)

        with suppress(KeyboardInterrupt):
            asyncio.run(run())


def web_app(library: Library) -> ASGIApp:
    site = StaticSite(
        client_files() | {"index.html": index_html("/", ("shell.js", "history.js", "served.js"))}
    )

    async def page(websocket: WebSocket) -> None:
        await websocket.accept()
        await SocketPage(websocket, partial(show, library=library)).run()

    async def health(request: Request) -> Response:
        return Response(status_code=204, headers={"Cache-Control": "no-store"})

    routes = [WebSocketRoute("/ws", page), Route("/health", health), Route("/{path:path}", site.respond)]
    return OwnOriginOnly(Starlette(routes=routes), LOOPBACK)


def _listen(host: str, port: int | None) -> socket.socket:
    """With no port given, takes the usual one, so that open pages find a restarted server; failing that, any."""
    try:
        listener = socket.create_server((host, DEFAULT_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return _listen(host, 0)
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else error
        raise Failure(f"can't listen on {host} port {port}: {cause}") from None
    # Sockets accepted from it inherit this. Without it each small frame waits 40 ms for the one before.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


async def _run(app: ASGIApp, listener: socket.socket) -> None:
    config = uvicorn.Config(
        app,
        lifespan="off",
        log_level="warning",
        proxy_headers=False,
        ws_max_size=MAX_BYTES + 2**20,  # a file to import comes over the socket
        ws_ping_interval=10,
        ws_ping_timeout=10,
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=1,
    )
    await uvicorn.Server(config).serve([listener])
