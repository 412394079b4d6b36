import pytest

from scorekeeper.gatherings.lists import Pair, read_pair, read_pairs, read_people, repeated
from tests.helpers import DATA


def test_a_list_from_a_chat_holds_five_pairs():
    assert read_pairs((DATA / "pairs.txt").read_text(encoding="utf-8")) == [
        Pair("Lions", ("Asha", "Imran")),
        Pair("", ("Meena", "Bilal")),
        Pair("Kings"),
        Pair("", ("Zoya", "Tariq")),
        Pair("", ("Nani", "Chacha Rafiq")),
    ]


@pytest.mark.parametrize(
    "join", [" & ", "&", " and ", " AND ", " + ", "/", ", ", "\t", " और ", " اور ", "، "]
)
def test_two_names_are_joined_in_any_usual_way(join):
    assert read_pair(f"Anand{join}Sandy") == Pair("", ("Anand", "Sandy"))


@pytest.mark.parametrize(
    "line", ["Lions: A & B", "Lions\tA\tB", "Lions\tA & B", "1\tLions\tA\tB\t", "• 1) Lions :A,B"]
)
def test_a_team_name_comes_first(line):
    assert read_pairs(line) == [Pair("Lions", ("A", "B"))]


def test_a_line_that_is_no_pair_is_kept_to_be_mended():
    assert [(pair.name, pair.whole) for pair in read_pairs("A & B & C\nLions: A\nRoom 14\n7 Stars\n4.")] == [
        ("A & B & C", False),
        ("Lions", False),
        ("Room 14", True),
        ("7 Stars", True),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Asha\nChacha Rafiq\nZoya",
        "\ufeff*Tonight:*\r\n\r\n1. \u2060Asha \r\n2)Chacha   Rafiq\r\n३ - Zoya\r\n4.\r\n",
        "- Asha\n* Chacha\xa0Rafiq\n•Zoya",
        "1 Asha\n2 Chacha Rafiq\n3 Zoya",
        "1️⃣ Asha\n(2) Chacha Rafiq\n#3 Zoya",
        "Coming: Asha, Chacha Rafiq and Zoya",
    ],
)
def test_people_read_as_the_clean_list(text):
    assert read_people(text) == ["Asha", "Chacha Rafiq", "Zoya"]


def test_a_name_that_stands_twice_is_pointed_out_once():
    assert repeated(["Asha", "Zoya", "ASHA", "asha", "Nani"]) == ["Asha"]
