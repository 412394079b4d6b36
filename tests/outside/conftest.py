import pytest

from tests.browser.offline import Host

from .webdriver import screen


@pytest.fixture(scope="package")
def display():
    with screen() as name:
        yield name


@pytest.fixture
def host(site):
    host = Host(site)
    yield host
    host.stop()
