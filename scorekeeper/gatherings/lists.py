"""People and pairs, one to a line, as pasted from a chat or from a spreadsheet's columns."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

# A number is numbering when a mark or a tab follows it, so that "7 Stars" keeps its name.
_NUMBERING = re.compile(r"(?:[(#]?\d+ *(?:[.)\]:۔।]+|[-–—](?!\d)|\t|$)|\d\ufe0f?\u20e3|#\d+\s)\s*")
_BARE_NUMBER = re.compile(r"(\d+) +(?=\S)")
_BULLET = re.compile(r"[-–—*•◦▪▫●○■‣⁃·>+]+\ufe0f?\s*")
_JOIN = re.compile(r"[&+/,،\t]|(?<!\S)(?:and|और|اور)(?!\S)", re.IGNORECASE)
_UNSEEN = re.compile("[\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")


@dataclass(frozen=True, slots=True)
class Pair:
    """A line as it was understood. It is `whole` with two players, or with a team name and none."""

    team: str = ""
    players: tuple[str, ...] = ()

    @property
    def whole(self) -> bool:
        return len(self.players) == 2 or bool(self.team and not self.players)

    @property
    def name(self) -> str:
        return self.team or " & ".join(self.players)


def read_people(text: str) -> list[str]:
    """Every name, in order. A line that joins several names gives each of them."""
    return [name for line in _lines(text) for name in _names(line.split(":", 1)[-1])]


def read_pairs(text: str) -> list[Pair]:
    return [pair for line in _lines(text) if (pair := read_pair(line)).name]


def read_pair(text: str) -> Pair:
    """`Lions: Asha & Imran`, `Asha and Imran` or `Lions`. In columns, the team's name comes first."""
    team, colon, rest = text.partition(":")
    if colon:
        return Pair(_tidy(team), _names(rest))
    first, *others = [cell for cell in text.split("\t") if cell.strip()] or [""]
    if len(_names(first)) == 1 and len(players := _names("\t".join(others))) > 1:
        return Pair(_tidy(first), players)
    names = _names(text)
    return Pair(names[0]) if len(names) == 1 else Pair("", names)


def repeated(names: Iterable[str], key: Callable[[str], str] = str.casefold) -> list[str]:
    """The names that stand twice or more, each as it was first written."""
    names = list(names)
    counts = Counter(map(key, names))
    return [name for name in names if counts.pop(key(name), 0) > 1]


def _lines(text: str) -> Iterator[str]:
    lines = [line for raw in _UNSEEN.sub("", text).splitlines() if (line := raw.strip())]
    lines = [line for line in lines if not line.rstrip("*_").endswith(":")]
    bare = [_BARE_NUMBER.match(line) for line in lines]
    counted = len(lines) > 1 and all(found and int(found[1]) == n for n, found in enumerate(bare, 1))
    for line in lines:
        for mark in (_BULLET, _NUMBERING, *([_BARE_NUMBER] if counted else [])):
            if found := mark.match(line):
                line = line[found.end() :]
        yield line


def _names(text: str) -> tuple[str, ...]:
    return tuple(name for part in _JOIN.split(text) if (name := _tidy(part)))


def _tidy(text: str) -> str:
    return unicodedata.normalize("NFC", " ".join(text.split()))
