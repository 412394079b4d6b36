import json
import sys

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from tests.browser.driver import Server
from tests.helpers import DATA, ROOT
from tests.kill import kill_repeatedly

from .running import fetch, scorekeeper

EXAMPLE = DATA / "example.json"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("data"), command=(sys.executable, ROOT / "main.py"))
    yield server
    server.kill()


def test_score_prints_the_standing():
    code, out, _ = scorekeeper("score", EXAMPLE)
    assert code == 0
    assert "North & South won" in out
    assert "North & South 6, East & West 3" in out


def test_score_reads_standard_input_and_prints_json():
    _, out, _ = scorekeeper("score", "-", "--json", stdin=EXAMPLE.read_bytes())
    assert json.loads(out) == [
        {
            "score": {"ns": 6, "ew": 3},
            "run": {"ns": 1, "ew": 0},
            "deals_won": {"ns": 2, "ew": 1},
            "court_deals": {"ns": 1, "ew": 0},
            "goon_courts": {"ns": 0, "ew": 0},
            "bavneys": {"ns": 0, "ew": 0},
            "dealer": "west",
            "caller": "south",
            "finished": True,
            "winner": "ns",
            "uncounted": 0,
            "unit": "points",
        }
    ]


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        ("-", 'match 1: entry 5: seat: "left" is not one of'),
        ("nowhere.json", "No such file"),
        (DATA, "directory"),
    ],
)
def test_bad_input_gives_one_line_and_a_failure(file, cause):
    code, out, err = scorekeeper("score", file, stdin=EXAMPLE.read_bytes().replace(b"west", b"left"))
    assert (code, out, err.count("\n")) == (1, "", 1)
    assert cause in err


def test_no_acknowledged_deal_is_lost_over_repeated_kills(tmp_path):
    acknowledged, lost, damaged = kill_repeatedly(tmp_path, 25)
    assert acknowledged >= 25
    assert (lost, damaged) == (0, 0)


def test_a_second_server_on_the_same_folder_says_so(server):
    code, _, err = scorekeeper("--data-dir", server.data_dir, "--no-browser", "--port", 0)
    assert code == 1
    assert f"another scorekeeper is using {server.data_dir}" in err


def test_a_port_in_use_is_said(server, tmp_path):
    code, _, err = scorekeeper("--data-dir", tmp_path, "--no-browser", "--port", server.port)
    assert (code, err.count("\n")) == (1, 1)
    assert f"port {server.port}: another program is using that port" in err


@pytest.mark.parametrize(
    "headers", [{"Host": "evil.test"}, {"Origin": "http://evil.test"}, {"Origin": "null"}]
)
def test_a_foreign_host_or_origin_is_refused(server, headers):
    assert fetch(server.url)[0] == 200
    assert fetch(server.url, **headers)[0] == 403


def test_a_socket_from_a_foreign_origin_is_refused(server):
    url = f"ws://127.0.0.1:{server.port}/ws"
    with connect(url, origin=server.origin, proxy=None) as own:
        assert own.recv(timeout=10) == b"\2"
    for origin in ("http://evil.test", "http://127.0.0.1:1"):
        with pytest.raises(InvalidStatus, match="403"):
            connect(url, origin=origin, proxy=None)


def test_files_come_compressed_and_only_once(server):
    _, headers, body = fetch(server.url + "main.dart.js", **{"Accept-Encoding": "gzip"})
    assert body.startswith(b"\x1f\x8b")
    assert fetch(server.url + "main.dart.js", **{"If-None-Match": headers["ETag"]})[0] == 304
    assert fetch(server.url + "../pyproject.toml")[0] == 404


def test_a_running_server_can_be_exported_from_but_not_imported_into(server):
    assert json.loads(scorekeeper("export", "-", "--data-dir", server.data_dir)[1])["matches"] == []
    assert "another scorekeeper" in scorekeeper("import", EXAMPLE, "--data-dir", server.data_dir)[2]
