"""Draws the PNG icons from assets/icons/icon.svg."""

from __future__ import annotations

from pathlib import Path

from chromium import on_path
from PIL import Image
from playwright.sync_api import sync_playwright

ASSETS = Path(__file__).parents[1] / "assets"
ROUNDED = (ASSETS / "icons" / "icon.svg").read_text()
SQUARE = ROUNDED.replace(' rx="112"', "")
# A launcher may cut a maskable icon to a circle of 80% of its width.
MASKABLE = SQUARE.replace('id="cards"', 'transform="translate(38 38) scale(.85)"')

ICONS = {
    "icons/icon-192.png": (ROUNDED, 192),
    "icons/icon-512.png": (ROUNDED, 512),
    "icons/maskable-512.png": (MASKABLE, 512),
    "icons/apple-180.png": (SQUARE, 180),
    "icon.png": (MASKABLE, 1024),
}

if __name__ == "__main__":
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=on_path()).new_page()
        for name, (svg, size) in ICONS.items():
            page.set_viewport_size({"width": size, "height": size})
            page.set_content(f"<style>body {{ margin: 0 }} svg {{ display: block }}</style>{svg}")
            page.screenshot(path=ASSETS / name, omit_background=True)
            Image.open(ASSETS / name).quantize(255, Image.Quantize.FASTOCTREE).save(
                ASSETS / name, optimize=True
            )
