"""How a page came to a shared table."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from ..library.guest_links import Links
from ..play.access import Actor, Role


@dataclass(frozen=True, slots=True)
class Visit:
    links: Links
    secret: str
    address: Callable[[str], str]
    """The URL at which other phones open a secret."""
    qr_code: Callable[[str], bytes]
    """A URL as a PNG."""

    @property
    def actor(self) -> Actor:
        """Asked afresh each time: a link that has been renewed allows nothing."""
        return self.links.actor(self.secret) or Actor(Role.WATCHER)
