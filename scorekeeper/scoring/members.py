"""The choices are enums of strings, so a caller may well pass the string."""

from __future__ import annotations

from enum import StrEnum


def as_members(value: object, **kinds: type[StrEnum]) -> None:
    """Turns these fields of a frozen value into their enums' members. Raises ValueError for an unknown word."""
    for name, kind in kinds.items():
        word = getattr(value, name)
        if word is not None and type(word) is not kind:
            object.__setattr__(value, name, kind(word))
