"""Copies of one match that could not be merged are kept side by side, under ids that start the same."""

from __future__ import annotations

import re
from collections.abc import Container
from itertools import count

from ..model.values import id_from

_COPY = re.compile(r"(.+)--[0-9a-f]{12}")
_LONGEST = 48


def family(id: str) -> str:
    root = copy[1] if "--" in id and (copy := _COPY.fullmatch(id)) else id
    return root if len(root) <= _LONGEST else id_from(root)


def id_beside(id: str, revision: str, taken: Container[str]) -> str:
    return next(new for n in count() if (new := f"{family(id)}--{id_from(f'{revision} {n}')}") not in taken)
