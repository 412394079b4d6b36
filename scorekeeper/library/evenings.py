"""An evening as it stands at one moment, and what can be done from there."""

from __future__ import annotations

from dataclasses import replace

from ..gatherings.evening import Table, work_out
from ..gatherings.happenings import Agreed, Began, Happening
from ..gatherings.honours import Honour, honours
from ..model.stamps import now
from ..play import starting
from ..play.live import IDLE, LiveMatch
from ..play.position import Position
from ..scoring import ByTeam, FinalScore, Match
from ..scoring.records import stints
from .gatherings import LiveGathering


class OpenEvening:
    """Made afresh for each drawing. A change through it is refused once the log has moved on."""

    def __init__(self, live: LiveGathering) -> None:
        self.live, self.seen, self.roster = live, live.gathering, live.library.roster
        self.now = work_out(self.seen.log, live.matches, self.roster.resolve)

    def position(self, table: Table) -> Position | None:
        return self.live.position(table.match) if table.match else None

    @property
    def positions(self) -> list[Position]:
        return [found for table in self.now.played if (found := self.position(table))]

    @property
    def over(self) -> bool:
        """It was ended, or nobody has touched it for hours."""
        times = [time for position in self.positions if (time := position.stored.changed)]
        return self.now.ended or now() - max([self.seen.changed, *times]) >= IDLE

    @property
    def terms(self) -> Agreed:
        """As with a rematch, rules and time that were changed at the table carry on."""
        terms, last = self.now.terms, self._last_scored()
        if not last:
            return terms
        clock = last.stored.extras.clock
        return replace(terms, rules=starting.agreed_rules(last), minutes=clock.minutes if clock else None)

    def honours(self) -> list[Honour]:
        played = (position.played for position in self.positions if position.standing.finished)
        return honours(
            (stint for one in played for stint in stints(one)), lambda id: self.roster.merges.get(id, id)
        )

    async def record(self, *happenings: Happening) -> None:
        await self.live.record(self.seen, *happenings)

    async def play(self, table: Table) -> LiveMatch:
        last = self._last_scored()
        counting = bool(last and last.stored.extras.count_tricks)
        stored = starting.new_stored(self._match(table), self.terms.minutes, counting, self.roster)
        return await self.live.play(self.seen, stored, str(table.number), *self.now.beginning())

    async def type_result(self, table: Table, score: ByTeam) -> None:
        match = replace(self._match(table), entries=(FinalScore(score.ns, score.ew),))
        stored = starting.new_stored(match, None, False, self.roster)
        await self.live.add(self.seen, stored, str(table.number), *self.now.beginning())

    def _match(self, table: Table) -> Match:
        return Match(first_dealer=table.dealer, rules=self.terms.rules, seating=table.seating)

    def _last_scored(self) -> Position | None:
        """The last match scored deal by deal since the terms were agreed."""
        for event in reversed(self.seen.events):
            if not event.undone:
                if any(isinstance(happening, Agreed) for happening in event.happenings):
                    break
                for happening in event.happenings:
                    found = self.live.position(happening.match) if isinstance(happening, Began) else None
                    if found and not found.standing.typed:
                        return found
        return None
