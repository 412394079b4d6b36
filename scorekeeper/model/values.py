"""Names, numbers and ids as people type them. The rest is refused with its cause."""

from __future__ import annotations

import hashlib
import json
import re
import unicodedata
from collections.abc import Callable
from typing import Any

from .limits import MAX_NAME, MAX_NOTE, MAX_NUMBER
from .problems import BadInput

_ID = re.compile(r"[a-z0-9_-]{1,64}")


_WHOLE = re.compile(r"[+-]?\d{1,12}(\.0*)?")


# Controls, lone surrogates and direction overrides. The joiners stay: Indic scripts and Urdu need them.
_UNPRINTABLE = re.compile("[\0-\x1f\x7f-\x9f\ud800-\udfff\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]")


def shown(value: Any) -> str:
    """A value as a short piece of one line."""
    if isinstance(value, dict | list):
        return "{…}" if isinstance(value, dict) else "[…]"
    text = _UNPRINTABLE.sub("?", json.dumps(value, ensure_ascii=False))
    return " ".join((text if len(text) <= 40 else text[:39] + "…").splitlines())


def folded(text: str) -> str:
    """` First Seven ` and `first-seven` are both `first_seven`."""
    return "_".join(_UNPRINTABLE.sub(" ", text).casefold().replace("-", " ").split())


def number(low: int = 0, high: int = MAX_NUMBER) -> Callable[[Any], int]:
    """A whole number, also as text, in the digits of any script."""

    def read(value: Any) -> int:
        found = value
        if isinstance(value, str) and _WHOLE.fullmatch(text := value.strip().replace("−", "-")):
            found = int(text.partition(".")[0])
        elif isinstance(value, float) and value.is_integer():
            found = int(value)
        if not isinstance(found, int) or isinstance(found, bool):
            raise BadInput("{value} is not a whole number", value=shown(value))
        if not low <= found <= high:
            raise BadInput("{value} is not between {low} and {high}", value=shown(found), low=low, high=high)
        return found

    return read


def line(limit: int) -> Callable[[Any], str]:
    """One line of printable text, with its spaces tidied."""

    def read(value: Any) -> str:
        if not isinstance(value, str):
            raise BadInput("expected text in quotes, found {value}", value=shown(value))
        text = unicodedata.normalize("NFC", " ".join(_UNPRINTABLE.sub("", " ".join(value.split())).split()))
        if len(text) > limit:
            raise BadInput("{count} letters are more than the limit of {limit}", count=len(text), limit=limit)
        return text

    return read


name = line(MAX_NAME)
note = line(MAX_NOTE)


def name_key(text: str) -> str:
    """What stays the same however a name is cased or spaced."""
    return "".join(unicodedata.normalize("NFKC", text).casefold().split())


def identifier(value: Any) -> str:
    text = str(value).strip().lower() if type(value) in (str, int) else ""
    if not _ID.fullmatch(text):
        raise BadInput("{value} is not an id: up to 64 letters, digits, - and _", value=shown(value))
    return text


def id_from(content: str) -> str:
    return hashlib.sha256(content.encode()).hexdigest()[:12]
