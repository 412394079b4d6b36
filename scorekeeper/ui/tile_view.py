"""Drawing planned tiles with Flet."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from functools import partial

import flet as ft

from . import palette as c
from .app import App
from .tiles import Label, Tile
from .widgets import button_style, memo, named

Press = Callable[[App, Hashable], object]

_SIDES = ft.Padding.symmetric(horizontal=6)
ICONS = {
    "menu": ft.Icons.MORE_VERT_ROUNDED,
    "more": ft.Icons.MORE_HORIZ_ROUNDED,
    "redo": ft.Icons.REDO_ROUNDED,
}


@memo
def TileView(app: App, tile: Tile, press: Press, records: bool, scale: float, rtl: bool) -> ft.Control:
    x, y, w, h = tile.box
    content = _content(tile, scale)
    if tile.action is not None:
        if content and tile.spoken:
            content = ft.Semantics(content=content, label=tile.spoken, exclude_semantics=True)
        on_click = app.tap(partial(press, app, tile.action), records)
        # The detector takes a quick tap from the button, which then draws no ripple: its frames
        # would hold up the new score. The button still serves a held finger, the keyboard and screen readers.
        face = ft.Container(
            content, alignment=ft.Alignment.CENTER, padding=_SIDES, bgcolor=ft.Colors.TRANSPARENT
        )
        quick = ft.GestureDetector(face, on_tap=on_click, exclude_from_semantics=True)
        button = ft.TextButton(
            quick, style=button_style(tile.fill, tile.edge, tile.radius), on_click=on_click
        )
        return ft.Container(
            named(tile.id, button, live_region=tile.live or None), left=x, top=y, width=w, height=h
        )

    if content and (tile.spoken is not None or tile.id):
        silent = tile.spoken is not None
        content = named(
            tile.id,
            content,
            label=tile.spoken or None,
            exclude_semantics=silent,
            live_region=tile.live or None,
        )
    start = ft.Alignment.CENTER_RIGHT if rtl else ft.Alignment.CENTER_LEFT
    return ft.Container(
        content,
        left=x,
        top=y,
        width=w,
        height=h,
        bgcolor=tile.fill,
        border=ft.Border.all(tile.edge_width, tile.edge) if tile.edge else None,
        border_radius=tile.radius if tile.fill else None,
        alignment=(start if tile.align == "start" else ft.Alignment.CENTER) if content else None,
    )


def _content(tile: Tile, scale: float) -> ft.Control | None:
    if tile.icon:
        return ft.Icon(ICONS[tile.icon], size=24, color=tile.edge or c.INK)
    texts = [_text(label, tile.align, scale) for label in tile.labels]
    if len(texts) < 2:
        return texts[0] if texts else None
    if tile.align == "row":
        return ft.Row(texts, tight=True, spacing=tile.labels[0].size * 0.4)
    across = ft.CrossAxisAlignment.START if tile.align == "start" else ft.CrossAxisAlignment.CENTER
    return ft.Column(texts, tight=True, spacing=0, horizontal_alignment=across)


def _text(label: Label, align: str, scale: float) -> ft.Control:
    drawn = ft.Text(
        label.text,
        size=label.size / scale,
        color=label.color,
        weight=ft.FontWeight.BOLD if label.bold else None,
        text_align=ft.TextAlign.START if align == "start" else ft.TextAlign.CENTER,
        overflow=ft.TextOverflow.VISIBLE,
    )
    return named(label.id, drawn) if label.id else drawn
