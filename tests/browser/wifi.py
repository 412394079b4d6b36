"""A relay on loopback that can go silent, as a phone's Wi-Fi does: nothing passes, and nothing is closed."""

import socket
import threading
from contextlib import suppress


class Wifi:
    def __init__(self, server_port):
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port, self._server_port = self._listener.getsockname()[1], server_port
        self._up, self._dead, self._sockets = True, set(), []
        threading.Thread(target=self._accept, daemon=True).start()

    def drop(self):
        self._up, self._dead = False, set(self._sockets)

    def restore(self):
        """Connections from before stay dead."""
        self._up = True

    def close(self):
        for each in (self._listener, *self._sockets):
            each.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                phone = self._listener.accept()[0]
                try:
                    server = socket.create_connection(("127.0.0.1", self._server_port))
                except OSError:
                    phone.close()
                    continue
                self._sockets += [phone, server]
                if not self._up:
                    self._dead |= {phone, server}
                for ends in ((phone, server), (server, phone)):
                    threading.Thread(target=self._pump, args=ends, daemon=True).start()

    def _pump(self, source, target):
        with suppress(OSError):
            while data := source.recv(65536):
                if source not in self._dead:
                    target.sendall(data)
        if source not in self._dead:
            with suppress(OSError):
                target.shutdown(socket.SHUT_RDWR)
