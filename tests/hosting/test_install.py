"""The app as someone installs it, away from the checkout."""

import pytest

from tests.browser.driver import Server
from tests.cli.running import fetch
from tests.helpers import ROOT
from tests.installing import install
from tests.raw_client import RawClient


@pytest.fixture(params=["a wheel", "a git URL"])
def command(request, tmp_path):
    if request.param == "a wheel":
        return request.getfixturevalue("installed")
    return install(f"git+{ROOT.as_uri()}", tmp_path / "env")


def test_once_installed_it_serves_the_app_with_its_assets(command, tmp_path):
    server = Server(tmp_path / "data", command=[command], cwd=tmp_path)
    try:
        assert (
            fetch(server.url + "icons/icon-192.png")[2] == (ROOT / "assets/icons/icon-192.png").read_bytes()
        )
        assert b"Devanagari" in fetch(server.url + "assets/FontManifest.json")[2]
        with RawClient(server.url) as client:
            client.wait_for(b"language-en")
    finally:
        server.kill()
