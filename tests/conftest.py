import asyncio

import pytest
from hypothesis import settings

from scorekeeper.storage.disk import DiskFolder
from scorekeeper.table.library import Library

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=80)
settings.load_profile("seeded")


@pytest.fixture
def run():
    """Runs coroutines to the end, all on one event loop."""
    loop = asyncio.new_event_loop()
    yield loop.run_until_complete
    loop.close()


@pytest.fixture
def library(tmp_path, run):
    return run(Library.open(DiskFolder(tmp_path)))
