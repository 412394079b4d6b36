"""How often each two pairs have beaten each other: the little of every match that the table needs."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from itertools import product

from ..model.roster import Roster
from ..scoring.records import Side, Stint
from .copies import family

Beat = tuple[Side, Side]
"""The winners and the losers, by the ids in the match."""
Brief = tuple[float, int, Beat | None]
"""When a match last changed, its number of deals, and who beat whom. Plain, so that thousands load at once."""


def beat(stints: tuple[Stint, ...]) -> Beat | None:
    """None unless the match was won, with all four seats named."""
    for stint in stints:
        if stint.own[0].matches_won and all((*stint.players, *stint.opponents)):
            return tuple(sorted(stint.players)), tuple(sorted(stint.opponents))
    return None


class Meetings:
    def __init__(self) -> None:
        self._families: dict[str, dict[str, Brief]] = {}
        self._beats = Counter[Beat | None]()

    def note(self, id: str, brief: Brief | None) -> None:
        """None for a match that is gone."""
        name = family(id)
        self._beats[self._counted(name)] -= 1
        copies = self._families.setdefault(name, {})
        if brief:
            copies[id] = brief
        else:
            copies.pop(id, None)
        self._beats[self._counted(name)] += 1

    def wins(self, ours: Side, theirs: Side, roster: Roster, but: str) -> int:
        """Over all the matches `but` one. It costs the same however many there are."""
        own = self._counted(family(but))
        ways = product(_as_stored(ours, roster), _as_stored(theirs, roster))
        return sum(self._beats[way] - (way == own) for way in ways)

    def _counted(self, name: str) -> Beat | None:
        """Of copies that were kept apart, the one played last."""
        copies = self._families.get(name)
        return copies[max(copies, key=lambda id: (*copies[id][:2], id))][2] if copies else None


def _as_stored(pair: Side, roster: Roster) -> Iterator[Side]:
    return (tuple(sorted(ids)) for ids in product(*map(roster.ids_of, pair)))
