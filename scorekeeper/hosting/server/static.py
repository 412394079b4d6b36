"""Serving the client's files, compressed and cached. Flet's own server does neither."""

from __future__ import annotations

import asyncio
import gzip
import hashlib
from pathlib import PurePosixPath

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import HTMLResponse, PlainTextResponse, Response

from ..client import Files, content

_TYPES = {
    ".js": "text/javascript",
    ".json": "application/json",
    ".wasm": "application/wasm",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
    ".otf": "font/otf",
}
_HEADERS = {
    "Cache-Control": "no-cache",
    "Vary": "Accept-Encoding",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
    "Referrer-Policy": "same-origin",
}


class StaticSite:
    def __init__(self, files: Files, index: str) -> None:
        self._files, self._index = files, index
        self._packed: dict[str, tuple[str, bytes]] = {}
        self._packing = asyncio.Lock()

    async def respond(self, request: Request) -> Response:
        name = request.path_params["path"]
        if name not in self._files:
            if "." in PurePosixPath(name).name and name != "index.html":
                return PlainTextResponse("Not found", 404)
            # A route of the app. At a shared table everything hangs under the link's secret.
            base = f"/{secret}/" if (secret := request.path_params.get("secret")) else "/"
            return HTMLResponse(
                self._index.replace('<base href="./">', f'<base href="{base}">'), headers=_HEADERS
            )
        if name not in self._packed:
            async with self._packing:
                if name not in self._packed:
                    self._packed[name] = await run_in_threadpool(self._pack, name)
                    self._files[name] = b""  # only the packed copy stays in memory
        tag, body = self._packed[name]
        headers = _HEADERS | {"ETag": tag}
        if request.headers.get("if-none-match") == tag:
            return Response(status_code=304, headers=headers)
        if "gzip" in request.headers.get("accept-encoding", ""):
            headers["Content-Encoding"] = "gzip"
        else:
            body = gzip.decompress(body)
        return Response(
            body, headers=headers, media_type=_TYPES.get(PurePosixPath(name).suffix, "text/plain")
        )

    def _pack(self, name: str) -> tuple[str, bytes]:
        data = content(self._files[name])
        return f'"{hashlib.sha256(data).hexdigest()[:16]}"', gzip.compress(data, 4)
