"""Every change that can be made to a match. A command only works out the new record; Table saves it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from ..model.problems import Refused
from ..model.stamps import stamped
from ..model.stored import Action, InPlay, StoredMatch
from ..scoring import (
    Deal,
    End,
    Entry,
    Match,
    Player,
    Redeal,
    Replay,
    Result,
    Rules,
    Seat,
    Seating,
    SetDealer,
    SetRules,
    SetSeating,
    Suit,
    Team,
)
from ..scoring.corrections import keep_dealers, work_out_dealers


@dataclass(frozen=True, slots=True)
class Command:
    action: Action
    edit: Callable[[StoredMatch, Replay], StoredMatch]
    entry: Entry | None = None
    """The entry it touches, as the player saw it."""
    deal: Deal | None = None
    """The deal it records."""
    trick: bool = False
    """It counts a trick."""


def with_match(stored: StoredMatch, **changes: Any) -> StoredMatch:
    return replace(stored, match=replace(stored.match, **changes))


def with_extras(stored: StoredMatch, **changes: Any) -> StoredMatch:
    return replace(stored, extras=replace(stored.extras, **changes))


def require_running(played: Replay) -> None:
    if played.standing.finished:
        raise Refused("This match has finished.")


def add(entry: Entry) -> Command:
    """Adds an entry at the end. A deal or a redeal clears the deal in progress; a deal keeps what was marked."""

    def edit(stored: StoredMatch, played: Replay) -> StoredMatch:
        require_running(played)
        new, in_play = entry, stored.extras.in_play
        if isinstance(new, SetSeating):
            check_seating(new.seating)
        if isinstance(new, Deal):
            new = replace(new, trumps=in_play.trumps, trick_winners=in_play.trick_winners, held=in_play.held)
        if isinstance(new, Deal | Redeal):
            stored = with_extras(stored, in_play=InPlay())
        return with_match(stored, entries=(*stored.match.entries, stamped(new)))

    return Command(Action.ADD, edit, deal=entry if isinstance(entry, Deal) else None)


def record_deal(winner: Team, result: Result = Result.WIN) -> Command:
    return add(Deal(winner, result))


def correct(entry: Entry, to: Entry, keep: bool = True) -> Command:
    """`keep` keeps the dealers of later deals as played; otherwise they are worked out again."""
    return _splice(Action.CORRECT, entry, (replace(to, id=entry.id, at=entry.at),), keep)


def delete(entry: Entry, keep: bool = True) -> Command:
    return _splice(Action.DELETE, entry, (), keep)


def insert(new: Entry, before: Entry, keep: bool = True) -> Command:
    return _splice(Action.INSERT, before, (stamped(new), before), keep)


def _splice(action: Action, entry: Entry, instead: tuple[Entry, ...], keep: bool) -> Command:
    def edit(stored: StoredMatch, played: Replay) -> StoredMatch:
        entries = stored.match.entries
        at = entries.index(entry)
        changed = replace(stored.match, entries=entries[:at] + instead + entries[at + 1 :])
        since = at + (action is not Action.DELETE)
        above = entries[at - 1] if at else None
        if action is not Action.CORRECT and isinstance(above, SetDealer) and above.kept:
            since = at - 1  # it kept the dealer of this deal, and is worked out afresh with it
        return with_match(stored, entries=_with_dealers(played, changed, since, keep))

    return Command(action, edit, entry)


def rescore(rules: Rules, keep: bool = True) -> Command:
    """Plays the whole match under `rules`, in place of any that it had at any point."""

    def edit(stored: StoredMatch, played: Replay) -> StoredMatch:
        entries = tuple(entry for entry in stored.match.entries if not isinstance(entry, SetRules))
        changed = replace(stored.match, rules=rules, entries=entries)
        return with_match(stored, rules=rules, entries=_with_dealers(played, changed, 0, keep))

    return Command(Action.RULES, edit)


def _with_dealers(played: Replay, changed: Match, since: int, keep: bool) -> tuple[Entry, ...]:
    changed = keep_dealers(played, changed, since) if keep else work_out_dealers(changed, since)
    return tuple(map(stamped, changed.entries))


def mark_trumps(suit: Suit | None) -> Command:
    def edit(stored: StoredMatch, played: Replay) -> StoredMatch:
        require_running(played)
        return with_extras(stored, in_play=replace(stored.extras.in_play, trumps=suit))

    return Command(Action.TRUMPS, edit)


def write_note(note: str) -> Command:
    return Command(Action.NOTE, lambda stored, _: with_extras(stored, note=note))


def rename(seat: Seat, player: Player | None) -> Command:
    """Says who has been in `seat` all along, wherever else that player sat in this match."""

    def edit(stored: StoredMatch, played: Replay) -> StoredMatch:
        old, entries = played.standing.seating[seat], list(stored.match.entries)
        places = [
            at for at, step in enumerate(played.steps) if step.counted and isinstance(step.entry, SetSeating)
        ]
        seatings = [stored.match.seating, *(played.steps[at].after.seating for at in places)]
        for n in reversed(range(len(seatings))):
            if old:
                for place in Seat:
                    if (sitter := seatings[n][place]) and sitter.id == old.id:
                        seatings[n] = seatings[n].seat(place, player)
            elif seatings[n][seat] or (player and player.id in {p.id for p in seatings[n].players}):
                break
            else:
                seatings[n] = seatings[n].seat(seat, player)
        for at, seating in zip(places, seatings[1:], strict=True):
            entries[at] = SetSeating(check_seating(seating), id=entries[at].id, at=entries[at].at)
        renamed = with_match(stored, seating=check_seating(seatings[0]), entries=tuple(entries))
        if player and seatings[-1][seat] != player:
            raise Refused("{name} already has a seat.", name=player.name)
        return renamed

    return Command(Action.RENAME, edit)


def reseat(seating: Seating) -> Command:
    """Says who sits where from now on."""
    return add(SetSeating(seating))


def check_seating(seating: Seating) -> Seating:
    ids = [player.id for player in seating.players]
    for player in seating.players:
        if ids.count(player.id) > 1:
            raise Refused("{name} already has a seat.", name=player.name)
    return seating


def play_on(target: int | None = None) -> Command:
    """Takes back an End. A match that reached its target goes on to `target`, or with none."""

    def edit(stored: StoredMatch, played: Replay) -> StoredMatch:
        at = next((n for n, step in enumerate(played.steps) if step.after.finished), None)
        if at is None:
            return stored
        last, entries = played.steps[at], stored.match.entries
        rest: list[Entry] = [entry for entry in entries[at:] if not isinstance(entry, End)]
        rules = replace(last.after.rules, target=target)
        if isinstance(last.entry, SetRules):
            rest[0] = replace(last.entry, rules=rules)
        elif not isinstance(last.entry, End):
            # Entries after the finish don't count, so the new target has to come before it.
            rest.insert(0, stamped(SetRules(rules)))
        return with_match(stored, entries=(*entries[:at], *rest))

    return Command(Action.PLAY_ON, edit)
