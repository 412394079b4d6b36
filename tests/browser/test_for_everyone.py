"""Languages, the keyboard, large text and reduced motion."""

from scorekeeper.wording.translator import Translator

from .tour import visit_every_screen

UNLABELLED = """() => [...document.querySelectorAll('[role=button], [role=checkbox], input')]
    .filter((node) => !/[\\p{L}\\p{N}]/u.test([node, ...node.querySelectorAll('[aria-label]')]
        .map((each) => each.getAttribute('aria-label') ?? '').join('') + node.textContent))
    .map((node) => node.parentNode.outerHTML)"""

LISTEN = """() => {
    window.announced = [];
    for (const region of document.querySelectorAll('[aria-live]')) {
        new MutationObserver(() => announced.push(region.textContent))
            .observe(region, { childList: true, subtree: true });
    }
}"""


def test_every_screen_in_urdu_labels_every_control(phone):
    phone.tap("menu", "settings", "language-ur", "theme-dark", "close")
    phone.page.reload()
    phone.wait_until_live()
    phone.sees("start", Translator("ur")("Start"))
    assert phone.pixels().getpixel((2, 400)) == (0x0E, 0x1A, 0x16)
    assert phone["name-west"].bounding_box()["x"] < phone["name-east"].bounding_box()["x"]

    phone.tap("carry-on")
    phone.type("add-ns", "۱۲")
    phone.start(names=("आशा", "ਗੁਰਪ੍ਰੀਤ", "عمران", "মীরা ભાવના"))
    phone.tap("first-seven-ew", "win-ns")
    phone.sees_score(12, 1)
    unlabelled = {"table": phone.page.evaluate(UNLABELLED)}
    visit_every_screen(phone, lambda name: unlabelled.update({name: phone.page.evaluate(UNLABELLED)}))
    assert {name: found for name, found in unlabelled.items() if found} == {}
    assert (
        len([url for url in phone.requests if ".woff2?" in url]) < 20
    )  # Flutter asks once a script, or without end


def test_a_match_by_keyboard_at_double_text_size_with_reduced_motion(server, open_phone):
    phone = open_phone(server.url, reduced_motion="reduce")

    def press(id):
        phone.sees(id)
        phone.page.wait_for_timeout(800)
        for _ in range(40):
            phone.page.keyboard.press("Tab")
            phone.page.wait_for_timeout(80)
            if phone[id].evaluate("node => node.contains(document.activeElement)"):
                return phone.page.keyboard.press("Enter")
        raise AssertionError(f"Tab never reaches {id}")

    press("start")
    phone.sees("win-ns")
    normal = phone["win-ns"].bounding_box()["height"]
    phone.page.evaluate("document.documentElement.style.fontSize = '200%'")
    phone.page.wait_for_timeout(1000)
    assert phone["win-ns"].evaluate("node => node.offsetHeight") > 1.3 * normal

    phone.page.evaluate(LISTEN)
    press("first-seven-ew")
    phone.sees_score(0, 1)
    phone.page.wait_for_function("() => announced.some((said) => /They won.*Them: 1 court/.test(said))")
    press("more-ns")
    phone.sees("panel")
    phone.page.keyboard.press("Escape")
    phone.lacks("panel")
    press("undo")
    phone.sees_score(0, 0)
