"""Who is above whom, and why. An evening ranks people, and a tournament pairs."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum
from itertools import groupby

from ..scoring import ByTeam, Team

Side = tuple[str, ...]
"""The ids that a team's result counts for: two people's, or one pair's."""


@dataclass(frozen=True, slots=True)
class Meeting:
    """A match that counts. A walkover has no score, and names whoever was `absent`: they lose."""

    ns: Side
    ew: Side
    score: ByTeam = field(default_factory=ByTeam)
    deals_won: ByTeam = field(default_factory=ByTeam)
    absent: frozenset[Team] = frozenset()

    def __getitem__(self, team: Team) -> Side:
        return self.ns if team is Team.NS else self.ew

    @property
    def winner(self) -> Team | None:
        """None for a tie, and when both were absent."""
        if self.absent:
            return next((team for team in Team if team not in self.absent), None)
        return self.score.leader

    @property
    def tied(self) -> bool:
        return not self.absent and self.winner is None


class Measure(Enum):
    """What parts two rows, in the order in which they are tried."""

    POINTS = "points"
    DIFFERENCE = "difference"
    HEAD_TO_HEAD = "head_to_head"
    SCORED = "scored"
    DEALS_WON = "deals_won"


@dataclass(frozen=True, slots=True)
class Row:
    id: str
    rank: int = 1
    won: int = 0
    tied: int = 0
    lost: int = 0
    scored: int = 0
    conceded: int = 0
    deals_won: int = 0
    head_to_head: int = 0
    """Points from the matches among those who are level on points and difference."""

    @property
    def played(self) -> int:
        return self.won + self.tied + self.lost

    @property
    def points(self) -> int:
        return 2 * self.won + self.tied

    @property
    def difference(self) -> int:
        return self.scored - self.conceded

    def __getitem__(self, measure: Measure) -> int:
        value: int = getattr(self, measure.value)
        return value


def standings(ids: Sequence[str], meetings: Iterable[Meeting], head_to_head: bool = False) -> list[Row]:
    """A row for each of `ids`, best first. Those who are level share a rank, and keep the order of `ids`."""
    meetings = list(meetings)
    rows = sorted(_counted(ids, meetings), key=_merit, reverse=True)
    if head_to_head:
        level = groupby(rows, lambda row: (row.points, row.difference))
        rows = [row for _, group in level for row in _among(list(group), meetings)]
        rows.sort(key=_merit, reverse=True)
    merits = list(map(_merit, rows))
    return [replace(row, rank=merits.index(merit) + 1) for row, merit in zip(rows, merits, strict=True)]


def parted_by(one: Row, other: Row) -> Measure | None:
    """The step that put one of two rows of the same standings above the other. None if they are level."""
    return next((measure for measure in Measure if one[measure] != other[measure]), None)


def _merit(row: Row) -> tuple[int, ...]:
    return tuple(row[measure] for measure in Measure)


def _counted(ids: Sequence[str], meetings: Iterable[Meeting]) -> Iterator[Row]:
    sides: dict[str, list[tuple[Meeting, Team]]] = {id: [] for id in ids}
    for meeting in meetings:
        for team in Team:
            for id in sides.keys() & meeting[team]:
                sides[id].append((meeting, team))
    for id, own in sides.items():
        won, tied = sum(m.winner is team for m, team in own), sum(m.tied for m, _ in own)
        yield Row(
            id,
            won=won,
            tied=tied,
            lost=len(own) - won - tied,
            scored=sum(m.score[team] for m, team in own),
            conceded=sum(m.score[team.opponents] for m, team in own),
            deals_won=sum(m.deals_won[team] for m, team in own),
        )


def _among(level: list[Row], meetings: list[Meeting]) -> list[Row]:
    if len(level) == 1:
        return level
    ids = [row.id for row in level]
    inside = set(ids).issuperset
    small = _counted(ids, (meeting for meeting in meetings if inside((*meeting.ns, *meeting.ew))))
    return [replace(row, head_to_head=own.points) for row, own in zip(level, small, strict=True)]
