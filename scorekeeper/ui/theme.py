"""The light and dark Flet themes."""

from __future__ import annotations

from dataclasses import fields

import flet as ft

from .fit import LINE_HEIGHT
from .palette import INK, SCHEME

FONT = "Figtree"
FALLBACK = ["Suits", "Arrows", "Devanagari", "Naskh", "Gurmukhi", "Gujarati", "Bengali", "Roboto", "Emoji"]
"""Families in assets/fonts. A native build has none of them loaded, and uses the phone's own fonts."""


def theme(dark: bool) -> ft.Theme:
    def style() -> ft.TextStyle:
        # Every style has to name the fallbacks, and a colour too, or its text is black in the dark.
        return ft.TextStyle(
            size=15,
            height=LINE_HEIGHT,
            letter_spacing=0,
            weight=ft.FontWeight.NORMAL,
            color=INK,
            font_family=FONT,
            font_family_fallback=FALLBACK,
        )

    return ft.Theme(
        font_family=FONT,
        color_scheme=ft.ColorScheme(**{slot: pair[dark] for slot, pair in SCHEME.items()}),
        text_theme=ft.TextTheme(
            **{f.name: style() for f in fields(ft.TextTheme) if not f.name.startswith("_")}
        ),
        visual_density=ft.VisualDensity.STANDARD,
    )
