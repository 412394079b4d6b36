"""Where the site is published, and the one other host that its pages may call."""

from __future__ import annotations

from typing import NamedTuple

PUBLIC_RELAY = "https://ntfy.sh/"


class Site(NamedTuple):
    """Each ends in a slash, or is empty."""

    address: str = ""
    relay: str = ""


NOWHERE = Site()
