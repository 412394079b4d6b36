import pytest


@pytest.fixture
def counter(page):
    page.start()
    page.tap("menu", "count-tricks")
    return page


def test_four_seats_tapped_quickly_are_four_tricks(counter):
    counter.tap("seat-north")
    counter.tap("seat-east", "seat-south", "seat-west", after=0.4)
    counter.sees("why", "trick 5")


def test_a_double_tap_on_one_seat_is_one_trick(counter):
    counter.tap("seat-north")
    counter.tap("seat-north", after=0.2)
    counter.sees("why", "trick 2")


@pytest.mark.parametrize(("winner", "score"), [("ns", (1, 0)), ("ew", (0, 1))])
def test_either_teams_revoke_can_be_recorded_after_seven(counter, winner, score):
    counter.tap(*["seat-north"] * 8)
    counter.sees("stop-here")
    counter.tap(f"more-{winner}", f"revoke-{winner}")
    counter.sees_score(*score)
    counter.tap("sheet")
    counter.sees("entry-1", "revoked · court")
