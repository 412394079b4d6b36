from datetime import datetime

import pytest

from scorekeeper.scoring import Deal, Result, replay
from scorekeeper.wording import words
from scorekeeper.wording.entry_words import detail
from scorekeeper.wording.names import Names
from scorekeeper.wording.translator import Translator
from tests.helpers import NS, new_match, seating


@pytest.mark.parametrize(
    ("language", "day"), [("en", "5 Sep 2025"), ("hi", "5 सितंबर 2025"), ("ur", "5 ستمبر 2025")]
)
def test_a_date_has_its_languages_month(language, day):
    assert words.date(Translator(language), datetime(2025, 9, 5, 12)) == day


def test_in_urdu_the_court_is_not_won_by_those_who_revoked():
    seated = seating("آشا", "میرا", "عمران", "بلال")
    (step,) = replay(new_match(seated=seated, entries=(Deal(NS, Result.REVOKE),))).steps
    worth, revoke = detail(Names(Translator("ur"), seated), step).split(" · ")
    assert worth == "کوٹ جیتا" and "بلال" in revoke
