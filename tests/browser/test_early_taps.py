"""The start-up picture takes taps, with no network and before Python is up."""

from playwright.sync_api import expect

from tests.phone_words import NAMES

from .early import reopen, tile


def test_early_taps_are_shown_survive_a_kill_and_count_once(host, profile):
    phone = profile.open(host.url)
    host.stop()
    phone.start(names=NAMES)
    phone.tap("win-ns")
    phone.page.evaluate("async () => { while (!(await readPicture())?.views[1]) await sleep(100); }")
    profile.kill()

    phone = reopen(profile, host.url, hold_python=True)
    expect(phone.page.get_by_role("button", name="Imran & Asha won")).to_be_enabled()
    tile(phone, "first-seven-ns").dblclick(delay=50)
    expect(tile(phone, "score-ns")).to_have_text("1")
    expect(tile(phone, "turn")).to_contain_text("Bilal deals")
    tile(phone, "undo").click()
    expect(tile(phone, "score-ns")).to_have_text("0")
    tile(phone, "first-seven-ew").click()
    expect(tile(phone, "score-ew")).to_have_text("1")
    phone.page.wait_for_timeout(650)
    tile(phone, "win-ns").click()
    expect(tile(phone, "turn")).to_have_text("Noted: Imran & Asha won")
    profile.kill()

    phone = reopen(profile, host.url, hold_python=True)
    expect(tile(phone, "turn")).to_have_text("Noted: Imran & Asha won")
    phone.page.set_viewport_size({"width": 844, "height": 390})
    expect(tile(phone, "turn")).to_contain_text("Noted: Bilal & Meera won · First seven")
    pictured = tile(phone, "win-ew").bounding_box()
    tile(phone, "win-ew").hover()
    phone.page.mouse.down()
    phone.page.evaluate("release()")
    phone.page.wait_for_timeout(300)
    phone.page.mouse.up()
    phone.wait_until_live()
    phone.sees("title", "Deal 5")
    phone.sees_score(0, 1)
    assert all(abs(phone["win-ew"].bounding_box()[side] - pictured[side]) < 1 for side in pictured)
    phone.page.close()

    phone = reopen(profile, host.url, hold_python=True)
    tile(phone, "sheet").click()
    phone.page.evaluate("release()")
    phone.wait_until_live()
    phone.sees("entry-4", "Bilal & Meera won")
    phone.lacks("entry-5")
