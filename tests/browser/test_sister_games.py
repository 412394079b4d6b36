"""Each sister game, played in a browser."""

import pytest
from playwright.sync_api import expect


@pytest.mark.parametrize(
    ("game", "court", "cheer", "score", "dealer"),
    [
        ("mendikot", "all-thirteen-ns", "Whitewash!", (4, 0), "Left deals"),
        ("dehla_pakad", "all-tens-ns", "Kot!", (1, 0), "Left deals"),
        ("troefcall", "first-seven-ns", "Kap!", (7, 0), "Right deals"),
    ],
)
def test_a_sister_game_is_a_tap_a_deal(phone, game, court, cheer, score, dealer):
    phone.start(f"preset-{game}")
    phone.tap("win-ns", court)
    phone.cheered(cheer)
    phone.sees_score(*score)
    phone.sees("dealer", dealer)
    phone.tap("menu", "rule-book")
    phone.sees("book-terms", cheer[:-1])


def test_a_goon_court_counts_three_in_three_taps(phone):
    phone.tap("rule-book")
    phone.tap("house-rules", "goon-3", "save")
    phone.sees("book-scoring", "a goon court and counts 3 courts")
    phone.tap("house-rules", "table", "goon-other")  # with the table open, it leads to the table's own field
    expect(phone["first-seven-dealers"].locator("input")).to_be_focused()
