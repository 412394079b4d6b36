"""The organiser's desk: a tournament as it stands, and each change to it, looked at before it is made."""

from __future__ import annotations

import random
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, TypeVar

from ..gatherings import happenings as h
from ..gatherings.lists import Pair
from ..gatherings.tournament.board import Board
from ..gatherings.tournament.changes import Effects, as_played, effects, late_seed
from ..gatherings.tournament.facts import Score, Tie
from ..gatherings.tournament.fixtures import Fixture, State, judged
from ..gatherings.tournament.record import Record, Word, score_of
from ..model.gathering import Event
from ..model.problems import NotSaved, Refused
from ..model.roster import Roster
from ..model.stamps import LONG_AGO, new_id
from ..model.stored import StoredMatch, Ticket
from ..model.values import id_from
from ..play import starting
from ..play.commands import Add, Command, Correct, Insert, Redo, Request, Undo
from ..play.live import LiveMatch
from ..play.position import Position
from ..scoring import ByTeam, FinalScore, Match, Seating, replay
from . import gatherings
from .gatherings import LiveGathering
from .library import Library

T = TypeVar("T")

Again = Callable[[], Awaitable[None]]
"""Does again what was undone."""


class Dispute(NamedTuple):
    """Two phones each gave a tie a result. The later stands until the organiser chooses."""

    fixture: Fixture
    tie: Tie
    choices: tuple[tuple[Score, Word], ...]
    """Each result, and what would settle on it."""


async def create(library: Library, terms: h.Agreed, pairs: Sequence[Pair], lots: bool) -> LiveGathering:
    """The order of `pairs` is the seeding, unless `lots` are drawn."""
    order = shuffled(pairs) if lots else pairs
    entries = [entry(library.roster, str(seed), seed, pair) for seed, pair in enumerate(order, 1)]
    record = Record(terms).after(entries)
    return await gatherings.create(library, terms, *entries, *record.calls(record.board(lambda _: None)))


def entry(roster: Roster, id: str, seed: int, pair: Pair) -> h.Entered:
    return h.Entered(id, seed, pair.team, tuple(map(roster.player, pair.players)))


def shuffled(items: Sequence[T]) -> list[T]:
    return random.sample(items, len(items))


def desk_of(live: LiveGathering) -> Desk:
    """While a change is being written, file by file, it is the desk from before."""
    last = live.worked_out
    if not (isinstance(last, Desk) and (last.busy or last.version == live.version)):
        last = live.worked_out = Desk(live, last if isinstance(last, Desk) else None)
    return last


