"""The whole table screen."""

from __future__ import annotations

from collections.abc import Iterator

from ...scoring import Standing
from ...table.live import Position
from .. import palette as c
from .. import words
from ..entry_words import deal_number
from ..fit import ems
from ..names import Names
from ..tiles import Box, Label, Tile, fitted
from . import felt
from .controls import result_buttons, undo_strip
from .layout import TOUCH, Layout
from .scores import score_cards


def plan_table(names: Names, position: Position, layout: Layout, note: str | None = None) -> list[Tile]:
    """`note` goes under the title, beside the name of the rules."""
    standing, scale = position.standing, layout.scale
    return [
        *_header(names, standing, layout.header, scale, note),
        *score_cards(names, standing, layout.scores, scale),
        *felt.cloth(names, layout.felt, standing.rules.direction),
        *felt.seats(names, layout.felt, felt.roles(names, standing), scale, "seat"),
        *felt.trumps(names, layout.felt, position.record.extras.in_play.trumps, scale),
        *turn(names, standing, layout.turn, scale, words.dealer_reason(names.t, standing.dealer_reason)),
        *undo_strip(names, position, layout.strip, scale),
        *result_buttons(names, standing, layout),
    ]


def plan_still(names: Names, position: Position, layout: Layout) -> Iterator[Tile]:
    """The table before it can be tapped: everything in its place, the buttons blank and faded."""
    t, standing = names.t, position.standing
    for tile in plan_table(names, position, layout):
        if tile.key == "last":
            box = layout.strip
            yield Tile(
                "last",
                box,
                fitted(box, Label(t("Starting… one moment"), 15 * layout.scale, c.MUTED, bold=True)),
            )
        elif tile.key == "title" and standing.finished:
            result = names.won(standing.winner) if standing.winner else t("A tie")
            yield tile._replace(labels=fitted(tile.box, Label(result, 20 * layout.scale, bold=True)))
        elif tile.action is None or tile.key.startswith("seat") or tile.fill == c.ON_FELT:
            yield tile
        elif tile.fill or tile.edge:
            yield tile._replace(labels=(), faded=True)


def _header(names: Names, standing: Standing, box: Box, scale: float, note: str | None) -> Iterator[Tile]:
    t = names.t
    take = Box.left if t.rtl else Box.right
    menu, box = take(box, TOUCH)
    sheet, box = take(box, min(ems(t("Sheet")) * 16 * scale + 24, box.w / 3))
    title = Label(t("Deal {n}", n=deal_number(standing)), 20 * scale, bold=True)
    subtitle = Label(words.joined(words.rules_name(t, standing.rules), note), 13 * scale, c.MUTED)
    yield Tile("title", box.inset(4), fitted(box, title, subtitle, pad=4), align="start", id="title")
    label = fitted(sheet, Label(t("Sheet"), 16 * scale, bold=True))
    yield Tile("sheet", sheet, label, action=("sheet",), id="sheet", spoken=t("Score sheet"))
    yield Tile("menu", menu, icon="menu", action=("menu",), id="menu", spoken=t("Menu"))


def turn(names: Names, standing: Standing, box: Box, scale: float, why: str) -> Iterator[Tile]:
    """Who deals and who calls, with one sentence on why."""
    who, reason = box.top(box.h * 0.58)
    deals, calls = names.deals(standing.dealer), names.calls(standing.caller, standing.rules.trumps)
    size = min(20 * scale, who.h / 1.2, who.w / ems(f"{deals}  ·  {calls}"))
    labels = (Label(deals, size, bold=True, id="dealer"), Label(calls, size, bold=True, id="caller"))
    if size >= who.h / 2.3:
        yield Tile("turn", who, (labels[0], Label("·", size, c.MUTED), labels[1]), align="row")
    else:
        yield Tile(
            "turn",
            who,
            fitted(who.inset(0, -3), *(label._replace(size=14 * scale) for label in labels), pad=0),
        )
    yield Tile("why", reason, fitted(reason, Label(why, 14 * scale, c.MUTED), pad=0), id="why")
