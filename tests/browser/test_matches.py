"""A whole match, served."""

import re

import pytest
from playwright.sync_api import expect

from ..phone_words import NAMES

OURS = (0xB8, 0x4A, 0x00)


def shows_colour(phone, id, colour):
    picture = phone.pixels(id)
    return max(picture.getcolors(picture.width * picture.height))[1] == colour


@pytest.mark.long
def test_a_classic_evening_survives_a_killed_server(server, open_phone):
    phone = open_phone(server.url, reduced_motion="no-preference")
    phone.start(names=NAMES)
    assert re.search(r"/match/\w+$", phone.page.url)
    phone.sees("dealer", "Meera")
    phone.sees("caller", "Asha")
    assert shows_colour(phone, "win-ns", OURS)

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
