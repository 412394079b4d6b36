"""The table: the screen that stays open all evening."""

from __future__ import annotations

import flet as ft

from ....model.stamps import now
from ....scoring import Deal
from ....wording import words
from ...kit.frames import scroll_cue
from ...kit.ui import Ui
from ...kit.widgets import component, with_key
from ...open_match import OpenMatch
from ...plan.actions import Perform
from ...plan.controls import undo_strip
from ...plan.layout import TOUCH, lay_out
from ...plan.table import plan_table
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
        match.onlooker.note,
    )
    who = match.onlooker._replace(note=note, prompt=_time_prompt(ui, match))
    tiles = use_tiles(
        ui,
        plan_table(match.names(), match.position, layout, who, match.planner),
        perform,
        layout.height <= height,
    )
    stack = ft.Stack(
        [*tiles, with_key("cheer", Celebration)(ui, match, layout.felt, layout.scale)],
        width=width,
        height=layout.height,
    )
    return stack if layout.height <= height else ft.Column([stack], scroll=scroll_cue())


def _time_prompt(ui: Ui, match: OpenMatch) -> str:
    stored = match.stored
    clock = stored.extras.clock
    if clock is None or clock.left(now()):
        return ""
    last = next((entry.at for entry in reversed(stored.match.entries) if isinstance(entry, Deal)), None)
    if last and not clock.left(last):
        ticket = stored.extras.ticket
        if ticket and ticket.knockout and match.standing.score.leader is None:
            return ui.t("Level: play one more deal")
        return ui.t("End the match, or add time")
    return ui.t("Deal {n} is the last", n=match.standing.deals + 1)


@component
def UndoBar(ui: Ui, match: OpenMatch, perform: Perform, width: float) -> ft.Control:
    """The table's undo strip, for the footer of another screen."""
    scale = ui.device.text_scale
    box = Box(0, 0, width, TOUCH * scale)
    return ft.Stack(
        use_tiles(ui, undo_strip(match.names(), match.position, box, scale), perform),
        width=box.w,
        height=box.h,
    )
