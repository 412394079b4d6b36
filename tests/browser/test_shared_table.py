"""A host in English, a scorer in Hindi and a watcher in Urdu, at one table."""

import re
from contextlib import closing

from playwright.sync_api import expect

from scorekeeper.wording.translator import Translator

from .wifi import Wifi

NAMES = ("Asha", "मीरा", "عمران", "Bilal")
HINDI, URDU = Translator("hi"), Translator("ur")


def links_of(host):
    host.tap("invite")
    host.sees("link", "http://")
    watcher = re.search(r"http://\S+/", host.text("link"))[0]
    host.tap("link-scorer")
    host.pause()
    return watcher, re.search(r"http://\S+/", host.text("link"))[0]


def centre(phone, id):
    box = phone[id].bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_one_table_in_three_languages(serve, open_phone):
    server = serve("--share", "--host", "127.0.0.1")
    host = open_phone(server.url)
    host.start(names=NAMES)
    watchers_link, scorers_link = links_of(host)
    host.tap("close")
    assert watchers_link in server.said

    with closing(Wifi(server.port)) as wifi:
        scorer = open_phone(scorers_link.replace(f":{server.port}/", f":{wifi.port}/"), locale="hi-IN")
        watcher = open_phone(watchers_link, locale="ur-PK")
        everyone = (host, scorer, watcher)
        scorer.sees("title", HINDI("Deal {n}", n=1))
        watcher.sees("title", URDU("Deal {n}", n=1))
        for id in ("win-ns", "first-seven-ew", "undo"):
            watcher.lacks(id)
        assert centre(watcher, "seat-west")[0] < centre(watcher, "seat-east")[0]
        assert centre(watcher, "score-ns")[0] < centre(watcher, "score-ew")[0]

        # A court, seen by all, and signed.
        scorer.tap("menu", "pick-seat", "me-east", "first-seven-ns")
        watcher.cheered(URDU("Court!"))
        for phone in everyone:
            phone.sees_score(1, 0)
        host.sees("last-change", "(by मीरा)")
        watcher.tap("my-seat", "me-west")
        watcher.sees("dealer", URDU("You deal"))
        assert centre(watcher, "seat-west")[1] > centre(watcher, "seat-east")[1]

        # Two taps at once: first agreeing, then not.
        for theirs, told, deal in (("win-ns", "so it counts once", 3), ("win-ew", "You disagree!", 4)):
            host.page.wait_for_timeout(5000)
            spots = centre(scorer, "win-ns"), centre(host, theirs)
            scorer.page.mouse.click(*spots[0])
            host.sees("title", f"Deal {deal}")
            host.page.mouse.click(*spots[1])
            host.sees("notice", told)
        host.tap("dismiss")
        host.sees("run-ns", "2 in a row")

        # A silent drop swallows a tap. The phone says so, and catches up.
        wifi.drop()
        scorer.page.mouse.click(*centre(scorer, "first-seven-ns"))
        stale = HINDI("Reconnecting… This score may be out of date, and taps are not recorded.")
        expect(scorer.page.locator("#veil")).to_have_text(stale)
        scorer.sees_score(1, 0)
        host.page.wait_for_timeout(2000)
        host.tap("first-seven-ew")
        with scorer.page.expect_event("load", timeout=60_000):
            wifi.restore()
        scorer.wait_until_live()
        lost = HINDI("The connection dropped as you tapped. Check whether that tap was recorded.")
        expect(scorer.page.locator("#veil")).to_have_text(lost)
        scorer.sees_score(1, 1)

        # The same links work after a restart, and follow the table into its rematch.
        server.kill()
        for phone in everyone:
            expect(phone.page.locator("#veil:not(.passing)")).to_be_visible()
        server.start()
        for phone in everyone:
            expect(phone.page.locator("#veil:not(.passing)")).to_be_hidden(timeout=60_000)
            phone.wait_until_live()
            phone.sees_score(1, 1)
        watcher.tap("board")
        host.tap("menu", "end")
        watcher.sees("winner", URDU("A tie"))
        host.tap("rematch")
        scorer.sees_score(0, 0)
        scorer.page.wait_for_timeout(1000)
        scorer.tap("first-seven-ew")
        watcher.sees_score(0, 1)
        watcher.lacks("seat-west")  # still the scoreboard

        # A renewed link is no link, like a stranger's.
        host.tap("invite", "link-scorer", "renew", "renew-now")
        expect(scorer.page.locator("body")).to_contain_text("Ask the host for a new one")
        assert scorer.page.goto(f"http://127.0.0.1:{wifi.port}/").status == 403
        watcher.sees_score(0, 1)
