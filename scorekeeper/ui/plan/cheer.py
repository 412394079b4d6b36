"""A court's moment. Seven cards fan out, in red for a goon court; or the four tens; or all thirteen in a ring."""

from __future__ import annotations

import math

from ...model.stored import Action
from ...play.position import Position
from ...scoring import Outcome, Result, Suit
from ...scoring.games import Feat, feat_of
from ...wording import game_words, words
from ...wording.names import Names
from . import cards
from . import palette as c
from .tiles import Box, Label, Tile, fitted

_ALL_THIRTEEN = (Feat.BAVNEY, Feat.WHITEWASH, Feat.BAUNIE)


def latest_court(position: Position) -> Outcome | None:
    """The court that the last change scored."""
    stored, steps = position.stored, position.played.steps
    if not stored.undo or stored.redo or not steps:
        return None
    change, outcome = stored.undo[-1], steps[-1].outcome
    if outcome is None or change.start != len(steps) - 1:
        return None
    fresh = change.action is Action.ADD or (change.action is Action.CORRECT and outcome.bavney)
    return outcome if fresh and outcome.court else None


def cheer(names: Names, position: Position, area: Box, zoom: float = 1) -> Tile | None:
    outcome = latest_court(position)
    if outcome is None:
        return None
    t, rules = names.t, position.standing.rules
    feat = feat_of(rules, outcome)
    assert feat
    ring, tens = feat in _ALL_THIRTEEN, outcome.counts_as is Result.ALL_TENS
    fill, ink, edge = c.TEAM_FILL[outcome.winner], c.ON_TEAM, c.CARD_FACE
    suits, sweep = ([*Suit], 1.3) if tens else ([*Suit, *Suit][:7], 2.0)
    if ring:
        fill, ink, edge = c.BLACK_SUIT, c.GOLD, c.GOLD
        suits, sweep = [Suit.SPADES] * 13, math.tau * 12 / 13
    elif feat is Feat.GOON:
        fill, ink = c.RED_SUIT, c.ON_FELT
        suits = [Suit.HEARTS, Suit.DIAMONDS] * 3 + [Suit.HEARTS]
    how = words.result_name(t, outcome.counts_as, rules)
    if outcome.counts_as is Result.RUN:
        how = words.in_a_row(t, outcome.in_a_row)

    stage = Box(0, 0, area.w, area.h)
    badge = stage.around(0.5, 0.5 if ring else 0.62, min(area.w - 70, 216 * zoom), 92 * zoom)
    card = badge.around(0.5, 0.5, 46 * zoom, 64 * zoom)
    reach_x, reach_y = badge.w * 0.56, min(area.h * 0.36, 86 * zoom)
    fan = []
    for n, suit in enumerate(suits):
        angle = sweep * (n / (len(suits) - 1) - 0.5)
        place = card._replace(x=card.x + math.sin(angle) * reach_x, y=card.y - math.cos(angle) * reach_y)
        fan.append((cards.ten if tens else cards.face)(str(n), place, suit, angle * (1 if ring else 0.7)))
    labels = (
        Label(game_words.cheer(t, feat), 30 * zoom, ink, bold=True, id="celebration"),
        Label(names.team(outcome.winner), 15 * zoom, ink, bold=True),
        Label(how, 13 * zoom, ink),
    )
    said = Tile("badge", badge, fitted(badge.inset(6, 5), *labels), fill, edge, 3, 22 * zoom, lift=4)
    return Tile("cheer", area, parts=(*fan, said))
