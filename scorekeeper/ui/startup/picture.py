"""Tiles as JSON for assets/shell/picture.js: places, colours, finished words and planned commands, but no rules."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from ...play.command_format import write_command
from ...play.commands import Redo, Undo
from ...wording.names import Names
from ..plan import palette as c
from ..plan.actions import Submit
from ..plan.controls import undo_button
from ..plan.layout import Layout
from ..plan.tiles import Label, Tile, fitted

Json = dict[str, Any]

_UNDRAWN = ("box", "labels", "action", "id", "parts")


def plain(tiles: Iterable[Tile]) -> list[Json]:
    return list(map(_plain, tiles))


def changes(old: list[Json], new: list[Json]) -> list[Json | str]:
    """`new`, with only its key for each tile that `old` has too."""
    known = {tile["key"]: tile for tile in old}
    return [tile["key"] if known.get(tile["key"]) == tile else tile for tile in new]


def waiting(names: Names, layout: Layout) -> Json:
    """What stands in for the turn and the strip while the score that follows a tap is not known.

    The page fills in the last tap and their number. `quiet` says why an idle match takes no tap.
    """
    t, scale = names.t, layout.scale
    undo, rest = undo_button(t, layout.strip, scale)
    note = Label(t("The score follows in a moment"), 14 * scale, c.MUTED)
    noted = Label(t("Noted: {taps}", taps="{taps}"), 15 * scale, c.ON_ACTION, bold=True)
    return {
        "noted": _plain(Tile("turn", layout.turn, (noted,), c.ACTION, live=True)),
        "tiles": plain((Tile("last", rest, fitted(rest, note), align="start", live=True), undo)),
        "several": t("{count} taps noted", count="{count}"),
        "quiet": t("This match has been quiet for a while."),
    }


@lru_cache(maxsize=256)
def _plain(tile: Tile) -> Json:
    found: Json = {
        name: value
        for name, value in zip(tile._fields, tile, strict=True)
        if name not in _UNDRAWN and value != tile._field_defaults.get(name)
    }
    found["box"] = [round(side, 1) for side in tile.box]
    if tile.labels:
        found["labels"] = [
            [label.text, round(label.size, 1), label.color, label.bold] for label in tile.labels
        ]
    if tile.parts:
        found["parts"] = plain(tile.parts)
    if isinstance(action := tile.action, Submit):
        found["does"] = {
            "command": write_command(action.command),
            "noted": action.noted,
            "records": action.records,
            "spot": action.spot,
            "lasting": action.lasting,
            "undoes": isinstance(action.command, Undo),
            "redoes": isinstance(action.command, Redo),
        }
    elif action is not None:
        found["opens"] = True
    return found
