"""Twelve pasted pairs, through groups to a champion."""

import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.organiser import TWELVE, find, play_on, playing, set_up, type_result

from .test_links import scanned


@pytest.mark.long
def test_twelve_pasted_pairs_go_through_groups_to_a_champion(serve, open_phone, host, profile):
    server = serve("--url", host.url, "--relay", "none")
    organiser = open_phone(server.url)
    set_up(organiser, TWELVE, "fewer-tables")
    organiser.sees("title", "12 pairs · 3 tables")

    # The first table scores on a phone of its own, which has never seen the app.
    organiser.tap("send-1")
    table = profile.tab()
    table.page.goto(scanned(organiser))
    organiser.tap("close")
    expect(table.page.locator("#stage")).to_contain_text("Eagles v Sana & Dev")
    table.page.click("#carry-on")
    table.page.wait_for_url("**/#/match/*", timeout=90_000)
    table.wait_until_live()
    table.sees("win-ew", "Sana & Dev won")
    table.tap("win-ns", "win-ew", "win-ns", "send-result")
    result = scanned(table)
    profile.close()
    organiser.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    organiser.page.evaluate("(text) => navigator.clipboard.writeText(text)", f"We won!\n{result}")
    organiser.tap("paste-result", "accept")
    organiser.sees("last-change", "Eagles 2–1 Sana & Dev")

    # A wrong result, put right; and the top seeds of group C go home.
    type_result(organiser, "Rajas", "Jokers")
    organiser.tap("result-1", "correct", "won-ns-0")
    organiser.sees("last-change", "Corrected: Jokers 2–0 Rajas")
    find(organiser, 3, "withdraw", "confirm", "tab-now")
    organiser.sees("last-change", "Withdrew: Aces")

    play_on(organiser, [("Lions", "Eagles"), ("Sana & Dev", "Lions")])
    organiser.sees("level-1", "Lions, Eagles, Sana & Dev are level on every count")
    server.kill()
    server.start()
    organiser.reload()
    organiser.tap("pick-1", "pick-pair-2", "pick-pair-1", "save")
    organiser.sees("table-2", "Lions")
    assert playing(organiser) == {1: ("Eagles", "Falcons"), 2: ("Queens", "Lions")}
    play_on(organiser)

    organiser.sees("champions", "Champions Lions Asha & Imran")
    organiser.tap("tab-standings")
    organiser.sees("rank-1-1", "Picked above Lions")
    organiser.sees("rank-3-3", "Aces Withdrew")
    organiser.tap("tab-bracket")
    organiser.sees("bracket-k1", "Room 14 0 Lions 2")
    organiser.tap("tab-now", "share-champions")
    card = Image.open(io.BytesIO(organiser.download("share-picture"))).convert("RGB")
    assert card.width > 1000
    assert (255, 208, 107) in {colour for _, colour in card.getcolors(10**6)}
    assert organiser.unlabelled() + organiser.missing_glyphs() == []
