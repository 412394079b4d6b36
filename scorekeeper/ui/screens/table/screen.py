"""The table: the screen that stays open all evening."""

from __future__ import annotations

import flet as ft

from ....model.stamps import now
from ....scoring import Deal
from ....wording import words
from ...kit.ui import Ui
from ...kit.widgets import COLUMN_WIDTH, component, with_key
from ...open_match import OpenMatch
from ...plan.actions import Perform
from ...plan.controls import undo_strip
from ...plan.layout import TOUCH, lay_out
from ...plan.table import for_watcher, plan_table
from ...plan.tiles import Box
from .celebration import Celebration
from .tile_view import use_tiles


@component
def Table(ui: Ui, match: OpenMatch, perform: Perform, durable: bool) -> ft.Control:
    width, height = ui.device.size
    layout = lay_out(width, height, ui.device.text_scale, watching=not match.can_score)
    clock = match.stored.extras.clock
    note = words.joined(
        words.time_left(ui.t, clock) if clock else None,
        None if durable else ui.t("not saved"),
    )
    names, hosting = match.names(), match.is_host and match.visit is not None
    tiles = plan_table(names, match.position, layout, note, _time_prompt(ui, match), hosting, match.planner)
    if not match.can_score:
        tiles = list(for_watcher(names, tiles, layout))
    stack = ft.Stack(
        [*use_tiles(ui, tiles, perform), with_key("cheer", Celebration)(ui, match, layout.felt)],
        width=width,
        height=layout.height,
    )
    return stack if layout.height <= height else ft.Column([stack], scroll=ft.ScrollMode.AUTO)


def _time_prompt(ui: Ui, match: OpenMatch) -> str:
    stored = match.stored
    clock = stored.extras.clock
    if clock is None or clock.left(now()):
        return ""
    last = next((entry.at for entry in reversed(stored.match.entries) if isinstance(entry, Deal)), None)
    if last and not clock.left(last):
        return ui.t("End the match, or add time")
    return ui.t("Deal {n} is the last", n=match.standing.deals + 1)


@component
def UndoBar(ui: Ui, match: OpenMatch, perform: Perform) -> ft.Control:
    """The table's undo strip, for the footer of another screen."""
    scale = ui.device.text_scale
    box = Box(0, 0, min(ui.device.size[0], COLUMN_WIDTH) - 24, TOUCH * scale)
    return ft.Stack(
        use_tiles(ui, undo_strip(match.names(), match.position, box, scale), perform),
        width=box.w,
        height=box.h,
    )
