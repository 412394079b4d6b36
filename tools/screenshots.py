"""Takes the README's picture from the running app. usage: python -m tools.screenshots"""

from __future__ import annotations

import tempfile
from contextlib import ExitStack
from pathlib import Path

from PIL import Image, ImageDraw
from playwright.sync_api import sync_playwright

from benchmarks.measure import fill
from tests.browser.driver import CHROMIUM, Phone, Server

SIZE, GAP, ZOOM = (390, 780), 20, 1.5
OUT = Path(__file__).parents[1] / "docs" / "screens.png"


def pictures(phone: Phone) -> list[Image.Image]:
    def look() -> Image.Image:
        phone.page.mouse.move(0, 0)
        phone.page.evaluate("document.activeElement.blur()")
        phone.page.wait_for_timeout(1000)
        return phone.pixels()

    phone.tap("trumps-hearts")
    live = look()
    phone.tap("sheet", "entry-23", "winner-ns", "result-first-seven")
    correction = look()
    phone.tap("close", "back", "menu", "settings", "theme-light", "close", "menu", "records")
    records = look()
    phone.tap("back", "menu", "settings", "language-ur", "close")
    return [live, correction, records, look()]


if __name__ == "__main__":
    with ExitStack() as stack:
        server = Server(fill(Path(stack.enter_context(tempfile.TemporaryDirectory())), past=12, played=24))
        stack.callback(server.kill)
        browser = stack.enter_context(sync_playwright()).chromium.launch(**CHROMIUM)
        screen = {"viewport": {"width": SIZE[0], "height": SIZE[1]}, "device_scale_factor": ZOOM}
        shots = pictures(Phone(browser.new_page(**screen, color_scheme="dark"), server.url))
    width, height = shots[0].size
    corners = Image.new("L", (width, height))
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, width - 1, height - 1), 30, 255)
    sheet = Image.new("RGBA", (len(shots) * (width + GAP) - GAP, height))
    for n, shot in enumerate(shots):
        sheet.paste(shot, (n * (width + GAP), 0), corners)
    sheet.save(OUT, optimize=True)
