"""What the browser does with a finger: double taps, and Back."""

from playwright.sync_api import expect

from ..back_walks import DOOR, RELOAD, Back, walk


def test_a_double_tap_counts_once(server, phone):
    def quick_double_tap(id):
        phone[id].evaluate("(node) => watch.before(node)")
        phone[id].dblclick(delay=60)

    quick_double_tap("start")
    phone.sees("title", "Deal 1")
    quick_double_tap("win-ns")
    phone.sees("run-ns", "1 in a row")
    phone.double_tap("win-ns", stall=700)  # the browser holds up the second half
    phone.sees("title", "Deal 3")
    phone.tap("win-ns")
    phone.sees("run-ns", "3 in a row")
    assert len(list(server.data_dir.glob("match-*.json"))) == 1

    phone.go_to("new-match")
    phone.tap("preset-points", "carry-on")
    phone.type("add-ns", "9")
    phone.start(dealer="north")
    phone.double_tap("first-seven-ns")  # the second half falls on Keep playing
    phone.sees("winner", "We won")
    phone.sees_score(13, 0)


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
    phone.go_back()
    phone.sees("resume")
    phone.page.go_back()
    expect(phone.page).to_have_url("about:blank")


def test_a_reload_of_a_served_page_costs_no_extra_back(phone):
    walk(phone, ["start", RELOAD, "sheet", RELOAD, Back("win-ns"), DOOR])
