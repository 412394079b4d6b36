"""A tournament's log, read up to its end."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from copy import copy
from dataclasses import dataclass, field, replace
from functools import lru_cache

from ...scoring import Rules, Standing, Unit
from .. import happenings as h
from .board import Board
from .changes import seated
from .facts import Score, Tie, Tournament
from .plan import LAST_SEED, MOST, Plan

_TIE = re.compile(r"(k\d{1,3}|[^ .]+\.[^ .]+) (\S+) (\S+)", re.ASCII)

Word = h.Began | h.Walkover
"""What gives a tie its result."""


@lru_cache(maxsize=4096)
def read_tie(text: str) -> Tie | None:
    return Tie(*found.groups()) if (found := _TIE.fullmatch(text)) else None


def score_of(standing: Standing) -> Score | None:
    """None for a match that ended with nothing in it. Where the score counts deals, a typed one tells those too."""
    if standing.finished and standing.empty:
        return None
    deals = standing.score if standing.typed and standing.rules.unit is Unit.DEALS else standing.deals_won
    return Score(standing.score, deals, finished=standing.finished)


@dataclass
class Record:
    """Not changed once it is made. What makes no sense, as in a log edited by hand, is passed over."""

    terms: h.Agreed
    entries: dict[str, h.Entered] = field(default_factory=dict)
    matches: dict[Tie, str] = field(default_factory=dict)
    walkovers: dict[Tie, Score] = field(default_factory=dict)
    order: dict[Tie, Word | None] = field(default_factory=dict)
    """The ties of both, in the order in which they were told, with the last word on each."""
    rivals: dict[Tie, Word] = field(default_factory=dict)
    """Earlier words that the last one knew nothing of."""
    seated: dict[int, Tie] = field(default_factory=dict)
    withdrawals: dict[str, h.Withdrew] = field(default_factory=dict)
    away: frozenset[str] = frozenset()
    picks: tuple[h.Picked, ...] = ()
    held: dict[int, tuple[str, ...]] = field(default_factory=dict)
    ended: bool = False

    def after(self, log: Iterable[h.Happening]) -> Record:
        new = Record(**{name: copy(each) for name, each in vars(self).items()})
        for happening in log:
            new._take(happening)
        return new

    def board(self, score: Callable[[str], Score | None]) -> Board:
        """`score` gives that of a match, by its id."""
        scores = {tie: found for tie, match in self.matches.items() if (found := score(match))}
        return Board(
            Tournament(
                Plan.of(self.terms),
                {pair: entry.seed for pair, entry in self.entries.items()},
                self.terms.tables,
                scores | self.walkovers,
                self.seated,
                tuple(self.withdrawals.values()),
                self.away,
                tuple(pick.pairs for pick in self.picks),
                self.held,
                self.ended,
            )
        )

    def rules_for(self, tie: Tie) -> tuple[Rules, int | None]:
        """With the agreed minutes."""
        terms = self.terms
        if tie.knockout and terms.knockout_rules:
            return terms.knockout_rules, terms.knockout_minutes
        return terms.rules, terms.minutes

    def calls(self, board: Board) -> Iterator[h.Called]:
        """What the log has yet to hear about who is at which table."""
        now = seated(board)
        for table in sorted(now.keys() | self.seated.keys()):
            if now.get(table) != self.seated.get(table):
                yield h.Called(table, str(now.get(table, "")))

    def _take(self, happening: h.Happening) -> None:
        match happening:
            case h.Called(table, fixture):
                self.seated.pop(table, None)
                if tie := self._tie(fixture):
                    self.seated[table] = tie
            case h.Began() | h.Corrected() | h.Walkover() | h.SetAside():
                if tie := self._tie(happening.fixture):
                    self._tell(tie, happening)
            case h.Agreed():
                self.terms = happening
            case h.Entered():
                self._enter(happening)
            case h.Withdrew(pair) if pair in self.entries:
                self.withdrawals.setdefault(pair, happening)
                self.away -= {pair}
            case h.Away(pair) if pair in self.entries:
                self.away |= {pair}
            case h.Returned(pair):
                self.withdrawals.pop(pair, None)
                self.away -= {pair}
            case h.Ended():
                self.ended = True
            case h.Picked():
                self.picks += (happening,)
            case h.Held(group, pairs):
                self.held.pop(group, None)
                if pairs and self.entries.keys() >= set(pairs):
                    self.held[group] = tuple(dict.fromkeys(pairs))

    def _tell(self, tie: Tie, told: Word | h.Corrected | h.SetAside) -> None:
        self.matches.pop(tie, None)
        self.walkovers.pop(tie, None)
        word: Word | None = None
        if isinstance(told, h.Began | h.Corrected):
            word, self.matches[tie] = h.Began(told.match, told.fixture), told.match
        elif isinstance(told, h.Walkover) and told.absent:
            word, self.walkovers[tie] = replace(told, instead=None), Score(absent=frozenset(told.absent))
        earlier, self.order[tie] = self.order.pop(tie, None), word
        if not word or (isinstance(told, Word) and told.instead):
            self.rivals.pop(tie, None)
        elif earlier and earlier != word:
            self.rivals[tie] = earlier

    def _enter(self, entry: h.Entered) -> None:
        """Two phones may each have given a late entry the same seed."""
        if known := self.entries.get(entry.pair):
            self.entries[entry.pair] = replace(entry, seed=known.seed)
        elif len(self.entries) < MOST:
            taken = {other.seed for other in self.entries.values()}
            seed = next(seed for seed in (entry.seed, *range(1, LAST_SEED)) if seed not in taken)
            self.entries[entry.pair] = replace(entry, seed=seed)

    def _tie(self, text: str) -> Tie | None:
        tie = read_tie(text)
        return tie if tie and tie.ns in self.entries and tie.ew in self.entries else None
