"""Changing the past, and what that does to the dealers of later deals."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from .entries import Deal, End, Entry, FinalScore, Match, Redeal, SetDealer
from .seats import Seat
from .standing import Standing, advance, opening


def is_kept(entry: Entry) -> bool:
    """Whether a correction added this entry, to keep a dealer as played."""
    return isinstance(entry, SetDealer) and entry.kept


def dealers(match: Match) -> dict[str, Seat]:
    """Who dealt each deal, by its id. Deals after the finish are among them: they may yet count again."""
    found, standing = {}, opening(match)
    for entry in match.entries:
        if isinstance(entry, Deal | Redeal):
            found[entry.id] = standing.dealer
        standing = _played_on(standing, entry)
    return found


def with_dealers(match: Match, since: int, kept: Mapping[str, Seat]) -> Match:
    """From entry `since` on, gives each deal the dealer that `kept` has for it, and lets the rules name the rest.

    Dealers set by hand stay.
    """
    entries: list[Entry] = []
    standing = opening(match)
    for at, entry in enumerate(match.entries):
        coming = [] if at >= since and is_kept(entry) else [entry]
        dealer = kept.get(entry.id, standing.dealer)
        if at >= since and dealer is not standing.dealer:
            above = match.entries[at - 1] if at > since else None
            same = isinstance(above, SetDealer) and above.kept and above.seat is dealer
            coming.insert(0, above if above and same else SetDealer(dealer, kept=True, at=entry.at))
        for each in coming:
            standing = _played_on(standing, each)
        entries += coming
    return replace(match, entries=tuple(entries))


def _played_on(standing: Standing, entry: Entry) -> Standing:
    return standing if isinstance(entry, End | FinalScore) else advance(standing, entry, waived=True).after
