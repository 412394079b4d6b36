"""The players the app knows. A match holds ids; the roster says what each is called today."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import count

from ..scoring import Player, Seating
from .stamps import later_than
from .values import id_for, name_key, numbered


@dataclass(frozen=True, slots=True)
class Person:
    """A known player: today's name, and the ids of the players merged into this one."""

    id: str
    name: str
    also: tuple[str, ...] = ()
    renamed: datetime | None = None
    regrouped: datetime | None = None
    """When a player was last merged into this one, or parted from it. Between two phones the later word stands."""

    @property
    def ids(self) -> tuple[str, ...]:
        return (self.id, *self.also)


People = tuple[Person, ...]


class Roster:
    """Never changed in place: each method that changes it returns the new list of people."""

    def __init__(self, people: People = ()) -> None:
        self.people = people
        self._by_id = {id: person for person in people for id in person.ids}
        self._by_name = {name_key(person.name): person for person in reversed(people)}
        self.merges = {id: person.id for person in people for id in person.also}

    def person(self, id: str) -> Person | None:
        return self._by_id.get(id)

    def resolve(self, player: Player) -> Player:
        person = self._by_id.get(player.id)
        return Player(person.id, person.name) if person else player

    def seating(self, seating: Seating) -> Seating:
        return seating.map(self.resolve)

    def ids_of(self, id: str) -> set[str]:
        """Every id under which this player may sit in a match."""
        person = self._by_id.get(id)
        return set(person.ids) if person else {id}

    def find(self, name: str) -> Player | None:
        person = self._by_name.get(name_key(name)) if name else None
        return Player(person.id, person.name) if person else None

    def player(self, name: str) -> Player:
        """The player of that name, known or new."""
        ids = (id_for(name, attempt) for attempt in count())
        return self.find(name) or Player(next(id for id in ids if id not in self._by_id), name)

    def seated(self, players: Iterable[Player]) -> People:
        """Takes in the players of a table, and puts them first."""
        roster, here = self, set()
        for player in players:
            if player.id not in roster._by_id:
                roster = Roster((*roster.people, Person(player.id, roster.free_name(player.name))))
            here.add(roster.resolve(player).id)
        return tuple(sorted(roster.people, key=lambda person: person.id not in here))

    def reseated(self, was: Iterable[Player], players: Iterable[Player], renaming: bool) -> People:
        """Follows a change at a table. When `renaming`, a player who stays under a new name gets it everywhere."""
        before, players = {self.resolve(player).id: player.name for player in was}, tuple(players)
        roster = Roster(self.seated(players))
        for player in players:
            if renaming and before.get(self.resolve(player).id, player.name) != player.name:
                roster = Roster(roster.renamed(player))
        return roster.people

    def renamed(self, player: Player) -> People:
        """Gives a known player a new name, unless another player has it."""
        person, holder = self._by_id[player.id], self.find(player.name)
        if person.name == player.name or (holder and holder.id != person.id):
            return self.people
        return self._with(replace(person, name=player.name, renamed=later_than(person.renamed)))

    def merged(self, player: Player, into: Player) -> People:
        gone, kept = self._by_id[player.id], self._by_id[into.id]
        kept = replace(
            kept, also=(*kept.also, *gone.ids), regrouped=later_than(gone.regrouped, kept.regrouped)
        )
        return tuple(person for person in self._with(kept) if person is not gone)

    def parted(self, player: Player) -> People:
        """Undoes the merging of `player`, who gets back the name given here."""
        holder = self._by_id[player.id]
        when, rest = later_than(holder.regrouped), tuple(id for id in holder.also if id != player.id)
        alone = Person(player.id, self.free_name(player.name), regrouped=when)
        return (*self._with(replace(holder, also=rest, regrouped=when)), alone)

    def free_name(self, name: str) -> str:
        return next(new for n in count(1) if name_key(new := numbered(name, n)) not in self._by_name)

    def _with(self, changed: Person) -> People:
        return tuple(changed if person.id == changed.id else person for person in self.people)
