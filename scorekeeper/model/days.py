"""Days as players count them: one ends at 06:00, so a match after midnight belongs to the evening before."""

from __future__ import annotations

from datetime import date, datetime, timedelta

from .stamps import now

_NIGHT = timedelta(hours=6)


def day_of(moment: datetime) -> date:
    """By the clock where the app is running."""
    return (moment.astimezone().replace(tzinfo=None) - _NIGHT).date()


def today() -> date:
    return day_of(now())


def moved_to(moment: datetime, day: date) -> datetime:
    """The same hour of another day."""
    return moment + (day - day_of(moment))
