"""Past matches and players' records. All of it is a cache in memory, counted once and then kept up."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import datetime

from ..model.meeting import Company, companies
from ..model.roster import Roster
from ..model.stamps import LONG_AGO
from ..model.stored import StoredMatch
from ..scoring import Player, Standing, replay
from ..scoring.records import Records, Stint, credit, stints
from .copies import family
from .pacing import Pacer, Progress


@dataclass(frozen=True, slots=True)
class Summary:
    id: str
    when: datetime | None
    changed: datetime
    standing: Standing
    note: str
    players: frozenset[str]
    stints: tuple[Stint, ...]


def summarise(stored: StoredMatch) -> Summary:
    played, match = replay(stored.match), stored.match
    when = stored.started or next((entry.at for entry in match.entries if entry.at), None)
    players = frozenset(player.id for player in match.players)
    changed = stored.changed or LONG_AGO
    return Summary(stored.id, when, changed, played.standing, stored.extras.note, players, stints(played))


class Archive:
    def __init__(
        self, ids: Callable[[], Awaitable[list[str]]], read: Callable[[str], Awaitable[StoredMatch | None]]
    ) -> None:
        self.matches: list[Summary] = []
        """The newest first, as of the last `update`."""
        self.records: Records = {}
        self.players: dict[str, Player] = {}
        """Everyone seen in any match."""
        self.companies: set[Company] = set()
        self._ids, self._read = ids, read
        self._families: dict[str, dict[str, Summary]] | None = None
        self._companies: dict[str, set[Company]] = {}
        self._touched: dict[str, None] = {}
        self._lock = asyncio.Lock()
        self._merges: dict[str, str] = {}
        self._latest = ""
        """The family changed last. It is left out of `_settled`, so that its next deal costs no recount."""
        self._settled: Records | None = None

    def touch(self, id: str) -> None:
        """Notes that a match was stored, changed or deleted."""
        self._touched[id] = None

    def current(self, roster: Roster) -> bool:
        settled = self._settled is not None and self._merges == roster.merges
        return settled and not self._touched and not self._lock.locked()

    async def update(self, roster: Roster, progress: Progress | None = None) -> None:
        """Safe to cancel: what was counted stays counted."""
        async with self._lock:
            pacer = Pacer(progress)
            if self._families is None:
                self._touched = dict.fromkeys(await self._ids()) | self._touched
                self._families = {}
            families = self._families
            if self._merges != roster.merges:
                self._merges, self._settled = roster.merges, None

            waiting = list(self._touched)
            for done, id in enumerate(waiting):
                stored = await self._read(id)
                del self._touched[id]
                copies = families.setdefault(family(id), {})
                if stored:
                    copies[id], self._companies[id] = summarise(stored), companies(stored.match)
                    self.players.update((player.id, player) for player in stored.match.players)
                elif copies.pop(id, None):
                    del self._companies[id]
                if family(id) != self._latest:
                    self._latest, self._settled = family(id), None
                await pacer.rest(0.9 * done / len(waiting))

            if self._settled is None:
                settled: Records = {}
                for done, (name, copies) in enumerate(families.items()):
                    if name != self._latest:
                        self._credit(settled, copies)
                    await pacer.rest(0.9 + 0.1 * done / len(families))
                self._settled = settled
            self.records = dict(self._settled)
            self._credit(self.records, families.get(self._latest, {}))
            self.companies = set().union(*self._companies.values())
            every = (summary for copies in families.values() for summary in copies.values())
            self.matches = sorted(every, key=lambda summary: summary.when or LONG_AGO, reverse=True)

    def _credit(self, records: Records, copies: dict[str, Summary]) -> None:
        """Of copies that were kept apart, only the one played last counts."""
        if copies:
            for stint in max(
                copies.values(), key=lambda copy: (copy.changed, copy.standing.deals, copy.id)
            ).stints:
                credit(records, stint, lambda id: self._merges.get(id, id))
