"""A still picture of the table, which the page shell shows while Python starts.

It is saved in the same write as the match, so it can never be older than the last deal. It holds only
places, colours and finished text: the shell knows no rules.
"""

from __future__ import annotations

from collections.abc import Hashable
from typing import Any

from ..library.library import Library
from ..play.position import Position
from .kit.ui import Ui
from .plan import palette as c
from .plan.layout import lay_out
from .plan.table import plan_still
from .plan.tiles import Tile
from .viewer import Viewer


class Snapshots:
    def __init__(self, ui: Ui, library: Library, viewer: Viewer) -> None:
        self._ui, self._library, self._viewer = ui, library, viewer
        self._stored: Hashable = None
        viewer.picture = self._take
        ui.after_draw = self._refresh

    def _depends_on(self, position: Position) -> Hashable:
        ui = self._ui
        names = self._viewer.names(position.standing.seating)
        return position.stored.revision, ui.device.size, ui.device.text_scale, ui.t, names.seating

    def _take(self, position: Position) -> dict[str, Any]:
        ui = self._ui
        layout = lay_out(*ui.device.size, ui.device.text_scale)
        tiles = plan_still(
            self._viewer.names(position.standing.seating), position, layout, self._viewer.planner
        )
        self._stored = self._depends_on(position)
        return {
            "match": position.stored.id,
            "size": ui.device.size,
            "rtl": ui.t.rtl,
            "colours": c.BY_NAME,
            "tiles": [_plain(tile) for tile in tiles],
        }

    def _refresh(self) -> None:
        """The picture also changes with no deal: with the screen's size, the language, a player's name."""
        live = self._library.running
        if live and self._stored != self._depends_on(live.position):
            self._library.keep_picture(live, self._take(live.position))


def _plain(tile: Tile) -> list[Any]:
    box = [round(side, 1) for side in tile.box]
    labels = [[label.text, round(label.size, 1), label.color, label.bold] for label in tile.labels]
    return [
        tile.key,
        box,
        labels,
        tile.fill,
        tile.edge,
        tile.edge_width,
        round(tile.radius),
        tile.align,
        tile.faded,
    ]
