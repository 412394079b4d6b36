"""The four games as data: which presets are theirs, and which feats each has a word for."""

from __future__ import annotations

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from .deal import Outcome
from .rules import Result, Rules


class Feat(StrEnum):
    """A court, by the name that its game gives it. Each value names its count in a player's records."""

    COURT = "courts"
    GOON = "goons_given"
    BAVNEY = "bavneys"
    MENDIKOT = "mendikots"
    WHITEWASH = "whitewashes"
    KOT = "kots"
    KAP = "kaps"
    BAUNIE = "baunies"


class Game(NamedTuple):
    key: str
    court: Feat
    """What any court is called, unless it has a name of its own."""
    named: Mapping[Result, Feat]
    """The results that go by such a name."""


COURT_PIECE = Game("court_piece", Feat.COURT, {})
SISTERS = {
    game.key: game
    for game in (
        Game(
            "mendikot", Feat.MENDIKOT, {Result.ALL_TENS: Feat.MENDIKOT, Result.ALL_THIRTEEN: Feat.WHITEWASH}
        ),
        Game("dehla_pakad", Feat.KOT, {}),
        Game("troefcall", Feat.KAP, {Result.FIRST_SEVEN: Feat.KAP, Result.ALL_THIRTEEN: Feat.BAUNIE}),
    )
}
"""By their presets. Every other preset is Court Piece."""


def game_of(rules: Rules) -> Game:
    return SISTERS.get(rules.preset, COURT_PIECE)


def feat_of(rules: Rules, outcome: Outcome) -> Feat | None:
    """The best name for what a deal scored. Only Court Piece has names for a goon court and a bavney."""
    game = game_of(rules)
    if not outcome.court:
        return None
    if game is COURT_PIECE and (outcome.bavney or outcome.goon_court):
        return Feat.BAVNEY if outcome.bavney else Feat.GOON
    return game.named.get(outcome.counts_as, game.court)


def credited(rules: Rules, outcome: Outcome) -> list[Feat]:
    """What a deal adds to in the records. In Court Piece one deal can be a court, a goon court and a bavney."""
    if game_of(rules) is not COURT_PIECE:
        return [feat] if (feat := feat_of(rules, outcome)) else []
    scored = {Feat.COURT: outcome.court, Feat.GOON: outcome.goon_court, Feat.BAVNEY: outcome.bavney}
    return [feat for feat, did in scored.items() if did]
