"""Two teams side by side. The holder's is on the left in every language, as it is at the table."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypeVar

import flet as ft

from ...scoring import Team
from ..plan import palette as c
from .ui import Ui
from .widgets import text

T = TypeVar("T")


def left_to_right(ui: Ui, parts: Sequence[T]) -> list[T]:
    """The order in which a row has to be given its parts, for the first to stand on the left."""
    return list(reversed(parts) if ui.t.rtl else parts)


def score_width(ui: Ui, *scores: int) -> float:
    """One width for all of these, so that a column of them stands still."""
    return max(36, 14 + 12 * max(len(str(score)) for score in scores)) * ui.device.text_scale


def score_chip(ui: Ui, team: Team, score: int, won: bool, width: float) -> ft.Control:
    """The winners' is filled with their colour."""
    figure = text(ui.t.number(score), 18, c.ON_TEAM if won else c.MUTED, bold=True)
    return ft.Container(
        figure,
        width=width,
        height=36 * ui.device.text_scale,
        bgcolor=c.TEAM_FILL[team] if won else None,
        border_radius=10,
        alignment=ft.Alignment.CENTER,
    )
