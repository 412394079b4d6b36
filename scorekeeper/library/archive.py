"""Past matches and players' records, counted from each match's summary and then kept up."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable, Collection, Iterator, Mapping
from dataclasses import dataclass
from datetime import date, datetime
from typing import TypeVar

from ..model.days import day_of, moved_to
from ..model.meeting import Company, companies
from ..model.roster import Roster
from ..model.stamps import LONG_AGO
from ..model.stored import StoredMatch
from ..scoring import Player, Standing, Team, replay
from ..scoring.records import Records, Side, Stint, credit, stints
from .copies import family
from .meetings import Brief, Meetings, beat
from .pacing import Pacer, Progress
from .shelf import Shelf
from .summary_cache import SummaryCache

T = TypeVar("T")

_BATCH = 4
"""How many played matches wait before their summaries are cached together."""
_MANY = 250
"""More matches than this to read behind a table are read slowly, and cached this many at a time."""

Game = tuple[str, str]
"""A preset, and the name of the house rules if they have one."""


@dataclass(frozen=True, slots=True)
class Summary:
    """The cache takes any new field that is made of plain values, times and our frozen classes."""

    id: str
    when: datetime | None
    changed: datetime
    standing: Standing
    note: str
    seated: tuple[Player, ...]
    companies: frozenset[Company]
    stints: tuple[Stint, ...]
    typed_day: date | None

    @property
    def day(self) -> date | None:
        return self.typed_day or (day_of(self.when) if self.when else None)

    @property
    def game(self) -> Game:
        return self.standing.rules.preset, self.standing.rules.name

    @property
    def brief(self) -> Brief:
        return self.changed.timestamp(), self.standing.deals, beat(self.stints)

    @property
    def players(self) -> frozenset[str]:
        return frozenset(player.id for player in self.seated)

    @property
    def partnerships(self) -> list[frozenset[str]]:
        seating = self.standing.seating
        last = [frozenset(player.id for seat in team.seats if (player := seating[seat])) for team in Team]
        return [*last, *(frozenset(stint.players) for stint in self.stints)]


def summarise(stored: StoredMatch) -> Summary:
    played, match = replay(stored.match), stored.match
    began, day = stored.began, stored.extras.day
    return Summary(
        id=stored.id,
        when=moved_to(began or LONG_AGO, day) if day else began,
        changed=stored.changed or LONG_AGO,
        standing=played.standing,
        note=stored.extras.note,
        seated=tuple(match.players),
        companies=frozenset(companies(match)),
        stints=stints(played),
        typed_day=day,
    )


Row = tuple[str, Summary]
"""A summary, after the stamp of the file that it was made from."""


def brief_row(row: Row) -> tuple[str, Brief]:
    return row[0], row[1].brief


class Archive:
    def __init__(
        self, shelf: Shelf, cache: SummaryCache[Row], read: Callable[[str], Awaitable[StoredMatch | None]]
    ) -> None:
        self.matches: list[Summary] = []
        """The newest first, as of the last `update`."""
        self.records: Records = {}
        self.players: dict[str, Player] = {}
        """Everyone seen in any match."""
        self.companies: set[Company] = set()
        self.edition = 0
        """Goes up whenever the matches may have changed."""
        self.games: list[Game] = []
        self.meetings = Meetings()
        """Good wherever `knows_meetings` says so."""
        self._shelf, self._cache, self._read = shelf, cache, read
        self._families: dict[str, dict[str, Summary]] = {}
        self._touched: dict[str, tuple[str, StoredMatch] | None] = {}
        self._uncached: dict[str, Row | None] = {}
        self._listed = self._briefed = self._added_up = False
        self._lock = asyncio.Lock()
        self._merges: dict[str, str] = {}
        self._latest = ""
        """The family changed last. It is left out of `_settled`, so that its next deal costs no recount."""
        self._settled: Records | None = None

    def touch(self, id: str, stored: StoredMatch | None = None) -> None:
        """Notes that a match was stored, changed or deleted."""
        self._touched[id] = self._stamped(stored)

    def current(self, roster: Roster) -> bool:
        settled = self._added_up and self._merges == roster.merges
        return settled and not self._touched and not self._lock.locked()

    def played_by(self, side: Side, roster: Roster) -> Iterator[Summary]:
        """The matches of one player, of two as partners, or with `()` of everyone."""
        each = [roster.ids_of(id) for id in side]
        for past in self.matches:
            teams = [past.players] if len(side) < 2 else past.partnerships
            if any(all(ids & team for ids in each) for team in teams):
                yield past

    def counted(self) -> Iterator[Summary]:
        """The matches that count in the records, the newest first."""
        return (past for past in self.matches if _counted(self._families[family(past.id)]) is past)

    def knows_meetings(self, but: str) -> bool:
        return self._briefed and all(family(id) == family(but) for id in self._touched)

    async def count_meetings(self, but: str) -> None:
        """Brings `meetings` up to date `but` for the match on the table, with far less work than `update`."""
        pacer = Pacer()
        async with self._lock:
            if not self._briefed:
                await self._take_cached(await self._cache.briefs(pacer), self.meetings.note, pacer)
        while unread := [id for id in self._touched if family(id) != family(but)]:
            for id in unread[:_MANY]:
                async with self._lock:
                    await self._summarise([id] if id in self._touched else [], pacer)
                await asyncio.sleep(0.02 if len(unread) > _MANY else 0)
            if len(self._uncached) >= _MANY:
                async with self._lock:
                    await self._keep(self._uncached)

    async def cache_played(self) -> None:
        """Caches the last few matches played, once there are enough. It never takes long."""
        closed = sorted(await self._cache.doubts() - set(self._shelf.open_ids))
        if len(closed) >= _BATCH and not self._lock.locked():
            async with self._lock:
                await self._summarise(few := closed[: 2 * _BATCH], Pacer())
                await self._keep(few)

    async def cache_imported(self) -> None:
        async with self._lock:
            await self._summarise([id for id, found in self._touched.items() if found], Pacer())
            await self._keep(self._uncached)

    async def update(self, roster: Roster, progress: Progress | None = None) -> None:
        """Safe to cancel: what was counted stays counted."""
        async with self._lock:
            pacer, families, self._added_up = Pacer(progress), self._families, False
            if not self._listed:
                await self._take_cached(await self._cache.rows(pacer), self._place, pacer)
                self._listed = True
            if self._merges != roster.merges:
                self._merges, self._settled = roster.merges, None
            await self._summarise(list(self._touched), pacer)
            await self._keep(self._uncached)

            if self._settled is None:
                settled: Records = {}
                for done, (name, copies) in enumerate(families.items()):
                    if name != self._latest:
                        self._credit(settled, copies)
                    await pacer.rest(0.9 + 0.1 * done / len(families))
                self._settled = settled
            self.records = dict(self._settled)
            self._credit(self.records, families.get(self._latest, {}))
            every = (summary for copies in families.values() for summary in copies.values())
            self.matches = sorted(every, key=lambda summary: summary.when or LONG_AGO, reverse=True)
            self.players = {player.id: player for past in reversed(self.matches) for player in past.seated}
            self.companies = {company for summary in self.matches for company in summary.companies}
            self.games = list(dict.fromkeys(summary.game for summary in self.matches if summary.stints))
            self._added_up, self.edition = True, self.edition + 1

    async def _take_cached(
        self, rows: Mapping[str, tuple[str, T]], take: Callable[[str, T], None], pacer: Pacer
    ) -> None:
        """Takes what the cache has right, and leaves the other matches to be read."""
        ids, doubts = await self._shelf.ids(), await self._cache.doubts()
        for id in ids:
            if id not in self._touched and id not in self._uncached:
                if id in rows and id not in doubts and rows[id][0] == self._shelf.stamp(id):
                    take(id, rows[id][1])
                else:
                    self.touch(id)
            await pacer.rest(0)
        self._touched = dict.fromkeys((rows.keys() | doubts).difference(ids)) | self._touched
        self._briefed = True

    async def _summarise(self, ids: list[str], pacer: Pacer) -> None:
        for done, id in enumerate(ids):
            found = self._touched.get(id) or self._stamped(await self._read(id))
            self._touched.pop(id, None)
            row = self._uncached[id] = (found[0], summarise(found[1])) if found else None
            self._place(id, row[1] if row else None)
            await pacer.rest(0.9 * done / len(ids))

    def _stamped(self, stored: StoredMatch | None) -> tuple[str, StoredMatch] | None:
        return (self._shelf.stamps[stored.id], stored) if stored else None

    def _place(self, id: str, summary: Summary | None) -> None:
        name, self._added_up = family(id), False
        copies = self._families.setdefault(name, {})
        self.meetings.note(id, summary.brief if summary else None)
        if summary:
            copies[id] = summary
        else:
            copies.pop(id, None)
        if name != self._latest:
            self._latest, self._settled = name, None

    async def _keep(self, ids: Collection[str]) -> None:
        """An open match may change at any moment, so it stays in doubt."""
        if rows := {id: self._uncached[id] for id in ids if id not in self._shelf.open_ids}:
            await self._cache.keep(rows, lambda: (*self._touched, *self._shelf.open_ids))
            for id in rows:
                del self._uncached[id]

    def _credit(self, records: Records, copies: dict[str, Summary]) -> None:
        if summary := _counted(copies):
            for stint in summary.stints:
                credit(records, stint, lambda id: self._merges.get(id, id))


def _counted(copies: dict[str, Summary]) -> Summary | None:
    """Of copies that were kept apart, only the one played last counts."""
    return max(copies.values(), key=lambda copy: (copy.changed, copy.standing.deals, copy.id), default=None)
