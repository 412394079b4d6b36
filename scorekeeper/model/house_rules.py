"""Saved house rules: one set to a name, the most recently used first."""

from __future__ import annotations

from dataclasses import replace
from itertools import count

from ..scoring import Rules
from .values import name_key, numbered

Saved = tuple[Rules, ...]


def find(saved: Saved, name: str) -> Rules | None:
    return next((rules for rules in saved if name_key(rules.name) == name_key(name)), None)


def without(saved: Saved, name: str) -> Saved:
    return tuple(rules for rules in saved if name_key(rules.name) != name_key(name))


def saving(saved: Saved, rules: Rules) -> Saved:
    """Rules with no name are not saved."""
    return (rules, *without(saved, rules.name)) if rules.name else saved


def using(saved: Saved, rules: Rules) -> Saved:
    """Puts the set of that name first. One evening's target does not change what was saved."""
    found = find(saved, rules.name)
    return saving(saved, found) if found else saved


def joined(saved: Saved, others: Saved) -> Saved:
    """Takes in another device's rules. Other rules under a name that is taken get a number after it."""
    for rules in others:
        for n in count(1):
            new = replace(rules, name=numbered(rules.name, n))
            known = find(saved, new.name)
            if known is None:
                saved = (*saved, new)
            if known is None or replace(known, name=new.name) == new:
                break
    return saved
