"""Saved house rules: one set to a name, the most recently used first."""

from __future__ import annotations

from dataclasses import replace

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


def taking(saved: Saved, rules: Rules) -> tuple[Saved, Rules]:
    """Takes in another device's rules, and gives them as saved. Under a name that is taken they get a number."""
    n = 1
    while known := find(saved, name := numbered(rules.name, n)):
        if replace(known, name=rules.name) == rules:
            return saved, known
        n += 1
    new = replace(rules, name=name)
    return (*saved, new), new


def joined(saved: Saved, others: Saved) -> Saved:
    for rules in others:
        saved, _ = taking(saved, rules)
    return saved
