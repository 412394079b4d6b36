"""A gathering as it is kept: a log that only grows, so that any two copies of it can be made one."""

from __future__ import annotations

from dataclasses import dataclass, replace
from datetime import datetime

from ..gatherings.happenings import TOURNAMENTS, Agreed, Began, Ended, Happening
from .stamps import later_than, new_id


@dataclass(frozen=True, slots=True)
class Event:
    """What one tap did, and what one Undo takes back."""

    id: str
    at: datetime
    happenings: tuple[Happening, ...]
    undone: bool = False

    @property
    def matches(self) -> list[str]:
        return [happening.match for happening in self.happenings if isinstance(happening, Began)]


@dataclass(frozen=True, slots=True)
class Gathering:
    id: str
    events: tuple[Event, ...]
    """In order of time. The first sets it up, and is never undone."""

    @property
    def started(self) -> datetime:
        return self.events[0].at

    @property
    def changed(self) -> datetime:
        return self.events[-1].at

    @property
    def log(self) -> list[Happening]:
        return [happening for event in self.events if not event.undone for happening in event.happenings]

    @property
    def terms(self) -> Agreed:
        return next(happening for happening in reversed(self.log) if isinstance(happening, Agreed))

    @property
    def is_tournament(self) -> bool:
        return any(isinstance(one, Agreed) and one.format in TOURNAMENTS for one in self.events[0].happenings)

    @property
    def matches(self) -> list[str]:
        return [happening.match for happening in self.log if isinstance(happening, Began)]

    @property
    def ended(self) -> bool:
        return Ended in map(type, self.log)

    def plus(self, *happenings: Happening) -> Gathering:
        return replace(self, events=(*self.events, Event(new_id(12), later_than(self.changed), happenings)))

    def without(self, undone: Event) -> Gathering:
        events = (replace(event, undone=True) if event is undone else event for event in self.events)
        return replace(self, events=tuple(events))


def new_gathering(terms: Agreed, *happenings: Happening) -> Gathering:
    """Its id starts with the time, so that the latest can be found by name alone."""
    at = later_than()
    return Gathering(f"{at:%Y%m%d%H%M%S}{new_id(6)}", (Event(new_id(12), at, (terms, *happenings)),))


def merged(ours: Gathering, theirs: Gathering) -> Gathering:
    """Every event of either, by time. What either has undone is undone."""
    first, *rest = (*ours.events, *theirs.events)
    undone = {event.id for event in rest if event.undone}
    events = {event.id: replace(event, undone=event.id in undone) for event in reversed(rest)}
    events.pop(first.id, None)
    return replace(ours, events=(first, *sorted(events.values(), key=lambda event: (event.at, event.id))))
