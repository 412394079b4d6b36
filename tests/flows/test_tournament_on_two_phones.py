"""A tournament that went on on two phones, and is brought together again."""

import pytest

from tests.organiser import playing, set_up, type_result

from .passing import stored


def carry(source, target):
    route = source.route
    source.open("/backup")
    target.open("/backup")
    target.pick("import", source.download("export"))
    source.open(route)
    target.open(route)


@pytest.fixture
def phones(phone):
    one, other = phone("one"), phone("other")
    set_up(one, 4, "format-knockout")
    carry(one, other)
    return one, other


@pytest.mark.parametrize(("choice", "winners"), [(1, "Kings"), (2, "Aces")])
def test_two_results_for_one_match_are_asked_about_on_both(phones, choice, winners):
    one, other = phones
    type_result(one, "Kings", "Aces")
    type_result(other, "Aces", "Kings", 1)
    carry(other, one)
    carry(one, other)
    for page in phones:
        page.sees("disputed-1", "Kings v Aces · Semi-final")
        assert (page.text("right-1-1"), page.text("right-1-2")) == ("Kings 2–0 Aces", "Kings 1–2 Aces")
    one.tap(f"right-1-{choice}", *["confirm"] * (choice == 1), "undo")
    one.sees("right-1-1", "Kings 2–0 Aces")
    one.tap("redo")
    carry(one, other)
    for page in phones:
        page.lacks("disputed-1")
        page.sees("next-1", f"Winner of table 1 v {winners}")


def test_a_walkover_from_the_other_phone_does_not_undo_a_final_unasked(phones):
    one, other = phones
    for two in (("Lions", "Room 14"), ("Kings", "Aces"), ("Kings", "Lions")):
        type_result(one, *two)
    other.tap("table-2", "absent-ns")
    carry(other, one)
    one.sees("right-1-2", "Aces beat Kings by walkover")
    one.tap("right-1-1", "confirm")
    one.sees("champions", "Kings")


def test_the_same_result_typed_on_both_is_one_match(phones):
    one, other = phones
    type_result(one, "Kings", "Aces")
    type_result(other, "Lions", "Room 14")
    type_result(other, "Kings", "Aces")
    carry(other, one)
    one.lacks("disputed-1")
    assert (list(playing(one).values()), len(stored(one))) == ([("Lions", "Kings")], 2)


def test_a_walkover_that_is_corrected_on_one_phone_is_no_dispute(phones):
    one, _ = phones
    one.tap("table-2", "absent-ew", "result-1", "correct", "won-ns-1")
    one.sees("result-1", "Kings won 2 1 Aces")
    one.lacks("disputed-1")
