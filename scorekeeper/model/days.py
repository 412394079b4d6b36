"""Days as players count them: one ends at 06:00, so a match after midnight belongs to the evening before."""

from __future__ import annotations

from datetime import date, datetime, timedelta

_NIGHT = timedelta(hours=6)


def day_of(moment: datetime) -> date:
    """By the clock where the app is running."""
    return (moment.astimezone().replace(tzinfo=None) - _NIGHT).date()
