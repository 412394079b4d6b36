"""The one gate that every change to a match passes: who may make it, and all that the reader would check."""

from __future__ import annotations

from dataclasses import dataclass, replace
from itertools import count

from ..model.invariants import check_match
from ..model.problems import BadInput, Refused
from ..model.roster import Roster
from ..model.stored import Action, StoredMatch, edited_by, follow, way_back, with_entries
from ..model.values import id_from
from ..scoring import End, FinalScore, SetSeating, replay
from . import commands as do
from .access import Actor
from .command_format import read_command, write_command
from .edits import edited
from .position import Position
from .seats import refuse_second_seat


@dataclass(frozen=True, slots=True)
class Admitted:
    """A change that has passed the gate, and has yet to be saved."""

    before: Position
    after: Position
    action: Action
    request: do.Request
    actor: Actor


def admit(
    position: Position, request: do.Request, actor: Actor, roster: Roster, running: bool
) -> Admitted | None:
    """None if the request changes nothing. `running` tells whether this is the match being played. Raises Refused."""
    old, command = position.stored, request.command
    if not actor.may_score(old.id, running):
        raise Refused("This link can only watch the match.")
    if request.match != old.id:
        raise Refused("That was meant for another match.")
    if request.id in old.revisions:
        return None
    if plays_on(command) and not running:
        raise Refused("Another match is being played. Resume this one to score in it.")
    # A correction names its entry, so it is safe on any revision that still holds that entry unchanged.
    if request.revision != old.revision and not isinstance(command, do.Correction):
        raise Refused("The match changed just before your tap, so it was not recorded. Check the table.")

    if isinstance(command, do.Undo | do.Redo):
        new, action, edits = _reversed(old, command)
    else:
        new, action = _checked(position, request, command, roster)
        change = way_back(old, new, action, actor.name)
        new, edits = replace(new, undo=(*old.undo, change), redo=()), edited_by(change, new)
    actor.check(command, old, new)
    if (new.match, new.extras) == (old.match, old.extras) and not isinstance(command, do.Undo | do.Redo):
        return None
    new = replace(
        new,
        changed=request.at,
        revisions=(*old.revisions, request.id),
        edits=(*old.edits, *((name, request.id) for name in sorted(edits))),
    )
    return Admitted(position, Position(new, replay(new.match, position.played)), action, request, actor)


def plays_on(command: do.Command) -> bool:
    """Whether it is part of play, and so belongs to the running match alone. The sheet of any match can be mended."""
    if isinstance(command, do.Add):
        return not isinstance(command.entry, End | FinalScore)
    return isinstance(command, do.MarkTrumps | do.CountTrick | do.HoldPile)


def _checked(
    position: Position, request: do.Request, command: do.Edit, roster: Roster
) -> tuple[StoredMatch, Action]:
    offered = (
        command.entry
        if isinstance(command, do.Add)
        else command.new
        if isinstance(command, do.Insert)
        else None
    )
    if isinstance(offered, SetSeating):
        refuse_second_seat((offered.seating,), roster)
    try:
        as_read = read_command(write_command(command))
        assert not isinstance(as_read, do.Undo | do.Redo)
        new, action = edited(position, as_read, request.at, roster)
        new = _stamped(new, request)
        refuse_second_seat(new.match.seatings, roster, position.stored.match.seatings)
        check_match(new.match)
    except BadInput as error:
        raise Refused("That can’t be saved: {cause}", cause=error) from None
    return new, action


def _stamped(stored: StoredMatch, request: do.Request) -> StoredMatch:
    """New entries get ids that follow from the request, so the same request always makes the same match."""
    ids = (id_from(f"{request.id} {n}") for n in count())
    entries = stored.match.entries
    return with_entries(
        stored, (e if e.id else replace(e, id=next(ids), at=e.at or request.at) for e in entries)
    )


def _reversed(old: StoredMatch, way: do.Undo | do.Redo) -> tuple[StoredMatch, Action, set[str]]:
    source, other = (old.undo, old.redo) if isinstance(way, do.Undo) else (old.redo, old.undo)
    if not source:
        raise Refused("There is no change to reverse.")
    change = source[-1]
    new = follow(old, change)
    try:
        check_match(new.match)
        fits = change.start + change.drop <= len(old.match.entries)
    except BadInput:
        fits = False
    if not fits:
        raise Refused("That change can't be reversed: the match was edited outside the app.")
    back = way_back(old, new, change.action, change.by)
    undo, redo = (source[:-1], (*other, back)) if isinstance(way, do.Undo) else ((*other, back), source[:-1])
    return replace(new, undo=undo, redo=redo), change.action, edited_by(change, old) | edited_by(back, new)
