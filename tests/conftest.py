import asyncio
import os
import subprocess
import sys
from contextlib import ExitStack

import pytest
from hypothesis import settings

from scorekeeper.hosting.bundle.build import build_site
from scorekeeper.library.library import Library
from scorekeeper.storage.disk import DiskFolder

from .helpers import ROOT, use_playwrights_node
from .installing import install
from .pages import Computer, Stage

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=80)
settings.load_profile("seeded")
use_playwrights_node()


@pytest.fixture
def run():
    """Runs coroutines to the end, all on one event loop."""
    loop = asyncio.new_event_loop()
    yield loop.run_until_complete
    loop.close()


@pytest.fixture
def library(tmp_path, run):
    return run(Library.open(DiskFolder(tmp_path)))


@pytest.fixture
def open_computer(tmp_path):
    """Starts computers for pages with no browser, each on the folder of that name: see pages.py."""
    with Stage() as stage, ExitStack() as running:

        def open(name, **options):
            computer = Computer(stage, tmp_path / name, **options)
            running.callback(computer.stop)
            return computer

        yield open


@pytest.fixture
def computer(open_computer):
    return open_computer("data")


@pytest.fixture
def sharing(open_computer):
    return open_computer("data", share=True)


@pytest.fixture
def page(computer):
    return computer.open()


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The offline site, precompiled."""
    folder, said = tmp_path_factory.mktemp("site"), []
    build_site(folder, said.append)
    assert len(said) == 1, said
    return folder


@pytest.fixture(scope="session")
def plain_site(installed, tmp_path_factory):
    """The offline site as an installed wheel builds it, on a computer with no Node."""
    folder = tmp_path_factory.mktemp("plain-site")
    environment = os.environ | {"PATH": str(installed.parent)}
    done = subprocess.run(
        [installed, "build-web", "."], cwd=folder, env=environment, capture_output=True, text=True, check=True
    )
    assert "Skipped precompiling: Node.js was not found" in done.stdout
    return folder


@pytest.fixture(scope="session")
def installed(tmp_path_factory):
    """The `scorekeeper` command of a built wheel."""
    place = tmp_path_factory.mktemp("installed")
    subprocess.run(
        [sys.executable, "-m", "build", "--no-isolation", "--outdir", place, ROOT],
        check=True,
        capture_output=True,
    )
    return install(*place.glob("*.whl"), place / "env")
