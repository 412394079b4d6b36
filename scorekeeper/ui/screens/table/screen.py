"""The table: the screen that stays open all evening."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Hashable, Iterable
from dataclasses import replace
from functools import partial

import flet as ft

from ....model.stamps import now
from ....play import commands, counter
from ....play.live import Travel
from ....scoring import Deal, Result, Seat, Suit, Team
from ....wording import words
from ...app import App
from ...kit.navigation import match_path
from ...kit.tile_view import use_tiles
from ...kit.widgets import COLUMN_WIDTH, component, with_key
from ...plan.controls import undo_strip, upgradable
from ...plan.layout import TOUCH, lay_out
from ...plan.table import for_watcher, plan_table
from ...plan.tiles import Box, Tile
from .celebration import Celebration

_RECORDING = ("deal", "upgrade", "trick", "hold")


@component
def Screen(app: App) -> ft.Control:
    width, height = app.device.size
    layout = lay_out(width, height, app.device.text_scale, watching=not app.can_score)
    clock = app.match.stored.extras.clock
    note = words.joined(
        words.time_left(app.t, clock) if clock else None,
        None if app.library.durable else app.t("not saved"),
    )
    names, hosting = app.names(), app.is_host and app.visit is not None
    tiles = plan_table(names, app.match.position, layout, note, _time_prompt(app), hosting)
    if not app.can_score:
        tiles = list(for_watcher(names, tiles, layout))
    stack = ft.Stack(
        [*draw(app, tiles), with_key("cheer", Celebration)(app, layout.felt)],
        width=width,
        height=layout.height,
    )
    return stack if layout.height <= height else ft.Column([stack], scroll=ft.ScrollMode.AUTO)


def _time_prompt(app: App) -> str:
    stored = app.match.stored
    clock = stored.extras.clock
    if clock is None or clock.left(now()):
        return ""
    last = next((entry.at for entry in reversed(stored.match.entries) if isinstance(entry, Deal)), None)
    if last and not clock.left(last):
        return app.t("End the match, or add time")
    return app.t("Deal {n} is the last", n=app.match.standing.deals + 1)


@component
def UndoBar(app: App) -> ft.Control:
    """The table's undo strip, for the footer of another screen."""
    scale = app.device.text_scale
    box = Box(0, 0, min(app.device.size[0], COLUMN_WIDTH) - 24, TOUCH * scale)
    return ft.Stack(
        draw(app, undo_strip(app.names(), app.match.position, box, scale)), width=box.w, height=box.h
    )


def draw(app: App, tiles: Iterable[Tile]) -> list[ft.Control]:
    def handler(action: Hashable) -> Callable[[], Awaitable[None]]:
        return app.tap(
            partial(press, app, action), records=isinstance(action, tuple) and action[0] in _RECORDING
        )

    return use_tiles(app, tiles, handler)


async def press(app: App, action: Hashable) -> None:
    """What each tile does. Panels are imported when first opened."""
    match action:
        case ("deal", Team() as team, Result() as result):
            app.submit(commands.record_deal(team, result))
        case ("trick", Seat() as seat):
            app.submit(counter.trick(app.match.position, seat))
        case ("hold",):
            app.submit(counter.hold_pile(app.match.position))
        case ("undo",):
            app.submit(Travel.UNDO)
        case ("redo",):
            app.submit(Travel.REDO)
        case ("upgrade",) if deal := upgradable(app.match.position):
            app.submit(commands.correct(deal, replace(deal, result=Result.ALL_THIRTEEN, tricks=None)))
        case ("trumps", Suit() as suit):
            app.submit(commands.mark_trumps(None if suit is app.match.stored.extras.in_play.trumps else suit))
        case ("sheet",):
            await app.nav.go(match_path(app.match.id, "sheet"))
        case ("board",):
            await app.nav.go(match_path(app.match.id, "board"))
        case ("back",):
            await app.nav.back(match_path(app.match.id))
        case ("invite",) if app.visit and app.is_host:
            from .invite import invite

            invite(app, app.visit)
        case ("my-seat",):
            from .invite import PickSeat

            app.nav.open_panel(partial(PickSeat, app))
        case ("menu",):
            from .menu import Menu

            app.nav.open_panel(partial(Menu, app))
        case ("more", Team() as team):
            from .deal_panels import MoreResults

            app.nav.open_panel(partial(MoreResults, app, team))
        case ("time",):
            from .time_panel import TimePanel

            app.nav.open_panel(partial(TimePanel, app))
        case ("pick-trumps",):
            from .deal_panels import PickTrumps

            app.nav.open_panel(partial(PickTrumps, app))
        case ("seat", Seat() as seat):
            from .seat_panel import SeatPanel

            app.nav.open_panel(partial(SeatPanel, app, seat))
