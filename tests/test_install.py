"""The app as someone installs it, away from the checkout."""

import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from .browser.driver import Server
from .helpers import ROOT
from .raw_client import RawClient
from .test_command_line import fetch


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """The `scorekeeper` command of a wheel, in an environment that borrows this one's other packages."""
    place = tmp_path_factory.mktemp("installed")
    subprocess.run(
        [sys.executable, "-m", "build", "--no-isolation", "--outdir", place, ROOT],
        check=True,
        capture_output=True,
    )
    venv.create(place / "env")
    paths = sysconfig.get_paths("venv", vars={"base": str(place / "env")})
    python, (wheel,) = Path(paths["scripts"], "python"), place.glob("*.whl")
    subprocess.run(
        [sys.executable, "-m", "pip", "--python", python, "install", "--no-deps", "--no-index", wheel],
        check=True,
        capture_output=True,
    )
    Path(paths["purelib"], "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    return Path(paths["scripts"], "scorekeeper")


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
