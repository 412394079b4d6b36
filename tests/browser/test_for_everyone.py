"""The keyboard, large text and reduced motion. Urdu is in test_offline.py."""

LISTEN = """() => {
    window.announced = [];
    for (const region of document.querySelectorAll('[aria-live]')) {
        new MutationObserver(() => announced.push(region.textContent))
            .observe(region, { childList: true, subtree: true });
    }
}"""

FOLLOW = """() => {
    window.moves = { widths: new Set(), tops: new Set() };
    const box = (id) => document.querySelector(`[flt-semantics-identifier="${id}"]`)?.getBoundingClientRect();
    new MutationObserver(() => {
        if (box("celebration")) moves.widths.add(Math.round(box("celebration").width));
        if (box("panel")) moves.tops.add(Math.round(box("panel").top));
    }).observe(document, { childList: true, subtree: true, attributes: true });
}"""


def test_a_match_by_keyboard_at_double_text_size_with_reduced_motion(server, open_phone):
    phone = open_phone(server.url, reduced_motion="reduce")

    def press(id):
        phone.sees(id)
        phone.pause()
        for _ in range(40):
            phone.page.keyboard.press("Tab")
            phone.page.evaluate("watch.frames()")
            if phone[id].evaluate("node => node.contains(document.activeElement)"):
                return phone.page.keyboard.press("Enter")
        raise AssertionError(f"Tab never reaches {id}")

    press("start")
    phone.sees("win-ns")
    normal = phone["win-ns"].bounding_box()["height"]
    phone.page.evaluate("document.documentElement.style.fontSize = '200%'")
    phone.page.wait_for_function(
        """(normal) => document.querySelector('[flt-semantics-identifier="win-ns"]')?.offsetHeight > 1.3 * normal""",
        arg=normal,
    )

    phone.page.evaluate(LISTEN)
    phone.page.evaluate(FOLLOW)
    press("first-seven-ew")
    phone.sees_score(0, 1)
    phone.page.wait_for_function("() => announced.some((said) => /They won.*Them: 1 court/.test(said))")
    press("more-ns")
    phone.sees("panel")
    phone.pause()
    widths, tops = phone.page.evaluate("[[...moves.widths], [...moves.tops]]")
    assert len(widths) == 1, "the celebration grew"
    assert len(tops) in (1, 2), "the panel was seen between its start and its end"
    phone.page.keyboard.press("Escape")
    phone.lacks("panel")
    press("undo")
    phone.sees_score(0, 0)
