"""The scoreboard, for a TV or a propped-up tablet."""

from __future__ import annotations

import flet as ft

from ....wording import words
from ...kit.ui import Ui
from ...kit.widgets import component, with_key
from ...open_match import OpenMatch
from ...plan.actions import Perform
from ...plan.board import plan_board
from ...plan.tiles import Box
from .celebration import Celebration
from .tile_view import use_tiles


@component
def Scoreboard(ui: Ui, match: OpenMatch, perform: Perform) -> ft.Control:
    (width, height), clock = ui.device.size, match.stored.extras.clock
    note = words.time_left(ui.t, clock) if clock and not match.standing.finished else ""
    tiles = use_tiles(ui, plan_board(match.names(), match.position, width, height, note), perform)
    cheer = with_key("cheer", Celebration)(
        ui, match, Box(0, 0, width, height), max(1, min(width, height) / 400)
    )
    return ft.Stack([*tiles, cheer], width=width, height=height)
