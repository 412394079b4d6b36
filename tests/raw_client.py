"""A client that speaks Flet's protocol with no browser, and so heeds no hidden or disabled button."""

from functools import partial

import msgpack
from websockets.sync.client import connect

from .pages import note_button

REGISTER, PATCH, EVENT, UPDATE, INVOKE = 1, 2, 3, 4, 5


class RawClient:
    def __init__(self, url, route="/"):
        self._socket = connect(
            url.replace("http", "ws", 1) + "ws",
            proxy=None,
            max_size=None,
            max_queue=None,
            legacy=True,
        )
        self.received = b""
        self.buttons = {}
        """Control ids by Semantics identifier."""
        self.send(
            REGISTER,
            {
                "session_id": "",
                "page_name": "",
                "page": {"route": route, "width": 390, "height": 844, "web": True},
            },
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._socket.close()

    def send(self, action, body):
        self._socket.send(b"\0" + msgpack.packb([action, body]))

    def announce(self, size):
        """Sends the header of a message of this size, and none of the message."""
        self._socket.socket.sendall(b"\x82\xff" + size.to_bytes(8) + bytes(4))

    def click(self, id):
        self.send(EVENT, {"target": self.buttons[id], "name": "click", "data": None})

    def go(self, route):
        self.send(EVENT, {"target": 1, "name": "route_change", "data": {"route": route}})

    def wait_for(self, text, frames=60):
        """Reads until a message holds `text`. Anything that the app asks of the device gets None for an answer."""
        for _ in range(frames):
            frame = self._socket.recv(timeout=15)
            if frame[0]:
                continue
            self.received += frame
            action, body = msgpack.unpackb(
                frame[1:], strict_map_key=False, object_hook=partial(note_button, self.buttons)
            )
            if action == INVOKE:
                self.send(
                    INVOKE,
                    {
                        "control_id": body["control_id"],
                        "call_id": body["call_id"],
                        "result": None,
                        "error": None,
                    },
                )
                if body["name"] == "push_route":
                    self.go(body["args"]["route"])  # as a browser does once it has moved
            if text in frame:
                return
        raise AssertionError(f"never received {text!r}")
