"""Who did most of something in an evening."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from ..scoring.records import Figure, Stint, Tally

_HONOURED = (
    Figure.COURTS,
    Figure.MENDIKOTS,
    Figure.KOTS,
    Figure.KAPS,
    Figure.RUN,
    Figure.GOONS,
    Figure.WHITEWASHES,
    Figure.BAUNIES,
)


@dataclass(frozen=True, slots=True)
class Honour:
    feat: Figure
    count: int
    ids: tuple[str, ...]
    """All who share it."""


def honours(stints: Iterable[Stint], main_id: Callable[[str], str]) -> list[Honour]:
    """There is none for a feat that nobody managed. One deal is no run."""
    tallies: dict[str, Tally] = {}
    for stint in stints:
        for id, own in zip(stint.players, stint.own, strict=True):
            if id:
                tallies[main_id(id)] = tallies.get(main_id(id), Tally()).plus(own)
    found = []
    for feat in _HONOURED:
        counts = {id: feat.of(tally) for id, tally in tallies.items()}
        if (most := max(counts.values(), default=0)) > (feat is Figure.RUN):
            found.append(Honour(feat, most, tuple(id for id, count in counts.items() if count == most)))
    return found
