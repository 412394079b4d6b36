"""The frames that content goes into: a screen, and a panel."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import Any

import flet as ft

from ...wording.translator import Translator
from ..plan import palette as c
from .ui import Act, Ui
from .widgets import COLUMN_WIDTH, STRETCH, column, icon_button, named, prose, row, text

PANEL_TOP = 32
"""What a panel always leaves of the screen behind it."""


def _title(t: Translator, title: str, size: float) -> ft.Control:
    return prose(t, title, size=size) if t.language == "ur" else text(title, size, bold=True)


def screen(
    ui: Ui,
    title: str,
    *body: ft.Control | None,
    footer: ft.Control | None = None,
    leading: ft.Control | None = None,
    actions: Sequence[ft.Control] = (),
    back_to: str = "/",
    scroller: ft.Ref[Any] | None = None,
    gap: float = 8,
) -> ft.Control:
    """A title bar, a body that scrolls, and a footer that stays under the thumb."""
    leading = leading or icon_button(
        ui, ft.Icons.ARROW_BACK_ROUNDED, ui.t("Back"), partial(ui.nav.back, back_to), "back"
    )
    bar = row(leading, named("title", _title(ui.t, title, 20), expand=True, header=True), *actions, gap=4)
    content = ft.Container(column(*body, gap=gap), padding=ft.Padding.only(left=12, right=12, bottom=12))
    parts: list[ft.Control] = [
        ft.Container(bar, padding=4),
        ft.Column(
            [content], ref=scroller, scroll=ft.ScrollMode.AUTO, expand=True, horizontal_alignment=STRETCH
        ),
    ]
    if footer:
        parts.append(ft.Container(footer, padding=ft.Padding(12, 8, 12, 12)))
    width = min(ui.device.size[0], COLUMN_WIDTH)
    return ft.Container(
        ft.Column(parts, spacing=0, width=width, horizontal_alignment=STRETCH),
        alignment=ft.Alignment.TOP_CENTER,
    )


def menu_button(ui: Ui, open_menu: Act) -> ft.Control:
    return icon_button(ui, ft.Icons.MORE_VERT_ROUNDED, ui.t("Menu"), open_menu, "menu")


def panel(
    ui: Ui, title: str, *body: ft.Control | None, gap: float = 8, close: Act | None = None
) -> ft.Control:
    """The inside of a panel that rises from the bottom."""
    shut = icon_button(
        ui, ft.Icons.CLOSE_ROUNDED, ui.t("Close"), close or ui.nav.close_panel, "close", c.MUTED
    )
    return column(
        row(named("panel", _title(ui.t, title, 19), expand=True, header=True), shut), *body, gap=gap
    )


def long_panel(
    ui: Ui, title: str, body: Sequence[ft.Control | None], footer: Sequence[ft.Control | None]
) -> ft.Control:
    """A panel whose title and footer stay in sight while its body scrolls, on a screen tall enough for that."""
    height = ui.device.size[1] - PANEL_TOP - 24
    if height < 500 * ui.device.text_scale:
        return panel(ui, title, *body, *footer)
    scroller = ft.Column(
        [column(*body)], scroll=ft.ScrollMode.AUTO, expand=True, horizontal_alignment=STRETCH
    )
    return ft.Container(
        panel(ui, title, scroller, ft.Divider(height=1, color=c.EDGE), *footer), height=height
    )
