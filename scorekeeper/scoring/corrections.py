"""Changing the past, and what that does to the dealers of later deals."""

from __future__ import annotations

from dataclasses import replace

from .entries import Deal, Entry, Match, Redeal, SetDealer
from .standing import Replay, advance, replay


def work_out_dealers(changed: Match, since: int) -> Match:
    """Lets the rules name the dealers from entry `since` on. Dealers set by hand stay."""
    later = (e for e in changed.entries[since:] if not (isinstance(e, SetDealer) and e.kept))
    return replace(changed, entries=(*changed.entries[:since], *later))


def keep_dealers(played: Replay, changed: Match, since: int) -> Match:
    """Gives each deal from entry `since` on the dealer it had in `played`. Entries are matched by id."""
    dealers = {
        step.entry.id: step.before.dealer
        for step in played.steps
        if step.counted and isinstance(step.entry, Deal | Redeal)
    }
    entries: list[Entry] = list(changed.entries[:since])
    standing = replay(replace(changed, entries=tuple(entries)), played).standing
    for entry in work_out_dealers(changed, since).entries[since:]:
        dealer = dealers.get(entry.id, standing.dealer)
        if dealer is not standing.dealer and not standing.finished:
            entries.append(SetDealer(dealer, kept=True, at=entry.at))
            standing = advance(standing, entries[-1]).after
        entries.append(entry)
        standing = advance(standing, entry).after
    return replace(changed, entries=tuple(entries))
