"""Keeps other web sites out: a page elsewhere can reach a port on this computer, but not under its true name."""

from __future__ import annotations

from collections.abc import Collection

from starlette.datastructures import Headers
from starlette.responses import PlainTextResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send

LOOPBACK = ("127.0.0.1", "localhost", "[::1]")


def host_name(host: str) -> str:
    """A Host header without its port."""
    name, colon, port = host.lower().rpartition(":")
    return name if colon and port.isdigit() else host.lower()


async def refuse(scope: Scope, receive: Receive, send: Send, response: Response) -> None:
    if scope["type"] == "websocket":
        await send({"type": "websocket.close"})  # before the handshake, this is a 403
    else:
        await response(scope, receive, send)


class OwnOriginOnly:
    def __init__(self, app: ASGIApp, hosts: Collection[str]) -> None:
        self._app = app
        self._hosts = hosts

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = Headers(scope=scope)
        host, origin = headers.get("host", "").lower(), headers.get("origin")
        if host_name(host) not in self._hosts:
            why = "this server does not answer to that host name"
        elif origin is not None and origin.lower() != f"http://{host}":
            why = "the request came from another site"
        else:
            await self._app(scope, receive, send)
            return
        await refuse(scope, receive, send, PlainTextResponse(f"Refused: {why}.", 403))