class Desk:
    """One version of a tournament. A change made from an outdated one is refused."""

    def __init__(self, live: LiveGathering, earlier: Desk | None = None) -> None:
        """An `earlier` version only saves time."""
        self.live, self.library = live, live.library
        self.seen, self.version, self.busy = live.gathering, live.version, False
        events, known = self.seen.events, earlier.seen.events if earlier else ()
        if earlier and events[: len(known)] == known:
            record, events = earlier.record, events[len(known) :]
        else:
            record = Record(self.seen.terms)
        self.record: Record = record.after(
            one for event in events if not event.undone for one in event.happenings
        )
        self._scores: dict[str, tuple[Position, Score | None]] = earlier._scores if earlier else {}
        self.board = self.record.board(self.score)

    def score(self, match: str) -> Score | None:
        position, known = self.live.position(match), self._scores.get(match)
        if position and not (known and known[0] is position):
            known = self._scores[match] = position, score_of(position.standing)
        return known[1] if known and position else None

    def match_of(self, tie: Tie) -> Position | None:
        """The match that stands for it, if that counts or is being played."""
        id = self.record.matches.get(tie)
        return self.live.position(id) if id and self.score(id) else None

    @cached_property
    def disputes(self) -> list[Dispute]:
        found = []
        for tie, rival in self.record.rivals.items():
            fixture, word = self.board.find(tie), self.record.order[tie]
            now = self.board.tournament.scores.get(tie)
            was = (
                self.score(rival.match)
                if isinstance(rival, h.Began)
                else Score(absent=frozenset(rival.absent))
            )
            if not (fixture and word and now and was and judged(tie, fixture.group, 0, was).decided):
                continue
            if (was.score, was.absent, was.finished) != (now.score, now.absent, now.finished):
                choices = (was, replace(rival, instead=True)), (now, replace(word, instead=True))
                found.append(Dispute(fixture, tie, choices))
        return found

    def seating(self, tie: Tie) -> Seating:
        ns, ew = (self.record.entries[pair] for pair in tie.pairs)
        (south, north), (west, east) = ((*pair.players, None, None)[:2] for pair in (ns, ew))
        return self.library.roster.seating(
            Seating(north, east, south, west, ns_name=ns.name, ew_name=ew.name)
        )

    def new_match(self, tie: Tie, title: str) -> StoredMatch:
        rules, minutes = self.record.rules_for(tie)
        match = Match(first_dealer=starting.draw_dealer(), rules=rules, seating=self.seating(tie))
        return self._ticketed(starting.new_stored(match, minutes, False, self.library.roster), tie, title)

    def _ticketed(self, stored: StoredMatch, tie: Tie, title: str) -> StoredMatch:
        ticket = Ticket(self.live.id, str(tie), title, tie.knockout)
        return replace(stored, extras=replace(stored.extras, ticket=ticket))

    async def score_here(self, tie: Tie, title: str) -> LiveMatch:
        """Makes the tie's match the running one, and starts it if there is none."""
        begun = self.match_of(tie)
        if begun and (match := await self.library.live(begun.stored.id)):
            self.library.resume(match.id)
            return match
        with self.changing():
            calls = self.record.calls(self.board)
            return await self.live.play(self.seen, self.new_match(tie, title), str(tie), *calls)

    def change(self, *happenings: h.Happening) -> Change:
        return Change(self, happenings)

    def typed(self, tie: Tie, score: ByTeam, title: str) -> Change:
        """In a match that is there already, it takes the place of the result. Its deals stay on the sheet."""
        if tie.knockout and score.leader is None:
            raise Refused(
                "A knockout match can’t end level. Play on, a deal at a time, until one pair leads."
            )
        if not (position := self.match_of(tie)):
            stored = starting.typed(
                self.record.rules_for(tie)[0], self.seating(tie), score, self.library.roster
            )
            # Typed again, on another phone or after only half of it was saved, it makes no second match.
            told = (one for event in self.seen.events for one in event.happenings if isinstance(one, h.Began))
            before = len({one.match for one in told if one.fixture == str(tie)})
            stored = replace(stored, id=id_from(f"{self.live.id} {tie} {before} {score.ns} {score.ew}"))
            return self.with_match(tie, self._ticketed(stored, tie, title))
        result = FinalScore(score.ns, score.ew)
        command: Command = Add(result)
        last = next((step.entry for step in position.played.steps if step.after.finished), None)
        if last:
            command = Correct(last, result) if isinstance(last, FinalScore) else Insert(result, last)
        return self.with_match(tie, LiveMatch(position.stored, self.library).preview(command).stored)

    def with_match(self, tie: Tie, stored: StoredMatch) -> Change:
        """`stored` is a new match, or a later version of the tie's own."""
        own = self.match_of(tie)
        if own and own.stored is stored:
            return Change(self, ())
        if own and own.stored.id == stored.id:
            return Change(self, (h.Corrected(self.record.matches[tie], str(tie), len(stored.undo)),), stored)
        return Change(self, (h.Began(stored.id, str(tie), bool(self.record.order.get(tie)) or None),), stored)

    def late_entry(self, pair: Pair) -> Change:
        id = new_id(4)
        if (seed := late_seed(self.board, id)) is None:
            raise Refused("There is no place left that would not undo a match already played.")
        return self.change(entry(self.library.roster, id, seed, pair))

    @cached_property
    def results(self) -> list[Fixture]:
        """The latest first. The walkovers that a withdrawal gave come last."""
        board, found = self.board, map(self.board.find, reversed(self.record.order))
        latest = {fixture.id: fixture for fixture in found if fixture and fixture.decided}
        if board.tournament.withdrawals:
            latest |= {fixture.id: fixture for fixture in board.fixtures if fixture.state is State.WALKOVER}
        return list(latest.values())

    def note_progress(self) -> None:
        """Tells the door whether anything is left to play, which the log alone does not show."""
        home = self.library.home
        if home.ongoing and home.ongoing.id == self.live.id and home.ongoing.unfinished == self.board.over:
            with suppress(NotSaved):
                self.library.keep_home(
                    replace(home, ongoing=replace(home.ongoing, unfinished=not self.board.over))
                )

    @property
    def last_edited(self) -> str | None:
        """The id of the match that was changed last."""
        found = (
            position.stored for id in self.record.matches.values() if (position := self.live.position(id))
        )
        last = max(found, key=lambda stored: stored.changed or LONG_AGO, default=None)
        return last.id if last else None

    @property
    def undoable(self) -> Event | None:
        return next((event for event in reversed(self.seen.events[1:]) if not event.undone), None)

    async def undo(self) -> Again:
        """A typed result goes with its event. A match in which deals were played stays stored, and no longer counts."""
        live, library, event = self.live, self.library, self.undoable
        if not event:
            raise Refused("There is nothing to undo.")
        own = set(event.matches).difference(self.seen.without(event).matches)
        began = [found for id in own if (found := live.position(id)) and not found.standing.deals]
        mended = [
            found.stored.id
            for one in event.happenings
            if isinstance(one, h.Corrected) and (found := live.position(one.match))
            for _ in found.stored.undo[one.change - 1 :]
        ]
        with self.changing():
            await live.take_back(self.seen, event)
            deleted = [
                await library.delete(match)
                for found in began
                if (match := await library.live(found.stored.id))
            ]
            for id in mended:
                await _submit(library, id, Undo())
        left = live.gathering

        async def again() -> None:
            await live.record(left, *event.happenings)
            for each in deleted:
                await library.restore(each)
            for id in mended:
                await _submit(library, id, Redo())

        return again

    @contextmanager
    def changing(self) -> Iterator[None]:
        if self.busy or self.version != self.live.version:
            raise Refused("This has just been changed elsewhere. Look again.")
        self.busy = True
        try:
            yield
        finally:
            self.busy = False
            self.live.library.listeners.tell()


