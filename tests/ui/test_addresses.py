import ast

import pytest

from scorekeeper.ui.addresses import Address, Place, locate, match_path, side_path
from tests.helpers import ROOT


@pytest.mark.parametrize(
    ("path", "address"),
    [
        ("/", Address(Place.HOME)),
        ("/new", Address(Place.NEW)),
        ("/no/such/page", Address(Place.NEW)),
        ("/match", Address(Place.MATCH)),
        ("/match/a-1", Address(Place.MATCH, "a-1")),
        ("/match/a-1/unknown/screen", Address(Place.MATCH, "a-1")),
        ("/match/a-1/sheet", Address(Place.SHEET, "a-1")),
        ("/match/a-1/rules", Address(Place.MATCH_RULES, "a-1")),
        ("/matches", Address(Place.HISTORY)),
        ("/matches/p", Address(Place.HISTORY, players=("p",))),
        ("/records", Address(Place.RECORDS)),
        (side_path(("p",)), Address(Place.PLAYER, players=("p",))),
        (side_path(("p", "q")), Address(Place.PLAYER, players=("p", "q"))),
        (match_path("m", Place.BOARD), Address(Place.BOARD, "m")),
    ],
)
def test_a_path_names_its_place(path, address):
    assert locate(path) == address


def test_only_the_routes_import_lazily():
    lazy = {
        path.parent.name
        for path in (ROOT / "scorekeeper" / "ui").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Import | ast.ImportFrom) and node.col_offset
    }
    assert lazy == {"routes"}
