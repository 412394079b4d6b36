"""A stored match with its replay: all that a screen needs."""

from __future__ import annotations

from dataclasses import dataclass

from ..model.stored import StoredMatch
from ..scoring import Replay, Standing


@dataclass(frozen=True, slots=True)
class Position:
    stored: StoredMatch
    played: Replay

    @property
    def standing(self) -> Standing:
        return self.played.standing
