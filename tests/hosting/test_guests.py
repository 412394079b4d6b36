"""A shared table, tried with a client that heeds no hidden button."""

import json
import re
from contextlib import ExitStack

import ifaddr
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from scorekeeper.hosting.server.addresses import own_addresses
from scorekeeper.hosting.server.web_app import MAX_GUESTS
from scorekeeper.library.guest_links import Links
from scorekeeper.model.problems import Refused
from scorekeeper.play import access, commands, counter
from scorekeeper.play.access import Actor, AlreadyRecorded, Role
from scorekeeper.play.live import Request, Travel
from scorekeeper.scoring import CLASSIC
from tests.browser.driver import Server
from tests.cli.test_command_line import fetch, scorekeeper
from tests.helpers import EW, FRIENDS, NORTH, NS, do, new_match, seating, unsaved_match, won
from tests.raw_client import EVENT, RawClient

HOST, SCORER = Actor(device="1", name="Imran"), Actor(Role.SCORER, "m", device="2", name="Meera")


def submit(live, actor, command):
    live.submit(Request(live.id, live.stored.revision, command, actor))


@pytest.mark.parametrize(
    "actor", [Actor(Role.WATCHER, "m"), Actor(Role.SCORER, "another"), Actor(Role.SCORER)]
)
def test_the_gate_lets_no_change_through_from_a_watcher_or_another_table(actor):
    live = unsaved_match(CLASSIC, won(NS), won(NS), Travel.UNDO)
    before = live.stored
    for command in (
        commands.record_deal(NS),
        commands.delete(before.match.entries[0]),
        *Travel,
        counter.switch(True),
    ):
        with pytest.raises(Refused, match="only watch"):
            submit(live, actor, command)
    assert live.stored is before


def test_a_scorer_cannot_rename_a_player_nor_undo_a_renaming():
    rename = commands.rename(NORTH, FRIENDS.north)
    live = unsaved_match(CLASSIC, rename)
    for command in (rename, Travel.UNDO, commands.rescore(CLASSIC)):
        with pytest.raises(Refused, match="Only the host"):
            submit(live, SCORER, command)


def test_two_scorers_within_a_few_seconds_record_one_deal(monkeypatch):
    live = unsaved_match()
    submit(live, HOST, commands.record_deal(NS))
    with pytest.raises(AlreadyRecorded) as clash:
        submit(live, SCORER, commands.record_deal(EW))
    assert (clash.value.by, clash.value.recorded.winner, clash.value.tapped.winner) == ("Imran", NS, EW)
    submit(live, HOST, commands.record_deal(NS))  # one scorer catching up is no clash
    monkeypatch.setattr(access, "SAME_DEAL_SECONDS", 0)
    submit(live, SCORER, commands.record_deal(EW))
    assert [change.by for change in live.stored.undo] == ["Imran", "Imran", "Meera"]


def test_two_undos_or_tricks_at_once_count_once_and_an_undone_deal_can_be_put_right():
    live = unsaved_match()
    for _ in range(2):
        submit(live, HOST, commands.record_deal(NS))
    submit(live, HOST, Travel.UNDO)
    with pytest.raises(Refused, match="same moment"):
        submit(live, SCORER, Travel.UNDO)
    submit(live, SCORER, commands.record_deal(EW))
    with pytest.raises(Refused, match="same moment"):  # it would become the first trick of the next deal
        submit(live, HOST, counter.trick(live.position, NORTH))
    submit(live, SCORER, counter.trick(live.position, NORTH))
    with pytest.raises(Refused, match="same moment"):
        submit(live, HOST, counter.trick(live.position, NORTH))
    assert (live.standing.deals, live.stored.extras.in_play.trick_winners) == (2, (NORTH,))


def test_links_survive_a_restart_follow_a_rematch_and_can_be_renewed(library, run):
    before = run(Links.open(library))
    old = before.of("first")
    links = run(Links.open(library))
    assert (links.actor(before.host), links.actor(old.scorer)) == (Actor(), Actor(Role.SCORER, "first"))
    links.follow("first", "rematch")
    links.renew("rematch", Role.SCORER)
    assert (links.actor(old.watcher), links.actor(old.scorer)) == (Actor(Role.WATCHER, "rematch"), None)
    assert links.of("unrelated").watcher != old.watcher
    assert [links.actor(guess) for guess in ("", old.watcher[:-1], "नमस्ते")] == [None] * 3


