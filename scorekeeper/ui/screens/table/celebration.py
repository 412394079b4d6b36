"""A brief cheer over the felt when a court is scored. Taps go straight through it."""

from __future__ import annotations

import asyncio

import flet as ft

from ...kit.ui import Ui
from ...kit.widgets import component
from ...open_match import OpenMatch
from ...plan.cheer import cheer
from ...plan.tiles import Box
from .tile_view import Painter

_SECONDS = 1.8
_BURST = ft.Animation(260, ft.AnimationCurve.EASE_OUT_BACK)


@component
def Celebration(ui: Ui, match: OpenMatch, area: Box, zoom: float = 1) -> ft.Control:
    revision = match.stored.revision
    over, set_over = ft.use_state(revision)
    burst, set_burst = ft.use_state("")
    tile = cheer(match.names(), match.position, area, zoom) if over != revision else None

    async def play() -> None:
        await asyncio.sleep(0.05)
        set_burst(revision)
        await asyncio.sleep(_SECONDS)
        set_over(revision)

    ft.use_effect(lambda: ui.spawn(play()) if tile else None, [tile and revision])
    if tile is None:
        return ft.Container(visible=False)
    drawn = Painter(ui).tile(tile._replace(key=revision))
    drawn.ignore_interactions = True
    if not ui.device.reduced_motion:
        drawn.scale, drawn.animate_scale = 1 if burst == revision else 0.5, _BURST
    return drawn
