"""From one match to the next: a new one, a rematch, and the end of one that nobody ended."""

from __future__ import annotations

import random
from dataclasses import replace

from ..model.problems import BadInput, Refused
from ..model.roster import Roster
from ..model.stamps import new_id, now, stamped
from ..model.stored import IDLE_END, Action, Extras, StoredMatch, follow
from ..model.values import id_from
from ..scoring import End, Entry, Match, Rules, Seat, Seating, SetRules
from ..storage.format.stored import read_stored, write_stored
from .clock import started
from .commands import Add, Request
from .position import Position
from .seats import refuse_second_seat


def new_stored(match: Match, minutes: int | None, count_tricks: bool, roster: Roster) -> StoredMatch:
    """Raises Refused for what the gate would not let a match become."""
    refuse_second_seat(match.seatings, roster)
    began = now()
    stored = StoredMatch(
        id=new_id(12),
        match=replace(match, entries=tuple(map(stamped, match.entries))),
        started=began,
        changed=began,
        extras=Extras(clock=started(minutes, began), count_tricks=count_tricks),
        revisions=(new_id(),),
    )
    try:
        return read_stored(write_stored(stored))
    except BadInput as error:
        raise Refused("That can’t be saved: {cause}", cause=error) from None


def rematch(position: Position, seating: Seating) -> Match:
    """The same rules, and the dealer's turn carried on."""
    return Match(first_dealer=position.standing.dealer, rules=agreed_rules(position), seating=seating)


def agreed_rules(position: Position) -> Rules:
    """The rules in force, with the target last agreed on. Keep playing was for that match alone."""
    target, playing_on = position.stored.match.rules.target, _made_by_playing_on(position.stored)
    for step in position.played.steps:
        retargets = isinstance(step.entry, SetRules) and step.after.rules.target != step.before.rules.target
        if retargets and step.entry not in playing_on:
            target = step.after.rules.target
    return replace(position.standing.rules, target=target)


def _made_by_playing_on(stored: StoredMatch) -> set[Entry]:
    """Version 1 kept Keep playing as a change of rules. Only its undo step tells the two apart."""
    made = set[Entry]()
    for change in reversed(stored.undo):
        if change.action is Action.PLAY_ON:
            made |= set(stored.match.entries[change.start : change.start + change.drop]) - set(change.entries)
        stored = follow(stored, change)
    return made


def idle_end(stored: StoredMatch) -> Request:
    """The same on every device, so that two copies ended this way are still one match."""
    end = End(id=id_from(stored.revision), at=stored.changed)
    return Request(stored.id, stored.revision, Add(end), IDLE_END + end.id, stored.changed or now())


def draw_dealer() -> Seat:
    return random.choice(tuple(Seat))