def test_the_wifi_address_comes_before_virtual_ones():
    named = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "eth1": "169.254.3.4",
        "eth0": "10.0.0.7",
        "wlan0": "192.168.1.5",
    }
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in named.items()]
    assert own_addresses(adapters) == ["192.168.1.5", "10.0.0.7", "172.17.0.1"]


def test_host_without_share_is_refused(tmp_path):
    assert "--host needs --share" in scorekeeper("--host", "127.0.0.1", "--data-dir", tmp_path)[2]


@pytest.fixture
def live(library, run, tmp_path):
    """A shared server with an earlier match of other players, and its watcher's and scorer's links."""
    private = do(run(library.start(new_match(seated=seating("Secret")))), won(NS))
    do(run(library.start(new_match(seated=FRIENDS))), won(NS))
    server = Server(tmp_path, "--share", "--host", "127.0.0.1")
    (links,) = json.loads((tmp_path / "links.json").read_text())["scorekeeper"]["1"]["matches"]
    yield server, {role: f"{server.origin}/{links[role]}/" for role in ("watcher", "scorer")}, private.id
    server.kill()
    assert server.errors == ""


def test_the_command_prints_the_hosts_link_and_the_watchers_code(live):
    server, links, _ = live
    assert re.findall(r"http://\S+", server.said) == [server.url, links["watcher"]]
    assert server.said.count("█") > 100


def test_without_a_link_there_is_nothing_even_on_loopback(live):
    server, links, private = live
    for path in ("", "main.dart.js", "health", f"match/{private}", "0" * 32 + "/", "icons/icon.svg"):
        assert fetch(f"{server.origin}/{path}")[0] == 403
    with pytest.raises(InvalidStatus, match="403"):
        RawClient(server.origin + "/")
    assert fetch(links["watcher"])[0] == 200


@pytest.mark.parametrize("role", ["watcher", "scorer"])
def test_no_route_leads_a_guest_out_of_the_match(live, role):
    server, links, private = live
    for route in (f"/match/{private}", f"/match/{private}/sheet", "/matches", "/records", "/backup", "/new"):
        with RawClient(links[role], route) as guest:
            guest.wait_for(b"Asha")
            assert b"Secret" not in guest.received
            assert not {"export", "start", "match-1", "player-1", "invite"} & set(guest.buttons)
    with RawClient(server.url, f"/match/{private}") as host:
        host.wait_for(b"Secret")


def test_a_watcher_who_taps_every_control_changes_nothing(live):
    server, links, _ = live
    before = {path: path.read_bytes() for path in server.data_dir.glob("*.json")}
    with RawClient(server.url) as host:
        host.wait_for(b"win-ns")
        for route, landmark in (("/", b"score-ns"), ("/match/any/sheet", b"entry-1")):
            with RawClient(links["watcher"], route) as watcher:
                watcher.wait_for(landmark)
                own = {
                    id: n
                    for id, n in watcher.buttons.items()
                    if id not in ("sheet", "menu", "my-seat", "board", "back")
                }
                for target in (*host.buttons.values(), *own.values()):
                    watcher.send(EVENT, {"target": target, "name": "click", "data": None})
                watcher.go("/match/any/rules")
                watcher.wait_for(b"book-scoring")
    assert {path: path.read_bytes() for path in server.data_dir.glob("*.json")} == before


def test_past_the_cap_a_guest_is_told_and_the_host_still_gets_in(live):
    server, links, _ = live
    with ExitStack() as stack:
        for _ in range(MAX_GUESTS):
            stack.enter_context(RawClient(links["watcher"])).wait_for(b"score-ns")
        with pytest.raises(ConnectionClosed, match=r"1013.*all the connections"):
            stack.enter_context(RawClient(links["watcher"])).wait_for(b"score-ns")
        stack.enter_context(RawClient(server.url)).wait_for(b"win-ns")


def test_a_scorer_in_an_old_match_does_not_move_the_hosts_running_one(library, run):
    old, new = (run(library.start(new_match())) for _ in range(2))
    submit(old, Actor(Role.SCORER, old.id), commands.record_deal(NS))
    assert library.home.running == new.id
