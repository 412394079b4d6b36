"""The real relay, on loopback."""

import subprocess
from contextlib import ExitStack

from tools.outside import program

from .webdriver import running, until


class Ntfy:
    """The system chooses its port, which it keeps over restarts. It keeps messages in memory alone."""

    def __init__(self, folder):
        self._config, self._running, self.port = folder / "ntfy.yml", ExitStack(), 0
        self._config.write_text("web-root: disable\n")
        self.start()
        self.url = f"http://127.0.0.1:{self.port}/"

    def start(self):
        command = (
            program("ntfy"),
            "serve",
            "--config",
            self._config,
            "--listen-http",
            f"127.0.0.1:{self.port}",
        )
        process = self._running.enter_context(running(*command, env={}, stderr=subprocess.DEVNULL))
        listening = until(
            lambda: [c for c in process.net_connections() if c.status == "LISTEN"], lambda: "ntfy"
        )
        self.port = listening[0].laddr.port

    def stop(self):
        self._running.close()
