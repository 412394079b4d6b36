"""The scoreboard: the standing as large as the screen allows, to be read from across a room."""

from __future__ import annotations

from ...play.position import Position
from ...wording import words
from ...wording.entry_words import deal_title
from ...wording.names import Names
from . import palette as c
from .actions import Go
from .layout import TOUCH
from .scores import score_cards
from .table import turn
from .tiles import Box, Label, Tile, fitted


def plan_board(names: Names, position: Position, width: float, height: float, note: str) -> list[Tile]:
    t, standing = names.t, position.standing
    unit = max(min(height / 22, width / 24), 14)
    page = Box(0, 0, width, height).inset(unit * 0.6, unit * 0.3)
    header, rest = page.top(max(TOUCH, unit * 2))
    footer, cards = rest.bottom(unit * 4.4, unit * 0.3)
    cards = cards.around(0.5, 0.5, cards.w, min(cards.h, cards.w * 0.7))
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
    if not standing.finished:
        return [
            *tiles,
            *turn(
                names,
                standing,
                footer,
                unit / 11,
                words.dealer_reason(t, standing.dealer_reason, standing.rules),
            ),
        ]
    winner = standing.winner
    verdict = Label(
        names.won(winner) if winner else t("A tie"),
        unit * 2.6,
        c.TEAM[winner] if winner else c.INK,
        bold=True,
    )
    return [*tiles, Tile("winner", footer, fitted(footer, verdict), id="winner", live=True)]