@dataclass(frozen=True)
class Change:
    """What one tap would do: `happenings` for the log, and perhaps a match to store."""

    desk: Desk
    happenings: tuple[h.Happening, ...]
    match: StoredMatch | None = None

    @cached_property
    def after(self) -> Board:
        return self._board(self._record)

    @cached_property
    def effects(self) -> Effects:
        return effects(self.desk.board, self.after)

    @cached_property
    def holding(self) -> tuple[h.Held, ...]:
        """What would keep the knockout as it was played. Empty if nothing would."""
        held = as_played(self.after) if self.after.stranded and self.after.groups else {}
        return tuple(h.Held(group, pairs) for group, pairs in held.items())

    async def make(self, keep_knockout: bool = False) -> None:
        """The matches that it strands are set aside, unless the knockout is kept as it was played."""
        desk, match, live = self.desk, self.match, self.desk.live
        if not (self.happenings or self.after.stranded):
            return
        more = self.holding if keep_knockout else [h.SetAside(str(tie)) for tie in self.after.stranded]
        record = self._record.after(more)
        board = self._board(record) if more else self.after
        happenings = (*self.happenings, *more, *replace(record, seated=desk.record.seated).calls(board))
        # The match is stored first, so that a kill in between calls nobody away and sets nothing aside.
        with desk.changing():
            if match and isinstance(happenings[0], h.Began):
                await desk.library.add(match)
            elif match:
                await desk.library.put(match)
            await live.record(desk.seen, *happenings)
            if match:
                live.touch(match.id, match)

    @cached_property
    def _record(self) -> Record:
        desk = self.desk
        return desk.record.after((*desk.record.calls(desk.board), *self.happenings))

    def _board(self, record: Record) -> Board:
        if not self.match:
            return record.board(self.desk.score)
        own, score = self.happenings[0], score_of(replay(self.match.match).standing)
        assert isinstance(own, h.Began | h.Corrected)
        return record.board(lambda id: score if id == own.match else self.desk.score(id))


async def _submit(library: Library, id: str, command: Command) -> None:
    if match := await library.live(id):
        match.submit(Request(match.id, match.stored.revision, command))
