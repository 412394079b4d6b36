"""Whole matches through the real screens."""

import json
import re

from playwright.sync_api import expect

NAMES = ("Asha", "Meera", "Imran", "Bilal")
SAFFRON = (0xF6, 0xB9, 0x3F)


def shows_colour(phone, id, colour):
    picture = phone.pixels(id)
    return max(picture.getcolors(picture.width * picture.height))[1] == colour


def test_a_classic_evening_survives_a_killed_server(server, phone):
    phone.start(names=NAMES)
    assert re.search(r"/match/\w+$", phone.page.url)
    phone.sees("dealer", "Meera")
    phone.sees("caller", "Asha")
    assert shows_colour(phone, "win-ns", SAFFRON)

    phone.tap(*["win-ns"] * 6)
    phone.sees("run-ns", "6 in a row")
    phone.tap("win-ns")
    phone.cheered("Court!")
    phone.sees_score(1, 0)
    phone.sees("dealer", "Bilal")
    phone.sees("why", "partner deals")

    phone.tap("first-seven-ew")  # through the celebration
    phone.cheered("Goon court!")
    phone.sees("tallies-ew", "1 goon")

    server.kill()
    expect(phone.page.locator("#veil")).to_contain_text("taps are not recorded")
    with phone.page.expect_event("load"):
        server.start()
    phone.wait_until_live()
    phone.sees_score(1, 1)

    phone.tap("first-seven-ew", "upgrade")
    phone.cheered("Bavney!")
    phone.sees_score(1, 53)
    phone.tap("more-ns")
    phone.sees("revoke-ns", "Bilal & Meera revoked")
    phone.tap("revoke-ns")
    phone.sees_score(2, 53)

    phone.tap("sheet", "entry-3", "winner-ew")
    phone.sees("preview", "Imran & Asha: 2 → 1 court")
    phone.tap("redo-dealers", "keep-dealers", "save", "back")
    phone.sees_score(1, 53)

    phone.tap("menu", "end")
    phone.sees("winner", "Bilal & Meera won")
    phone.tap("undo", "undo")
    phone.sees_score(2, 53)
    phone.tap("redo", "redo")
    phone.sees("winner", "Bilal & Meera won")
    phone.sees_score(1, 53)


def test_a_points_game_to_ten_and_its_rematch(phone):
    phone.start("preset-points")
    phone.tap("first-seven-ns", "win-ew", "win-ns", "first-seven-ns")
    phone.sees_score(8, 2)
    phone.tap("win-ns")
    phone.sees_score(9, 2)

    phone.double_tap("first-seven-ns")  # the second half falls on Keep playing
    phone.sees("winner", "We won")
    phone.sees_score(12, 2)

    phone.tap("keep-playing", "save")
    phone.sees("tallies-ns", "of 20 points")
    phone.tap("undo")
    old, dealer = phone.page.url, phone.text("dealer")
    phone.tap("rematch")
    phone.sees_score(0, 0)
    phone.sees("dealer", dealer)
    phone.sees("tallies-ns", "of 10 points")
    phone.open(old)
    phone.sees_score(12, 2)


def test_a_double_tap_counts_once_when_the_browser_holds_up_its_second_half(phone):
    phone.start()
    phone.double_tap("win-ns", stall=700)
    phone.sees("title", "Deal 2")
    phone.tap("win-ns")
    phone.sees("run-ns", "2 in a row")


def test_one_tap_starts_a_double_tap_counts_once_and_two_tabs_stay_in_step(server, phone, open_phone):
    other = open_phone(server.url)
    phone["start"].dblclick(delay=60)
    phone.sees("title", "Deal 1")
    other.sees("title", "Deal 1")
    phone.page.wait_for_timeout(900)
    phone["win-ns"].dblclick(delay=60)
    other.sees("run-ns", "1 in a row")
    other.tap("first-seven-ew")
    phone.sees_score(0, 1)
    phone.sees("title", "Deal 3")
    assert len(list(server.data_dir.glob("match-*.json"))) == 1


def test_back_closes_a_panel_then_leaves_the_sheet(phone):
    phone.tap("start", "win-ns")
    table = phone.page.url
    phone.tap("menu", "close", "sheet", "entry-1")
    phone.sees("panel", "Correct deal 1")
    phone.page.go_back()
    phone.lacks("panel")
    phone.sees("title", "Score sheet")
    phone.page.go_back()
    phone.sees("title", "Deal 2")

    phone.tap("menu", "who-deals", "dealt-east", "result-first-seven")
    phone.sees("dealer", "Left deals")
    phone.sees("caller", "You call")
    phone.tap("back")
    phone.sees("title", "Deal 2")
    expect(phone.page).to_have_url(table)
    phone.page.go_back()
    expect(phone.page).to_have_url("about:blank")


def test_the_table_is_put_right_by_hand(phone):
    phone.tap("carry-on")
    phone.type("add-ns", "three")
    expect(phone["start"].get_by_role("button")).to_be_disabled()
    phone.type("add-ns", "3")
    phone.start(names=("<b>Asha</b>", "Meera"))
    phone.sees_score(3, 0)
    phone.sees("caller", "<b>Asha</b>")

    phone.tap("seat-north")
    phone.type("name", "Asha")
    phone.tap("rename", "trumps-hearts", "win-ns", "seat-east")
    phone.type("name", "Zoya")
    phone.tap("replace")
    phone.sees("dealer", "Zoya")
    phone.tap("seat-north", "swap-west", "seat-west", "make-dealer")
    phone.sees("dealer", "Asha")
    phone.tap("menu", "redeal", "menu", "adjust")
    phone.type("add-ns", "-1")
    phone.tap("save", "sheet")
    phone.sees("entry-2", "Meera dealt · Asha called ♥")
    phone.tap("entry-2", "insert", "result-first-seven", "save", "entry-1", "delete")
    phone.sees("preview", "3 → 0 courts")
    phone.tap("save", "back")
    phone.sees_score(0, 0)
    phone.sees("title", "Deal 3")


def test_trouble_is_said_and_nothing_is_lost(server, phone):
    phone.tap("start", "first-seven-ns")
    phone.sees_score(1, 0)
    (file,) = server.data_dir.glob("match-*.json")
    blocker = file.with_name(f"{file.name}.part")
    blocker.mkdir()
    phone.tap("first-seven-ns")
    phone.sees("notice", "Not saved")
    phone.sees_score(1, 0)
    blocker.rmdir()

    server.kill()
    stored = json.loads(file.read_text())
    stored["scorekeeper"]["1"]["match"]["changed"] = "2020-01-01T20:00:00+00:00"
    file.write_text(json.dumps(stored))
    with phone.page.expect_event("load"):
        server.start()
    phone.sees("panel", "Welcome back")
    phone.tap("continue")
    phone.sees_score(1, 0)
    phone.open(server.url)
    phone.tap("start-anew")
    phone.sees_score(0, 0)

    server.kill()
    next(path for path in server.data_dir.glob("match-*.json") if path != file).write_text("")
    with phone.page.expect_event("load"):
        server.start()
    phone.sees("notice", "A damaged file was set aside")
