"""A live match, and the one gate that every change to it passes."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import timedelta
from enum import Enum

from ..model.limits import MAX_ENTRIES
from ..model.problems import Refused
from ..model.stamps import new_id, now
from ..model.stored import Action, Change, StoredMatch, follow, way_back
from ..scoring import Replay, Standing, replay
from ..storage.format.stored import fits
from .access import Actor, RecentTaps, Role
from .commands import Command
from .listeners import Listeners

IDLE = timedelta(hours=6)


class Travel(Enum):
    UNDO = "undo"
    REDO = "redo"


@dataclass(frozen=True, slots=True)
class Request:
    """A command, with the match that it is for and the revision that the player was looking at."""

    match: str
    revision: str
    command: Command | Travel
    actor: Actor = field(default_factory=Actor)


@dataclass(frozen=True, slots=True)
class Position:
    """A record with its replay: all that a screen needs."""

    stored: StoredMatch
    played: Replay

    @property
    def standing(self) -> Standing:
        return self.played.standing


class LiveMatch:
    def __init__(self, stored: StoredMatch, save: Callable[[Position, Action | None], None]) -> None:
        """`save` makes a record durable or raises NotSaved. It is told an action that may reach beyond the match."""
        self.stored = stored
        self.played = replay(stored.match)
        self.listeners = Listeners()
        self.deleted = False
        self._recent = RecentTaps()
        self._save = save

    @property
    def id(self) -> str:
        return self.stored.id

    @property
    def standing(self) -> Standing:
        return self.played.standing

    @property
    def position(self) -> Position:
        return Position(self.stored, self.played)

    @property
    def idle(self) -> bool:
        """Nobody ended it, and nobody has touched it for hours."""
        changed = self.stored.changed
        return not self.standing.finished and changed is not None and now() - changed >= IDLE

    def preview(self, command: Command) -> Replay:
        """The match as it would be after `command`. Raises Refused where submitting it would."""
        return replay(self._edited(command).match, self.played)

    def submit(self, request: Request) -> None:
        """Saves the change, and only then shows it. Raises Refused or NotSaved with nothing changed."""
        command, actor = request.command, request.actor
        if request.match != self.id:
            raise Refused("That was meant for another match.")
        if isinstance(command, Travel):
            action, deal, echoes = self._next_change(command).action, None, command.value
        else:
            action, deal, echoes = command.action, command.deal, "trick" if command.trick else ""
        actor.check(self.id, action)
        self._recent.check(actor, deal, echoes)

        # A correction names its entry, so it is safe on any revision that still holds that entry unchanged.
        names_entry = isinstance(command, Command) and command.entry is not None
        if request.revision != self.stored.revision and not names_entry:
            raise Refused("The match changed just before your tap, so it was not recorded. Check the table.")
        old = self.stored
        if isinstance(command, Travel):
            new = self._travelled(command)
        else:
            new = self._edited(command)
            if new == old:
                return
            new = replace(new, undo=(*old.undo, way_back(old, new, command.action, actor.name)), redo=())
        reaches = actor.role is Role.HOST and (isinstance(command, Command) or action is Action.RENAME)
        self.become(
            replace(new, changed=now(), revisions=(*old.revisions, new_id())), action if reaches else None
        )
        self._recent.note(actor, deal, echoes)

    def become(self, stored: StoredMatch, action: Action | None = None) -> None:
        played = replay(stored.match, self.played)
        self._save(Position(stored, played), action)
        self.stored, self.played = stored, played
        self.listeners.tell()

    def _edited(self, command: Command) -> StoredMatch:
        if command.entry is not None and command.entry not in self.stored.match.entries:
            raise Refused("That entry has just been changed or deleted. Check the score sheet.")
        stored = command.edit(self.stored, self.played)
        if len(stored.match.entries) > MAX_ENTRIES:
            raise Refused("A match holds at most {limit} entries. Start a new one.", limit=MAX_ENTRIES)
        return stored

    def _next_change(self, way: Travel) -> Change:
        changes = self.stored.undo if way is Travel.UNDO else self.stored.redo
        if not changes:
            raise Refused("There is no change to reverse.")
        return changes[-1]

    def _travelled(self, way: Travel) -> StoredMatch:
        old = self.stored
        source, other = (old.undo, old.redo) if way is Travel.UNDO else (old.redo, old.undo)
        change = self._next_change(way)
        if not fits(old, change):
            raise Refused("That change can't be reversed: the match was edited outside the app.")
        new = follow(old, change)
        source, other = source[:-1], (*other, way_back(old, new, change.action, change.by))
        return (
            replace(new, undo=source, redo=other)
            if way is Travel.UNDO
            else replace(new, undo=other, redo=source)
        )
