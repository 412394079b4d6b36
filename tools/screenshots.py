"""Takes the README's picture from the running app. usage: python -m tools.screenshots"""

from __future__ import annotations

import tempfile
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import Literal

from PIL import Image, ImageDraw
from playwright.sync_api import Browser, sync_playwright

from tests.browser.driver import LEAN_CHROMIUM, Phone, Server
from tests.evenings import set_up

SIZE, ZOOM, GAP, RIM, CORNER = (390, 780), 1.2, 20, 8, 36
OUT = Path(__file__).parents[1] / "docs" / "screens.png"


def door(phone: Phone) -> None:
    phone.sees("start")


def table(phone: Phone) -> None:
    phone.start(names=("Asha", "Bilal", "Imran", "Meena"))
    phone.tap("first-seven-ns", "win-ns", "win-ns", "win-ew", "win-ew", "win-ew", "trumps-hearts")


def evening(phone: Phone) -> None:
    set_up(phone, "Eid at Nani’s:\nImran\nAsha\nMeena\nBilal\nNani\nZoya\nTariq")
    for deals in ("ns ns", "ns ew ns", "ew ew", "ns ew ew"):
        phone.tap("play", *(f"win-{team}" for team in deals.split()))
    phone.tap("gathering")


def goon_court(phone: Phone) -> None:
    phone.start(names=("زویا", "بلال", "عمران", "نور"))
    phone.tap("win-ns", "win-ns", "first-seven-ew")
    phone.sees("celebration")


def picture(
    browser: Browser, play: Callable[[Phone], None], theme: Literal["light", "dark"], language: str = "en"
) -> Image.Image:
    """Each on a server of its own, so that none shows what another has left."""
    with ExitStack() as stack:
        server = Server(stack.enter_context(tempfile.TemporaryDirectory()))
        stack.callback(server.kill)
        page = browser.new_page(
            viewport={"width": SIZE[0], "height": SIZE[1]},
            device_scale_factor=ZOOM,
            color_scheme=theme,
            locale=language,
        )
        stack.callback(page.close)
        phone = Phone(page, server.url)
        play(phone)
        page.mouse.move(SIZE[0] / 2, 0)
        page.evaluate("document.activeElement.blur()")
        page.wait_for_timeout(500 if play is goon_court else 3000)  # a celebration soon passes
        shot: Image.Image = phone.pixels()
        return shot


def framed(shots: list[Image.Image]) -> Image.Image:
    """In a row, each with a rim that shows on a light page and on a dark one."""
    width, height = (side + 2 * RIM for side in shots[0].size)

    def rounded(size: tuple[int, int], radius: int) -> Image.Image:
        large = Image.new("L", (size[0] * 4, size[1] * 4))
        ImageDraw.Draw(large).rounded_rectangle((0, 0, *large.size), radius * 4, 255)
        return large.reduce(4)

    sheet = Image.new("RGBA", (len(shots) * (width + GAP) - GAP, height), "#3A454100")
    for n, shot in enumerate(shots):
        left = n * (width + GAP)
        sheet.paste("#3A4541", (left, 0), rounded((width, height), CORNER))
        sheet.paste(shot, (left + RIM, RIM), rounded(shot.size, CORNER - RIM))
    return sheet


if __name__ == "__main__":
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(**LEAN_CHROMIUM)
        taken = [
            picture(chromium, door, "light"),
            picture(chromium, table, "dark"),
            picture(chromium, evening, "light"),
            picture(chromium, goon_court, "dark", "ur"),
        ]
    framed(taken).save(OUT, optimize=True)
