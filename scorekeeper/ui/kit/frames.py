"""The frames that content goes into: a screen, one of the four places, and a panel."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import Any

import flet as ft

from ...wording.translator import Translator
from ..plan import palette as c
from .places import Tab, beside_places, is_wide, room
from .ui import Act, Ui
from .widgets import COLUMN_WIDTH, STRETCH, column, icon_button, named, prose, row, text

PANEL_TOP = 32
"""What a panel always leaves of the screen behind it."""
PANES_WIDTH = 1040

Body = Sequence[ft.Control | None]


def scroll_cue() -> ft.Scrollbar:
    """For `scroll=`: a thumb that stays in sight whenever there is more than fits."""
    return ft.Scrollbar(thumb_visibility=True, thickness=4, radius=2, interactive=False)


def pane_width(ui: Ui, split: bool) -> float:
    """The room inside a `screen`, which is `split` if it has anything beside its body."""
    width = ui.device.size[0]
    return (min(width, PANES_WIDTH) / 2 if split and is_wide(ui) else min(width, COLUMN_WIDTH)) - 24


def _title(t: Translator, title: str, size: float) -> ft.Control:
    return prose(t, title, size=size) if t.language == "ur" else text(title, size, bold=True)


def screen(
    ui: Ui,
    title: str,
    *body: ft.Control | None,
    beside: Body = (),
    footer: ft.Control | None = None,
    leading: ft.Control | None = None,
    actions: Sequence[ft.Control] = (),
    subtitle: str = "",
    back_to: str | None = None,
    scroller: ft.Ref[Any] | None = None,
    gap: float = 8,
    tabs: tuple[ft.Control, str] | None = None,
    whole_width: bool = False,
) -> ft.Control:
    """A title bar, a body that scrolls, and a footer that stays under the thumb.

    What is `beside` the body follows it on an upright phone. On a wide screen it is a second pane, over the footer.
    `tabs` stay under the title, and come with the name of the chosen one, whose body starts at its top.
    """
    leading = leading or icon_button(
        ui, ft.Icons.ARROW_BACK_ROUNDED, ui.t("Back"), partial(ui.nav.back, back_to), "back"
    )
    name = _title(ui.t, title, 20)
    if subtitle:
        lines = [text(title, 19, bold=True), text(subtitle, 13, c.MUTED)]
        for line in lines:
            line.max_lines, line.overflow = 1, ft.TextOverflow.ELLIPSIS
        name = column(*lines, gap=0)
    bar = row(leading, named("title", name, expand=True, header=True), *actions, gap=4)
    top, tab = (
        ft.Container(
            column(bar, ft.Container(tabs[0], padding=ft.Padding(0, 4, 0, 6)), gap=0) if tabs else bar,
            padding=4,
        ),
        tabs[1] if tabs else None,
    )
    return _page(ui, ui.device.size[0], top, body, beside, footer, scroller, gap, tab, whole_width)


def place(
    ui: Ui,
    tab: Tab,
    title: str,
    *body: ft.Control | None,
    beside: Body = (),
    footer: ft.Control | None = None,
    actions: Sequence[ft.Control] = (),
    scroller: ft.Ref[Any] | None = None,
    gap: float = 8,
) -> ft.Control:
    """As `screen`, with the four places in the stead of a Back arrow."""
    heading = named("title", _title(ui.t, title, 24), expand=True, header=True)
    bar = ft.Container(row(ft.Container(width=8, height=48), heading, *actions, gap=4), padding=4)
    return beside_places(ui, tab, _page(ui, room(ui)[0], bar, body, beside, footer, scroller, gap))


def _page(
    ui: Ui,
    width: float,
    bar: ft.Control,
    body: Body,
    beside: Body,
    footer: ft.Control | None,
    scroller: ft.Ref[Any] | None,
    gap: float,
    tab: str | None = None,
    whole_width: bool = False,
) -> ft.Control:
    def pane(controls: Body, ref: ft.Ref[Any] | None = None) -> ft.Control:
        content = ft.Container(column(*controls, gap=gap), padding=ft.Padding(12, 0, 12, 12))
        return ft.Column(
            [content],
            ref=ref,
            key=tab and f"{tab} {controls is body}",
            scroll=scroll_cue(),
            expand=True,
            horizontal_alignment=STRETCH,
        )

    foot: list[ft.Control] = [ft.Container(footer, padding=ft.Padding(12, 8, 12, 12))] if footer else []
    if split := is_wide(ui) and any(beside):
        second = ft.Column(
            [pane(beside, scroller), *foot], spacing=0, expand=True, horizontal_alignment=STRETCH
        )
        parts = [bar, ft.Row([pane(body), second], spacing=0, expand=True, vertical_alignment=STRETCH)]
    else:
        parts = [bar, pane([*body, *beside], scroller), *foot]
    if tab and is_wide(ui):  # the title and the tabs keep their places from one tab to the next
        widths = (
            PANES_WIDTH,
            *(width if whole_width else PANES_WIDTH if split else COLUMN_WIDTH for _ in parts[1:]),
        )
        cells: list[ft.Control] = [
            ft.Container(part, width=min(width, most), expand=n == 1)
            for n, (part, most) in enumerate(zip(parts, widths, strict=True))
        ]
        return ft.Column(cells, spacing=0, horizontal_alignment=ft.CrossAxisAlignment.CENTER)
    width = min(width, width if whole_width else PANES_WIDTH if split else COLUMN_WIDTH)
    return ft.Container(
        ft.Column(parts, spacing=0, width=width, horizontal_alignment=STRETCH),
        alignment=ft.Alignment.TOP_CENTER,
    )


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
    inside = ft.Container(column(*body), padding=ft.Padding.symmetric(horizontal=12))
    scroller = ft.Column([inside], scroll=scroll_cue(), expand=True, horizontal_alignment=STRETCH)
    scroller.margin = ft.Margin.symmetric(horizontal=-12)  # its bar runs beside the buttons, not over them
    return ft.Container(
        panel(ui, title, scroller, ft.Divider(height=1, color=c.EDGE), *footer), height=height
    )
