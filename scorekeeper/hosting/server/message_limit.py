"""A limit on the size of a message, for each socket. Uvicorn has only one for them all."""

from __future__ import annotations

from functools import partial

from starlette.websockets import WebSocket
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.http11 import Request

from ...model.limits import MAX_BYTES

SMALL = 64 * 2**10
"""What every socket starts with. A longer message is refused by its header, before it is read."""
_SET_LIMIT = "scorekeeper.set_limit"


class LimitedSocket(WebSocketsSansIOProtocol):
    def handle_connect(self, event: Request) -> None:
        self.app_state = {**self.app_state, _SET_LIMIT: partial(setattr, self.conn, "max_message_size")}
        super().handle_connect(event)


def allow_files(socket: WebSocket) -> None:
    """A file to import comes over the socket. This holds from its second message on."""
    socket.scope["state"][_SET_LIMIT](MAX_BYTES + 2**20)
