"""The app as someone installs it, away from the checkout."""

from .browser.driver import Server
from .helpers import ROOT
from .raw_client import RawClient
from .test_command_line import fetch


def test_an_installed_wheel_serves_the_app_with_its_assets(installed, tmp_path):
    server = Server(tmp_path, command=[installed], cwd=tmp_path)
    try:
        assert (
            fetch(server.url + "icons/icon-192.png")[2] == (ROOT / "assets/icons/icon-192.png").read_bytes()
        )
        assert b"Devanagari" in fetch(server.url + "assets/FontManifest.json")[2]
        with RawClient(server.url) as client:
            client.wait_for(b"New match")
    finally:
        server.kill()
