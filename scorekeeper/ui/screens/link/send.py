"""Any link on its way out: a code to scan, and a message to copy or share."""

from __future__ import annotations

from functools import lru_cache
from itertools import groupby

import flet as ft
import segno

from ...kit.sending import Sending
from ...kit.ui import Ui
from ...kit.widgets import COLUMN_WIDTH, PLAIN, card, column, component, even_row, named, text
from ...plan import palette as c

MOST_IN_A_CODE = 1500
"""Characters. A denser code no longer scans from a phone's screen."""
_QUIET_ZONE = 4
_LARGEST = 380


@component
def SendLink(ui: Ui, url: str, message: str, hint: str) -> ft.Control:
    """For the body of a panel. The link goes under `message`, and `hint` under the code."""
    t, sending, whole = ui.t, Sending(ui), f"{message}\n{url}"
    too_long = text(t("This is too long for a QR code. It still goes as a link."), centre=True)
    link = ft.Text(url, size=12, color=c.MUTED, selectable=True, max_lines=1, rtl=False)
    return column(
        *(
            (_code(ui, url), text(hint, 14, c.MUTED, centre=True))
            if len(url) <= MOST_IN_A_CODE
            else (card(named("no-code", too_long), fill=c.PAGE),)
        ),
        even_row(
            sending.copy_button(t("Copy the link"), url, "copy-link"),
            sending.share_button(t("Send to a chat"), whole, "send-link"),
        ),
        card(
            named("shared-text", text(message, 14), label=message, exclude_semantics=True),
            named("link", link, label=url, exclude_semantics=True),
            sending.copy_button(t("Copy the message"), whole, "copy", PLAIN),
            fill=c.PAGE,
            gap=2,
        ),
        gap=10,
    )


def _code(ui: Ui, url: str) -> ft.Control:
    picture, modules = _drawn(url)
    width, height = ui.device.size
    room = min(min(width, COLUMN_WIDTH) - 32, max(height - 260, 280), _LARGEST, modules * 4)
    side = room // modules * modules if room >= 3 * modules else room  # whole pixels are sharper
    image = ft.Image(src=picture, width=side, height=side, semantics_label=ui.t("QR code"))
    return ft.Container(named("code", image), alignment=ft.Alignment.CENTER)


@lru_cache(maxsize=4)
def _drawn(url: str) -> tuple[bytes, int]:
    """As SVG, and its width in modules. A link is random enough for any mask, and trying all eight takes seconds."""
    rows = segno.make(url, error="L", mask=2, micro=False).matrix
    path, size = [], len(rows) + 2 * _QUIET_ZONE
    for y, row in enumerate(rows, _QUIET_ZONE):
        x = _QUIET_ZONE
        for dark, run in groupby(row):
            length = len(list(run))
            if dark:
                path.append(f"M{x} {y}h{length}v1h-{length}z")
            x += length
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {size} {size}">'
        f'<rect width="{size}" height="{size}" rx="3" fill="#fff"/><path d="{"".join(path)}"/></svg>'
    ).encode(), size
