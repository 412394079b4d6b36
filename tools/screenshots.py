"""Takes the README's picture from the running app. usage: python -m tools.screenshots"""

from __future__ import annotations

import tempfile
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
    table = look()
    phone.tap("sheet", "entry-23", "winner-ns", "result-first-seven")
    correction = look()
    phone.tap("close", "back", "menu", "settings", "theme-light", "close", "menu", "records")
    records = look()
    phone.tap("back", "menu", "settings", "language-ur", "close")
    return [table, correction, records, look()]


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        server = Server(fill(Path(folder), past=12, played=24))
        try:
            screen = {"viewport": {"width": SIZE[0], "height": SIZE[1]}, "device_scale_factor": ZOOM}
            page = playwright.chromium.launch(**CHROMIUM).new_page(**screen, color_scheme="dark")
            shots = pictures(Phone(page, server.url))
        finally:
            server.kill()
    width, height = shots[0].size
    corners = Image.new("L", (width, height))
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, width - 1, height - 1), 30, 255)
    sheet = Image.new("RGBA", (len(shots) * (width + GAP) - GAP, height))
    for n, shot in enumerate(shots):
        sheet.paste(shot, (n * (width + GAP), 0), corners)
    sheet.save(OUT, optimize=True)
