"""An enum's string means what its member does."""

from dataclasses import replace

import pytest

from scorekeeper.scoring import (
    CLASSIC,
    PRESETS,
    Adjust,
    Deal,
    Direction,
    Match,
    Result,
    SetDealer,
    count_tricks,
    replay,
    score_deal,
)
from tests.helpers import EAST, EW, NORTH, WEST

POINTS = PRESETS["points"]


def test_score_deal_takes_strings():
    assert score_deal(POINTS, "east", "ew", "first_seven") == score_deal(POINTS, EAST, EW, Result.FIRST_SEVEN)
    assert score_deal(POINTS, EAST, "ew", "win").scored == 2


def test_rules_entries_and_tricks_take_strings():
    rules = replace(POINTS, direction="clockwise", rotation="every_deal")
    entries = (Adjust(run=("ew", 6)), SetDealer("west"), Deal("ew", "win"))
    standing = replay(Match(first_dealer="east", rules=rules, entries=entries)).standing
    assert (standing.score.ew, standing.dealer, WEST.next("clockwise")) == (4, NORTH, NORTH)
    assert rules.direction is Direction.CLOCKWISE
    assert count_tricks(CLASSIC, ["north"] * 7).result is Result.FIRST_SEVEN


def test_an_unknown_word_is_refused():
    with pytest.raises(ValueError, match="us"):
        score_deal(POINTS, EAST, "us", Result.WIN)
