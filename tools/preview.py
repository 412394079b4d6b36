"""Draws assets/preview.jpg, the picture that chat apps show under a link to the site."""

from __future__ import annotations

from base64 import b64encode

from chromium import on_path
from playwright.sync_api import sync_playwright

from scorekeeper.hosting.bundle.preview import PICTURE, SIZE
from scorekeeper.hosting.client import ASSETS

FONTS = ("Figtree-400", "Figtree-700", "Suits-400", "Devanagari-400", "Naskh-400")
# WhatsApp may cut the picture to a square, so all that matters is in the middle.
PAGE = """
<style>
  body { margin: 0; height: 100vh; display: grid; place-content: center; text-align: center; color: #F4F0E4;
    background: radial-gradient(circle 720px, #27855A, #10402D); font: 44px/1.25 Figtree, Suits, Devanagari, Naskh; }
  div { position: relative; height: 300px; }
  i { position: absolute; left: calc(50% - 79px); width: 158px; height: 220px; border-radius: 20px; background: #FFFDF6;
    box-shadow: 0 4px 18px #0006; transform-origin: 50% 170%; color: #16221D;
    font-style: normal; font-size: 92px; line-height: 240px; }
  i:nth-child(even) { color: #B81F2D; }
  b { position: absolute; left: 0; top: 11px; width: 48px; font-size: 33px; line-height: 1; }
  h1 { margin: 0; font-size: 100px; line-height: 1.1; }
  p { margin: 0; }
</style>
<div>
  <i style="rotate: -27deg"><b>A<br>♣</b>♣</i><i style="rotate: -9deg"><b>A<br>♦</b>♦</i>
  <i style="rotate: 9deg"><b>A<br>♠</b>♠</i><i style="rotate: 27deg"><b>A<br>♥</b>♥</i>
</div>
<h1>Court Piece</h1>
<p style="color: #FFDC8F">Rang · रंग · رنگ</p>
<p style="font-size: 34px; margin-top: 10px">Keeps the score. Says who deals.</p>
"""


def font_face(name: str) -> str:
    family, weight = name.split("-")
    data = b64encode((ASSETS / "fonts" / f"{name}.woff2").read_bytes()).decode()
    return f"@font-face {{ font-family: {family}; font-weight: {weight}; src: url(data:font/woff2;base64,{data}) }}"


if __name__ == "__main__":
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=on_path()).new_page()
        page.set_viewport_size({"width": SIZE[0], "height": SIZE[1]})
        page.set_content(f"<style>{''.join(map(font_face, FONTS))}</style>{PAGE}")
        page.evaluate("document.fonts.ready")
        page.screenshot(path=ASSETS / PICTURE, quality=75)
