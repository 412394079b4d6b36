"""The players the app knows. A match holds ids; the roster says what each is called today."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import count

from ..scoring import Player, Seating
from .values import id_from, name_key


@dataclass(frozen=True, slots=True)
class Person:
    """A known player: today's name, and the ids of the players merged into this one."""

    id: str
    name: str
    also: tuple[str, ...] = ()


class Roster:
    """Never changed in place: each method that changes it returns the new list of people."""

    def __init__(self, people: tuple[Person, ...]) -> None:
        self.people = people
        self._by_id = {id: person for person in people for id in (person.id, *person.also)}
        self._by_name = {name_key(person.name): person for person in people}
        self.merges = {id: person.id for person in people for id in person.also}

    def resolve(self, player: Player) -> Player:
        person = self._by_id.get(player.id)
        return Player(person.id, person.name) if person else player

    def seating(self, seating: Seating) -> Seating:
        return seating.map(self.resolve)

    def knows(self, id: str) -> bool:
        return id in self._by_id

    def ids_of(self, id: str) -> set[str]:
        """Every id under which this player may sit in a match."""
        person = self._by_id.get(id)
        return {person.id, *person.also} if person else {id}

    def find(self, name: str) -> Player | None:
        person = self._by_name.get(name_key(name))
        return Player(person.id, person.name) if person else None

    def player(self, name: str) -> Player:
        """The player of that name, known or new. A new id follows from the name, so two phones agree on it."""
        key = name_key(name)
        ids = (id_from(f"{key} {n}" if n else key) for n in count())
        return self.find(name) or Player(next(id for id in ids if id not in self._by_id), name)

    def learn(self, others: Iterable[Person]) -> tuple[Person, ...]:
        """Takes in people met elsewhere. One whose id or name is known is that known player."""
        others = tuple(others)
        people = {person.id: person for person in self.people}
        main = {id: person.id for id, person in self._by_id.items()}
        names = {key: person.id for key, person in self._by_name.items()}

        # A name that has passed to a newcomer elsewhere must not make one player of the two.
        newcomers = {
            name_key(other.name) for other in others if not any(id in main for id in (other.id, *other.also))
        }
        for other in others:
            known, key = self._by_id.get(other.id), name_key(other.name)
            if known and name_key(known.name) in newcomers and key not in names and people[known.id] is known:
                names.pop(name_key(known.name), None)
                names[key], people[known.id] = known.id, replace(known, name=other.name)

        for other in others:
            theirs = (other.id, *other.also)
            namesake = names.setdefault(name_key(other.name), other.id)
            same = [main[id] for id in theirs if id in main] or [main.get(namesake, namesake)]
            person = people.get(same[0]) or Person(same[0], other.name)
            # Players merged elsewhere are merged here.
            merged = [people.pop(id) for id in dict.fromkeys(same) if id != person.id]
            ids = dict.fromkeys(
                (person.id, *person.also, *theirs, *(id for p in merged for id in (p.id, *p.also)))
            )
            main.update(dict.fromkeys(ids, person.id))
            people[person.id] = replace(person, also=tuple(ids)[1:])
        return tuple(people.values())

    def seated(self, players: Iterable[Player]) -> tuple[Person, ...]:
        """Takes in the players of a table, and puts them first."""
        players = tuple(players)
        roster = Roster(self.learn(Person(player.id, player.name) for player in players))
        here = {roster.resolve(player).id for player in players}
        return tuple(sorted(roster.people, key=lambda person: person.id not in here))

    def reseated(
        self, was: Iterable[Player], players: Iterable[Player], renaming: bool
    ) -> tuple[Person, ...]:
        """Follows a change at a table. When `renaming`, a player who stays under a new name gets it everywhere."""
        before, players = {self.resolve(player).id: player.name for player in was}, tuple(players)
        roster = Roster(self.seated(players))
        for player in players:
            if renaming and before.get(self.resolve(player).id, player.name) != player.name:
                roster = Roster(roster.renamed(player))
        return roster.people

    def renamed(self, player: Player) -> tuple[Person, ...]:
        """Gives a known player a new name, unless another player has it."""
        id, holder = self.resolve(player).id, self.find(player.name)
        if holder and holder.id != id:
            return self.people
        return tuple(
            replace(person, name=player.name) if person.id == id else person for person in self.people
        )

    def merged(self, player: Player, into: Player) -> tuple[Person, ...]:
        gone = self._by_id[player.id]
        return tuple(
            replace(person, also=(*person.also, gone.id, *gone.also)) if person.id == into.id else person
            for person in self.people
            if person is not gone
        )
