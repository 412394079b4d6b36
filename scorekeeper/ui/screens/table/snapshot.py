"""A still picture of the table, which the page shell shows while Python starts.

It is saved in the same write as the match, so it can never be older than the last deal. It holds only
places, colours and finished text: the shell knows no rules.
"""

from __future__ import annotations

from collections.abc import Hashable
from typing import Any

from ....play.live import Position
from ...app import App
from ...plan import palette as c
from ...plan.layout import lay_out
from ...plan.table import plan_still
from ...plan.tiles import Tile


class Snapshots:
    def __init__(self, app: App) -> None:
        self._app = app
        self._stored: Hashable = None
        app.library.snapshot = self._take
        app.after_draw = self._refresh

    def _depends_on(self, position: Position) -> Hashable:
        app = self._app
        names = app.names(position.standing.seating)
        return position.stored.revision, app.device.size, app.device.text_scale, app.t, names.seating

    def _take(self, position: Position) -> dict[str, Any]:
        app = self._app
        layout = lay_out(*app.device.size, app.device.text_scale)
        tiles = plan_still(app.names(position.standing.seating), position, layout)
        self._stored = self._depends_on(position)
        return {
            "match": position.stored.id,
            "size": app.device.size,
            "rtl": app.t.rtl,
            "colours": c.BY_NAME,
            "tiles": [_plain(tile) for tile in tiles],
        }

    def _refresh(self) -> None:
        """The picture also changes with no deal: with the screen's size, the language, a player's name."""
        live = self._app.library.running
        if live and self._stored != self._depends_on(live.position):
            self._app.library.save_snapshot()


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
