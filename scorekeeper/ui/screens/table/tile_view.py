"""Drawing planned tiles with Flet."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache, partial
from typing import Any

import flet as ft

from ...kit.ui import Ui
from ...kit.widgets import button_style, named
from ...plan import palette as c
from ...plan.actions import Perform, Submit, TileAction
from ...plan.tiles import Label, Tile

_SIDES = ft.Padding.symmetric(horizontal=6)
_CENTRE = ft.Alignment.CENTER
_ICONS = {
    "back": ft.Icons.ARROW_BACK_ROUNDED,
    "invite": ft.Icons.QR_CODE_2_ROUNDED,
    "menu": ft.Icons.MORE_VERT_ROUNDED,
    "more": ft.Icons.MORE_HORIZ_ROUNDED,
    "redo": ft.Icons.REDO_ROUNDED,
}


def use_tiles(ui: Ui, tiles: Iterable[Tile], perform: Perform) -> list[ft.Control]:
    """A hook. What has not changed since the last drawing is the very same control, which Flet then skips."""
    painter = ft.use_memo(partial(_Painter, ui, perform), [ui.t, ui.device.text_scale])
    return painter.paint(tiles)


class _Painter:
    def __init__(self, ui: Ui, perform: Perform) -> None:
        self._ui, self._perform = ui, perform
        self._scale, self._rtl = ui.device.text_scale, ui.t.rtl
        self._old: dict[str, tuple[Tile, ft.Control]] = {}

    def paint(self, tiles: Iterable[Tile]) -> list[ft.Control]:
        old = self._old
        self._old = {
            t.key: old[t.key] if t.key in old and old[t.key][0] == t else (t, self._tile(t)) for t in tiles
        }
        return [control for _, control in self._old.values()]

    def _tile(self, tile: Tile) -> ft.Control:
        x, y, w, h = tile.box
        place: dict[str, Any] = {"key": tile.key, "left": x, "top": y, "width": w, "height": h}
        content = self._content(tile)
        if tile.action is not None:
            return ft.Container(self._button(tile, tile.action, content), **place)
        if content and (tile.spoken is not None or tile.id):
            silent = tile.spoken is not None
            content = named(
                tile.id,
                content,
                label=tile.spoken or None,
                exclude_semantics=silent,
                live_region=tile.live or None,
            )
        start = ft.Alignment.CENTER_RIGHT if self._rtl else ft.Alignment.CENTER_LEFT
        if content:
            place["alignment"] = start if tile.align == "start" else _CENTRE
        return ft.Container(content, **place, **_paint(tile))

    def _button(self, tile: Tile, action: TileAction, content: ft.Control | None) -> ft.Control:
        if content and tile.spoken:
            content = ft.Semantics(content=content, label=tile.spoken, exclude_semantics=True)
        act = partial(self._perform, action)
        on_tap = (
            self._ui.tap(act, action.records, action.spot)
            if isinstance(action, Submit)
            else self._ui.tap(act)
        )
        # The detector takes a tap before the button can draw its ripple, whose frames would hold up the new
        # score. The button is there for the keyboard and for screen readers.
        paint = _paint(tile._replace(fill=tile.fill or ft.Colors.TRANSPARENT))
        face = ft.Container(content, alignment=_CENTRE, padding=_SIDES, **paint)
        quick = ft.GestureDetector(face, on_tap=on_tap, exclude_from_semantics=True)
        button = ft.TextButton(quick, style=button_style(None, None, tile.radius), on_click=on_tap)
        return named(tile.id, button, live_region=tile.live or None)

    def _content(self, tile: Tile) -> ft.Control | None:
        if tile.icon:
            return ft.Icon(_ICONS[tile.icon], size=24, color=tile.edge or c.INK)
        texts = [self._text(label, tile.align) for label in tile.labels]
        if len(texts) < 2:
            return texts[0] if texts else None
        if tile.align == "row":
            return ft.Row(texts, tight=True, spacing=tile.labels[0].size * 0.4)
        across = ft.CrossAxisAlignment.START if tile.align == "start" else ft.CrossAxisAlignment.CENTER
        return ft.Column(texts, tight=True, spacing=0, horizontal_alignment=across)

    def _text(self, label: Label, align: str) -> ft.Control:
        drawn = ft.Text(
            label.text,
            size=label.size / self._scale,
            color=label.color,
            weight=ft.FontWeight.BOLD if label.bold else None,
            text_align=ft.TextAlign.START if align == "start" else ft.TextAlign.CENTER,
            overflow=ft.TextOverflow.VISIBLE,
        )
        return named(label.id, drawn) if label.id else drawn


def _paint(tile: Tile) -> dict[str, Any]:
    paint = {"bgcolor": tile.fill, "border": tile.edge and _border(tile.edge_width, tile.edge)}
    return {key: value for key, value in paint.items() if value} | (
        {"border_radius": tile.radius} if tile.fill or tile.edge else {}
    )


@cache
def _border(width: float, color: str) -> ft.Border:
    return ft.Border.all(width, color)
