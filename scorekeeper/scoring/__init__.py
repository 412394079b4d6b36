"""The rules of Court Piece and its sister games as frozen values and pure functions.

>>> match = Match(first_dealer=Seat.EAST, entries=(Deal(Team.NS, Result.FIRST_SEVEN),))
>>> standing = replay(match).standing
>>> standing.score[Team.NS], standing.dealer.value
(1, 'west')

The names in `__all__` are the public library, described in docs/library.md.
"""

from .deal import DealerReason, Outcome, score_deal
from .entries import (
    Adjust,
    Deal,
    End,
    Entry,
    FinalScore,
    KeepPlaying,
    Match,
    Redeal,
    Replace,
    SetDealer,
    SetRules,
    SetSeating,
    Suit,
    Swap,
)
from .rules import (
    CLASSIC,
    PRESETS,
    Collection,
    FailedBavney,
    Price,
    Result,
    Rotation,
    Rules,
    Trumps,
    Unit,
    Values,
    WonBy,
)
from .seats import ByTeam, Direction, Player, Seat, Seating, Team
from .standing import Replay, Standing, Step, replay
from .tricks import TrickCount, count_tricks

__all__ = [
    "CLASSIC",
    "PRESETS",
    "Adjust",
    "ByTeam",
    "Collection",
    "Deal",
    "DealerReason",
    "Direction",
    "End",
    "Entry",
    "FailedBavney",
    "FinalScore",
    "KeepPlaying",
    "Match",
    "Outcome",
    "Player",
    "Price",
    "Redeal",
    "Replace",
    "Replay",
    "Result",
    "Rotation",
    "Rules",
    "Seat",
    "Seating",
    "SetDealer",
    "SetRules",
    "SetSeating",
    "Standing",
    "Step",
    "Suit",
    "Swap",
    "Team",
    "TrickCount",
    "Trumps",
    "Unit",
    "Values",
    "WonBy",
    "count_tricks",
    "replay",
    "score_deal",
]
