"""A watcher's page changes nothing, whatever buttons it has."""

from dataclasses import replace

import pytest

from scorekeeper.library.guest_links import Links
from scorekeeper.play.access import Role

NAMES = ("Asha", "Meera", "Imran", "Bilal")


def files(computer):
    return {path: path.read_bytes() for path in computer.folder.glob("*.json")}


@pytest.fixture
def host(sharing):
    host = sharing.open()
    host.start(names=NAMES)
    host.tap("win-ns")
    sharing.wait(10)
    return host


@pytest.mark.parametrize("screen", ["", "/sheet", "/summary", "/board"])
def test_a_watcher_who_taps_every_control_changes_nothing(sharing, host, screen):
    route = f"/match/{sharing.library.home.running}{screen}"
    watcher = sharing.open(route, link=host.invite("watcher"))
    before, buttons = files(sharing), [id for id in watcher.ids if watcher.enabled(id)]
    assert buttons
    for id in buttons:
        watcher.open(route)
        watcher.tap(id)
    assert files(sharing) == before


@pytest.mark.parametrize("button", ["win-ns", "first-seven-ew", "undo"])
def test_a_live_button_on_a_watchers_page_is_stopped_at_the_gate(sharing, host, button, monkeypatch):
    """The page is drawn for a scorer, whose link then only watches: the tap reaches its handler."""
    guest = sharing.open(link=host.invite("scorer"))
    before, actor = files(sharing), Links.actor

    def demoted(links, secret):
        found = actor(links, secret)
        return replace(found, role=Role.WATCHER) if found.role is Role.SCORER else found

    monkeypatch.setattr(Links, "actor", demoted)
    guest.tap(button)
    guest.sees("notice", "only watch")
    assert files(sharing) == before
