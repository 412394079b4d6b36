"""The scoreboard, for a TV or a propped-up tablet."""

from __future__ import annotations

import flet as ft

from ....wording import words
from ...app import App
from ...kit.widgets import component, with_key
from ...plan.board import plan_board
from ...plan.tiles import Box
from .celebration import Celebration
from .screen import draw


@component
def Screen(app: App) -> ft.Control:
    (width, height), clock = app.device.size, app.match.stored.extras.clock
    note = words.time_left(app.t, clock) if clock and not app.match.standing.finished else ""
    tiles = draw(app, plan_board(app.names(), app.match.position, width, height, note))
    cheer = with_key("cheer", Celebration)(app, Box(0, 0, width, height), max(1, min(width, height) / 400))
    return ft.Stack([*tiles, cheer], width=width, height=height)
