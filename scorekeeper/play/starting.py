"""From one match to the next: a new record, a rematch, and the end of one that nobody ended."""

from __future__ import annotations

import random
from dataclasses import replace
from itertools import pairwise

from ..model.stamps import new_id, now, stamped
from ..model.stored import ENDED_IDLE, Action, Clock, Extras, StoredMatch, way_back
from ..model.values import id_from
from ..scoring import End, Match, Replay, Seat, Seating
from . import commands
from .live import Position


def new_stored(match: Match, minutes: int | None, count_tricks: bool) -> StoredMatch:
    began = now()
    clock = Clock(minutes, minutes * 60, began) if minutes else None
    return StoredMatch(
        id=new_id(12),
        match=replace(match, entries=tuple(map(stamped, match.entries))),
        started=began,
        changed=began,
        extras=Extras(clock=clock, count_tricks=count_tricks),
        revisions=(new_id(),),
    )


def rematch(played: Replay, seating: Seating) -> Match:
    """The same rules, and the dealer's turn carried on."""
    rules = replace(played.standing.rules, target=_agreed_target(played))
    return Match(first_dealer=played.standing.dealer, rules=rules, seating=seating)


def ended_idle(position: Position) -> StoredMatch:
    """The same on every device, so that two copies ended this way are still one match."""
    old = position.stored
    ended = commands.add(End(id=id_from(old.revision), at=old.changed)).edit(old, position.played)
    undo = (*old.undo, way_back(old, ended, Action.ADD))
    return replace(ended, undo=undo, redo=(), revisions=(*old.revisions, ENDED_IDLE))


def draw_dealer() -> Seat:
    return random.choice(tuple(Seat))


def _agreed_target(played: Replay) -> int | None:
    """The target that the table last agreed on. Playing on past it was for that match alone."""
    for step, following in pairwise(played.steps):
        old, reached = step.before.rules.target, following.after.score
        if old and step.after.rules.target != old and max(reached.ns, reached.ew) >= old:
            return old
    return played.standing.rules.target
