"""A host in English, a scorer in Hindi and a watcher in Urdu, at one table."""

import pytest

from scorekeeper.wording.translator import Translator

HINDI, URDU = Translator("hi"), Translator("ur")


@pytest.fixture
def everyone(sharing):
    host = sharing.open()
    host.start(names=("Asha", "मीरा", "عمران", "Bilal"))
    scorer = sharing.open(link=host.invite("scorer"), language="hi")
    return host, scorer, sharing.open(link=host.invite("watcher"), language="ur")


def test_a_court_is_seen_by_all_and_signed(everyone):
    host, scorer, watcher = everyone
    scorer.sees("title", HINDI("Deal {n}", n=1))
    watcher.sees("title", URDU("Deal {n}", n=1))
    for id in ("win-ns", "first-seven-ew", "undo"):
        watcher.lacks(id)

    scorer.tap("menu", "pick-seat", "me-east", "first-seven-ns")
    watcher.cheered(URDU("Court!"))
    for page in everyone:
        page.sees_score(1, 0)
    host.sees("last-change", "(by मीरा)")
    watcher.tap("my-seat", "me-west")
    watcher.sees("dealer", URDU("You deal"))


def test_two_taps_at_once_count_once_whether_they_agree_or_not(sharing, everyone):
    host, scorer, _ = everyone
    for theirs, told, deal in (("win-ns", "so it counts once", 2), ("win-ew", "You disagree!", 3)):
        sharing.wait(5)
        scorer.tap("win-ns")
        host.sees("title", f"Deal {deal}")
        host.tap(theirs, after=0)
        host.sees("notice", told)
    host.tap("dismiss")
    host.sees("run-ns", "2 in a row")


def test_the_same_links_work_after_a_restart_and_follow_the_table_into_its_rematch(sharing, everyone):
    host, scorer, watcher = everyone
    host.tap("first-seven-ns", "first-seven-ew")
    sharing.restart()
    for page in everyone:
        page.sees_score(1, 1)
    watcher.tap("board")
    host.tap("menu", "end")
    watcher.sees("winner", URDU("A tie"))
    host.tap("rematch")
    scorer.sees_score(0, 0)
    scorer.tap("first-seven-ew")
    watcher.sees_score(0, 1)
    watcher.lacks("seat-west")  # still the scoreboard
