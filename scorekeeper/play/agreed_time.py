"""Commands for the agreed time. It is kept as a moment by the wall clock, so sleep and restarts don't stop it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from ..model.limits import MAX_MINUTES
from ..model.stamps import now
from ..model.stored import Action, Clock
from .commands import Command, with_extras


def agree(minutes: int | None) -> Command:
    """Starts the time afresh, or does away with it."""
    return _change(lambda _: Clock(minutes, minutes * 60, now()) if minutes else None)


def pause() -> Command:
    return _change(lambda clock: clock and replace(clock, seconds=_left(clock), since=None))


def resume() -> Command:
    return _change(lambda clock: clock and replace(clock, seconds=_left(clock), since=now()))


def extend(minutes: int) -> Command:
    """Counts from now if the time has already run out."""

    def longer(clock: Clock | None) -> Clock | None:
        return clock and replace(
            clock, seconds=min(_left(clock) + minutes * 60, MAX_MINUTES * 60), since=clock.since and now()
        )

    return _change(longer)


def _left(clock: Clock) -> int:
    return int(clock.left(now()).total_seconds())


def _change(change: Callable[[Clock | None], Clock | None]) -> Command:
    return Command(Action.CLOCK, lambda stored, _: with_extras(stored, clock=change(stored.extras.clock)))
