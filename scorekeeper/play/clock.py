"""The agreed time. It is kept as a moment by the wall clock, so sleep and restarts don't stop it."""

from __future__ import annotations

from dataclasses import replace
from datetime import datetime

from ..model.limits import MAX_MINUTES
from ..model.stored import Clock
from .commands import AgreeTime, RunClock, Timing


def started(minutes: int | None, at: datetime) -> Clock | None:
    return Clock(minutes, minutes * 60, at) if minutes else None


def timed(clock: Clock | None, command: Timing, at: datetime) -> Clock | None:
    if isinstance(command, AgreeTime):
        return started(command.minutes, at)
    if clock is None:
        return None
    left = int(clock.left(at).total_seconds())
    if isinstance(command, RunClock):
        return replace(clock, seconds=left, since=at if command.on else None)
    return replace(clock, seconds=min(left + command.more * 60, MAX_MINUTES * 60), since=clock.since and at)
