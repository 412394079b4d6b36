"""The felt at the top of the door, which says what this is. assets/shell/door.css draws the same in plain HTML."""

from __future__ import annotations

import math

import flet as ft

from ....wording.translator import Translator
from ...kit.widgets import column, named, text
from ...plan import palette as c

_CLOTH = ["#24794F", "#124732"]
_IVORY = "#FFFDF6"
BRASS = "#FFDC8F"
_FAN = (("♣", -27), ("♦", -9), ("♠", 9), ("♥", 27))


def _words_height(scale: float) -> float:
    """Larger words also take more lines."""
    return 140 * scale * (0.3 + 0.7 * scale)


def least_height(scale: float) -> float:
    return 56 + _words_height(scale)


def hero(t: Translator, width: float, height: float, scale: float, corners: ft.BorderRadius) -> ft.Container:
    card = min((height - _words_height(scale) - 40) * 0.62, width * 0.3, 170)
    words = column(
        named("title", _line(t("Court Piece"), 36, 44, c.ON_FELT, bold=True), header=True),
        _line("\u2066Rang · रंग · رنگ\u2069", 17, 28, BRASS),
        ft.Container(
            _line(t("You play with real cards. This keeps the score and says who deals."), 16, 22, c.ON_FELT),
            width=288,
            padding=ft.Padding.only(top=6),
        ),
        gap=0,
        centre=True,
    )
    return ft.Container(
        # With no room for cards, the name still keeps clear of the buttons in the corners.
        column(_fan(card, scale) if card >= 44 else ft.Container(height=24), words, gap=0, centre=True),
        width=width,
        height=height,
        alignment=ft.Alignment.CENTER,
        gradient=ft.RadialGradient(colors=[*_CLOTH], radius=0.9),
        border_radius=corners,
    )


def _line(words: str, size: float, height: float, color: str, bold: bool = False) -> ft.Control:
    line = text(words, size, color, bold, centre=True)
    line.style = ft.TextStyle(height=height / size)
    return line


def _fan(tall: float, scale: float) -> ft.Control:
    """Four aces, as a hand holds them. Every measure is a part of a card's height."""

    def sign(words: str, size: float, color: str) -> ft.Control:
        return _line(words, tall * size / scale, tall * size / scale, color, bold=True)

    def ace(suit: str, degrees: float) -> ft.Control:
        color = c.RED_SUIT if suit in "♦♥" else c.BLACK_SUIT
        index = column(sign("A", 0.16, color), sign(suit, 0.14, color), gap=0, centre=True)
        face: list[ft.Control] = [
            ft.Container(index, left=0, top=tall * 0.05, width=tall * 0.22),
            ft.Container(sign(suit, 0.42, color), alignment=ft.Alignment(0, 0.15)),
        ]
        return ft.Container(
            ft.Stack(face),
            left=tall * 0.84,
            top=0,
            width=tall * 0.72,
            height=tall,
            bgcolor=_IVORY,
            border_radius=tall * 0.09,
            shadow=ft.BoxShadow(blur_radius=8, color="#59000000", offset=ft.Offset(0, 2)),
            rotate=ft.Rotate(math.radians(degrees), ft.Alignment(0, 2.4)),
        )

    cards = ft.Stack(
        [ace(*each) for each in _FAN],
        width=tall * 2.4,
        height=tall * 1.36,
        clip_behavior=ft.ClipBehavior.NONE,
    )
    return ft.Semantics(content=cards, exclude_semantics=True)
