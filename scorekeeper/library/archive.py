"""Past matches and players' records. All of it is a cache in memory, counted once and then kept up."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import datetime

from ..model.roster import Roster
from ..model.stored import StoredMatch
from ..scoring import Player, Standing, replay
from ..scoring.records import Records, Stint, credit, stints
from .pacing import Pacer, Progress


@dataclass(frozen=True, slots=True)
class Summary:
    id: str
    when: datetime | None
    standing: Standing
    note: str
    players: frozenset[str]
    stints: tuple[Stint, ...]


def summarise(stored: StoredMatch) -> Summary:
    played, match = replay(stored.match), stored.match
    when = stored.started or next((entry.at for entry in match.entries if entry.at), None)
    players = frozenset(player.id for player in match.players)
    return Summary(stored.id, when, played.standing, stored.extras.note, players, stints(played))


class Archive:
    def __init__(
        self, ids: Callable[[], Awaitable[list[str]]], read: Callable[[str], Awaitable[StoredMatch | None]]
    ) -> None:
        self.matches: list[Summary] = []
        """The newest first, as of the last `update`."""
        self.records: Records = {}
        self.players: dict[str, Player] = {}
        """Everyone seen in any match."""
        self._ids, self._read = ids, read
        self._summaries: dict[str, Summary] | None = None
        self._touched: dict[str, None] = {}
        self._lock = asyncio.Lock()
        self._merges: dict[str, str] = {}
        self._live = ""
        """The match changed last. It is left out of `_settled`, so that its next deal costs no recount."""
        self._settled: Records | None = None

    def touch(self, id: str) -> None:
        """Notes that a match was stored, changed or deleted."""
        self._touched[id] = None

    def current(self, roster: Roster) -> bool:
        return (
            self._settled is not None
            and not self._touched
            and not self._lock.locked()
            and self._merges == roster.merges
        )

    async def update(self, roster: Roster, progress: Progress | None = None) -> None:
        """Safe to cancel: what was counted stays counted."""
        async with self._lock:
            pacer = Pacer(progress)
            if self._summaries is None:
                self._touched = dict.fromkeys(await self._ids()) | self._touched
                self._summaries = {}
            summaries = self._summaries
            if self._merges != roster.merges:
                self._merges, self._settled = roster.merges, None

            waiting = list(self._touched)
            for done, id in enumerate(waiting):
                stored = await self._read(id)
                del self._touched[id]
                if stored:
                    summaries[id] = summarise(stored)
                    self.players.update((player.id, player) for player in stored.match.players)
                else:
                    summaries.pop(id, None)
                if id != self._live:
                    self._live, self._settled = id, None
                await pacer.rest(0.9 * done / len(waiting))

            if self._settled is None:
                settled: Records = {}
                for done, summary in enumerate(summaries.values()):
                    if summary.id != self._live:
                        self._credit(settled, summary)
                    await pacer.rest(0.9 + 0.1 * done / len(summaries))
                self._settled = settled
            self.records = dict(self._settled)
            if self._live in summaries:
                self._credit(self.records, summaries[self._live])
            self.matches = sorted(summaries.values(), key=_by_time, reverse=True)

    def _credit(self, records: Records, summary: Summary) -> None:
        for stint in summary.stints:
            credit(records, stint, lambda id: self._merges.get(id, id))


def _by_time(summary: Summary) -> float:
    return summary.when.timestamp() if summary.when else 0
