import pytest
from playwright.sync_api import sync_playwright

from .driver import LEAN_CHROMIUM, PHONE, Phone, Server
from .offline import Host, Profile

# Every frame of an animation costs processor time.
STILL_PHONE = {"viewport": PHONE, "reduced_motion": "reduce"}


@pytest.fixture(scope="package")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="package")
def browser(playwright):
    return playwright.chromium.launch(**LEAN_CHROMIUM)


@pytest.fixture
def serve(tmp_path):
    """Starts servers. Whatever one logs fails the test: the semantics tree can hide a crashed screen."""
    servers = []

    def start(*flags, **options):
        servers.append(Server(tmp_path / "data", *flags, **options))
        return servers[-1]

    yield start
    for server in servers:
        server.kill()
    assert [server.errors for server in servers if server.errors] == []


@pytest.fixture
def server(serve):
    return serve()


@pytest.fixture
def open_phone(browser):
    """Opens phones. A page error, or a request to any other host, fails the test."""
    phones = []

    def open(url, **options):
        phone = Phone(browser.new_context(**STILL_PHONE | options).new_page())
        phones.append((phone, "/".join(url.split("/")[:3])))
        phone.open(url)
        return phone

    yield open
    for phone, _ in phones:
        phone.page.context.close()
    for phone, origin in phones:
        assert phone.errors == []
        assert [
            url for url in phone.requests if not url.removeprefix("blob:").startswith((origin, "data:"))
        ] == []


@pytest.fixture
def phone(server, open_phone):
    return open_phone(server.url)


@pytest.fixture
def host(site):
    host = Host(site)
    yield host
    host.stop()


@pytest.fixture
def profile(playwright, host, tmp_path, request):
    chromium = {} if request.node.get_closest_marker("webgl") else LEAN_CHROMIUM
    profile = Profile(playwright, tmp_path / "profile", **chromium, **STILL_PHONE)
    yield profile
    profile.close()
    for phone in profile.phones:
        assert phone.errors == []
        assert [
            url for url in phone.requests if f":{host.port}/" not in url and not url.startswith("data:")
        ] == []
