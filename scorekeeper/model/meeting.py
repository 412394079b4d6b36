"""Taking in the people that another device knows."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from dataclasses import replace
from datetime import datetime
from itertools import count

from ..scoring import Match
from .roster import People, Person
from .values import name_key, numbered

Company = frozenset[str]
"""The ids of players who sat at a table together, and so are different people."""


def companies(match: Match) -> set[Company]:
    return {frozenset(player.id for player in seating.players) for seating in match.seatings}


def meet(people: People, others: Iterable[Person], companies: Collection[Company]) -> People:
    """One whose id or name is known is that known player, unless the two have sat together."""
    meeting, others = _Meeting(people, companies), tuple(others)
    meeting.part_companies()
    newcomers = {name_key(other.name) for other in others if not any(id in meeting.main for id in other.ids)}
    for other in others:
        meeting.follow_parting(other)
        meeting.follow_renaming(other, newcomers)
    for other in others:
        meeting.take_in(other)
    return tuple(meeting.people.values())


def _later(one: datetime | None, other: datetime | None) -> bool:
    return one is not None and (other is None or one > other)


class _Meeting:
    def __init__(self, people: People, companies: Collection[Company]) -> None:
        self.people: dict[str, Person] = {}
        self.main: dict[str, str] = {}
        self._names: dict[str, str] = {}
        self._companies = companies
        for person in people:
            self._put(person)

    def part_companies(self) -> None:
        """A merge made here gives way to a match in which both sat."""
        for company in self._companies:
            for id in sorted(company):
                holder = self._person(id)
                if holder and holder.id != id and len(company.intersection(holder.ids)) > 1:
                    self._part(holder, id)

    def follow_parting(self, other: Person) -> None:
        holder = self._person(other.id)
        if holder and holder.id not in other.ids and _later(other.regrouped, holder.regrouped):
            self._part(holder, other.id)
            self._add(replace(other, also=()))

    def follow_renaming(self, other: Person, newcomers: Collection[str]) -> None:
        """The later name stands. So does theirs, if ours has passed to a newcomer there."""
        known = self.people.get(other.id)
        if known is None or self._names.get(name_key(other.name), known.id) != known.id:
            return
        if _later(other.renamed, known.renamed) or name_key(known.name) in newcomers:
            self._names.pop(name_key(known.name), None)
            self._put(replace(known, name=other.name, renamed=other.renamed or known.renamed))

    def take_in(self, other: Person) -> None:
        person = next(filter(None, map(self._person, other.ids)), None)
        if person is None:
            namesake = self._person(self._names.get(name_key(other.name), ""))
            apart = namesake is None or self._sat_together(namesake.ids, other.ids)
            person = self._add(replace(other, also=())) if apart or not namesake else namesake
        for id in other.ids:
            joining = self._person(id)
            if joining is person or self._sat_together(person.ids, joining.ids if joining else (id,)):
                continue
            if joining and _later(joining.regrouped, other.regrouped):
                continue  # they were parted here since
            if joining:
                del self.people[joining.id]
            when = other.regrouped if _later(other.regrouped, person.regrouped) else person.regrouped
            also = (*person.also, *(joining.ids if joining else (id,)))
            person = self._put(replace(person, also=also, regrouped=when))

    def _person(self, id: str) -> Person | None:
        return self.people[self.main[id]] if id in self.main else None

    def _sat_together(self, ours: Collection[str], theirs: Collection[str]) -> bool:
        return any(not each.isdisjoint(ours) and not each.isdisjoint(theirs) for each in self._companies)

    def _part(self, holder: Person, id: str) -> None:
        self._put(replace(holder, also=tuple(other for other in holder.also if other != id)))
        del self.main[id]

    def _add(self, person: Person) -> Person:
        names = (numbered(person.name, n) for n in count(1))
        return self._put(
            replace(person, name=next(name for name in names if name_key(name) not in self._names))
        )

    def _put(self, person: Person) -> Person:
        self.people[person.id] = person
        self.main.update(dict.fromkeys(person.ids, person.id))
        self._names.setdefault(name_key(person.name), person.id)
        return person
