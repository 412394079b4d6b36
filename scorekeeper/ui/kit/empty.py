"""What stands on a screen that has nothing on it yet."""

from __future__ import annotations

import flet as ft

from ..plan import palette as c
from .widgets import column, named, text


def empty(icon: ft.IconData, title: str, line: str, *next_steps: ft.Control | None) -> ft.Control:
    sign = ft.Container(
        ft.Icon(icon, size=36, color=c.GOLD), width=76, height=76, border_radius=38, bgcolor=c.FELT
    )
    words = column(
        sign, text(title, 20, bold=True, centre=True), text(line, 15, c.MUTED, centre=True), centre=True
    )
    return ft.Container(
        column(named("empty", words), column(*next_steps), gap=20), padding=ft.Padding(12, 20, 12, 0)
    )
