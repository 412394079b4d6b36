"""Other ways to play, through the real screens."""

import json

from playwright.sync_api import expect

NAMES = ("Asha", "Meera", "Imran", "Bilal")


def test_a_double_sir_deal_trick_by_trick_across_a_restart(server, phone):
    phone.start("preset-double_sir", names=NAMES)
    phone.sees("win-ns", "collected seven")
    phone.tap("menu", "count-tricks", "seat-east", "seat-east", "seat-north", "seat-south")
    phone.sees("tricks-ew", "2 tricks collected")
    phone.sees("why", "Pile of 2: Imran can collect it with trick 5")
    phone.sees("seat-south", "LEADS")
    phone.tap("pile-stays", "seat-south", "seat-west", "undo")
    phone.sees("why", "Pile of 3")

    server.kill()
    with phone.page.expect_event("load"):
        server.start()
    phone.wait_until_live()
    phone.tap("seat-south")
    phone.sees("tricks-ns", "4 tricks collected")
    phone.tap("seat-west", "seat-north", "seat-north")
    phone.sees("last-change", "Deal 1: Imran & Asha won")
    phone.sees("tricks-ns", "0 tricks")


def test_a_hidden_trump_best_of_three(phone):
    phone.tap("preset-best_of_three", "options", "trumps-hidden", "options")
    phone.start(names=NAMES[:2])
    phone.sees("caller", "Asha hides a trump")
    phone.tap("trumps-clubs", "win-ns", "win-ew")
    phone.sees("series-ns", "won deal 1")
    phone.sees("series-ew", "won deal 2")
    phone.tap("win-ew")
    phone.sees("winner", "Left & Meera won")
    phone.tap("sheet", "entry-1", "details")
    phone.type("final-count", "9")
    phone.tap("save")
    phone.sees("entry-1", "9 tricks")
    phone.sees("entry-1", "♣")


def test_hokm_to_seven_with_counted_tricks_and_an_agreed_time(server, phone):
    phone.start("preset-hokm")
    phone.tap("first-seven-ns")
    phone.sees("caller", "Partner calls")
    phone.tap("menu", "time", "save", "menu", "time", "pause")
    phone.sees("title", "paused at 60 min")

    server.kill()
    (file,) = server.data_dir.glob("match-*.json")
    stored = json.loads(file.read_text())
    stored["scorekeeper"]["1"]["match"]["clock"]["since"] = "2020-01-01T20:00:00+00:00"
    file.write_text(json.dumps(stored))
    with phone.page.expect_event("load"):
        server.start()
    phone.wait_until_live()
    phone.sees("time-up", "End the match, or add time")
    phone.tap("time-up", "extend-10")
    phone.sees("title", "10 min left")

    phone.tap("first-seven-ew", "first-seven-ns", "menu", "count-tricks", *["seat-south"] * 7)
    phone.sees("winner", "We won")
    phone.sees_score(7, 3)


def test_saved_house_rules_that_change_midway(phone):
    phone.tap("house-rules", "from-one_deal")
    phone.type("win-callers", "0")
    phone.type("win-dealers", "0")
    expect(phone["target"].locator("input")).to_have_attribute(
        "aria-description", "No result scores anything, so nobody could reach this target."
    )
    phone.tap("from-classic")
    phone.type("first-seven-dealers", "three")
    phone.sees("save", "Check the field")
    phone.type("first-seven-dealers", "3")
    phone.sees("read-back", "1 court for the callers, or 3 courts for the dealer’s team")
    phone.type("rules-name", "Lahore")
    phone.start("save")
    phone.sees("title", "Lahore")
    phone.tap("first-seven-ew")
    phone.sees_score(0, 3)

    phone.tap("menu", "change-rules")
    phone.type("first-seven-dealers", "10")
    phone.sees("preview", "stay the same")
    phone.tap("from-start")
    phone.sees("preview", "3 → 10 courts")
    phone.tap("from-now", "save", "first-seven-ns")
    phone.sees_score(10, 3)
    phone.tap("menu", "rule-book")
    phone.sees("book-scoring", "10 courts for the dealer’s team")
    phone.tap("back", "undo", "undo", "first-seven-ns")
    phone.sees_score(3, 3)
    phone.tap("menu", "new-match")
    phone.sees("preset-own-0", "Lahore")
