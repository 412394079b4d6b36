"""The scoreboard: the standing as large as the screen allows, to be read from across a room."""

from __future__ import annotations

from ...play.position import Position
from ...wording import words
from ...wording.entry_words import deal_title, more_deals, verdict
from ...wording.names import Names
from . import felt
from . import palette as c
from .actions import Go
from .layout import TOUCH
from .scores import score_cards
from .table import turn
from .tiles import Box, Label, Tile, fitted

_LEAST_FELT = 176
"""An upright screen with this much room under the scores shows who has the pack."""


def plan_board(names: Names, position: Position, width: float, height: float, note: str) -> list[Tile]:
    t, standing = names.t, position.standing
    unit = max(min(height / 22, width / 24), 14)
    page = Box(0, 0, width, height).inset(unit * 0.6, unit * 0.3)
    header, rest = page.top(max(TOUCH, unit * 2))
    footer, cards = rest.bottom(unit * 4.4, unit * 0.3)
    spare = cards.h - cards.w * 0.7
    table = None
    if spare >= _LEAST_FELT and not standing.finished:
        table, cards = cards.bottom(spare - unit, unit)
    elif spare > 0:
        cards, footer = (
            cards.around(0.5, 0.5, cards.w, cards.h - spare),
            footer._replace(y=footer.y - spare / 2),
        )
    leave, title = (header.right if t.rtl else header.left)(TOUCH)
    title = title.around(t.rtl, 0, title.w - TOUCH, title.h)

    heading = words.joined(
        None if standing.finished else deal_title(t, standing),
        words.rules_name(t, standing.rules),
        note,
    )
    tiles = [
        Tile("back", leave, icon="forward" if t.rtl else "back", action=Go.BACK, id="back", spoken=t("Back")),
        Tile("title", title, fitted(title, Label(heading, unit * 1.2, c.MUTED, bold=True)), id="title"),
        *score_cards(names, position.played, cards, 1),
    ]
    if table:
        scale = min(max(table.w / 360, 1), table.h / 160)
        tiles += felt.picture(names, table, standing, scale)
    if not standing.finished:
        return [
            *tiles,
            *turn(
                names,
                standing,
                footer,
                min(unit / 11, footer.w / 300),
                words.dealer_reason(t, standing.dealer_reason, standing.rules),
            ),
        ]
    winner = standing.winner
    said = (
        Label(verdict(names, position.played), unit * 2.6, c.TEAM[winner] if winner else c.INK, bold=True),
        Label(more_deals(names, standing), unit, c.MUTED),
    )
    return [*tiles, Tile("winner", footer, fitted(footer, *said), id="winner", live=True)]
