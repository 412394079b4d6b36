"""From bytes to JSON, taking files as editors save them."""

from __future__ import annotations

import codecs
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from ...model.limits import MAX_BYTES, MAX_MATCHES
from ...model.problems import BadInput

_FIRST = re.compile(r"\S")
_MATCHES = re.compile(r'"(matches)"[ \t\r\n]*:[ \t\r\n]*\[[ \t\r\n]*', re.IGNORECASE)
_COMMA = re.compile(r"[ \t\r\n]*,[ \t\r\n]*")
_PLAIN = json.JSONDecoder()


class Repeats(dict[str, Any]):
    """An object in which `key` stands twice. The reader refuses it, once it can say where it is."""

    key: str


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise BadInput("the file is larger than the limit of {limit} MB", limit=MAX_BYTES // 2**20)


class Split:
    """A match file cut into the text of each match and the outline around them.

    Parsed in one piece, a large file would hold up the table and take many times its size in memory.
    Iterating does the work a match at a time, and yields the share done.
    """

    def __init__(self, data: bytes) -> None:
        self._text = _text(data)
        self.outline: Any = None
        """The file's JSON, with a `Later` for each match that was cut out."""

    def __iter__(self) -> Iterator[float]:
        text, matches = self._text, list[Later]()
        if start := _MATCHES.search(text):
            # Whatever is wrong here is found again below, where its line number is right.
            with suppress(ValueError, RecursionError, LookupError, TypeError, AttributeError):
                at: int | None = start.end()
                while at:
                    end = _PLAIN.raw_decode(text, at)[1]
                    matches.append(Later(text[at:end]))
                    if len(matches) > MAX_MATCHES:
                        raise BadInput(
                            "the file holds more than the limit of {limit} matches", limit=MAX_MATCHES
                        )
                    at = comma.end() if (comma := _COMMA.match(text, end)) else None
                    yield end / len(text)
                outline = json.loads(text[: start.end()] + text[end:], object_pairs_hook=_object)
                outline[start[1]].extend(matches)
                self.outline = outline
                return
        self.outline = _json(text)


@dataclass(frozen=True, slots=True)
class Later:
    """Valid JSON that has not been kept in parsed form."""

    text: str

    def parse(self) -> Any:
        return _json(self.text)


def parse(data: bytes) -> Any:
    return _json(_text(data))


def _text(data: bytes) -> str:
    check_size(len(data))
    text = _decode(data).lstrip("\ufeff").rstrip("\x1a\0 \t\r\n\u00a0")
    first = _FIRST.search(text)
    if not first:
        raise BadInput("the file is empty")
    if first[0] not in "{[":
        raise BadInput("this is not a match file: it does not start with a curly bracket")
    return text


def _json(text: str) -> Any:
    try:
        return json.loads(text, object_pairs_hook=_object)
    except json.JSONDecodeError as error:
        ends_early = error.pos >= len(text) or text[-1] not in "}]" or error.msg.startswith("Unterminated")
        if ends_early and not error.msg.startswith("Extra"):
            raise BadInput("the file is cut off at line {line}", line=text.count("\n") + 1) from None
        raise BadInput(
            "line {line}, column {column} is not valid JSON: {cause}",
            line=error.lineno,
            column=error.colno,
            cause=error.msg,
        ) from None
    except RecursionError:
        raise BadInput("the file is nested far deeper than a match file can be") from None
    except ValueError:
        raise BadInput("the file holds a number that is far too long") from None


def _decode(data: bytes) -> str:
    encoding = json.detect_encoding(data)
    try:
        # Not final: a file cut off inside a letter is then reported as cut off.
        return codecs.getincrementaldecoder(encoding)().decode(data, final=False)
    except UnicodeError:
        raise BadInput("this is not UTF-8 or UTF-16 text: if it is a match file, save it as UTF-8") from None


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found = dict(pairs)
    if len(found) == len(pairs):
        return found
    repeats, seen = Repeats(found), set()
    for key, _ in pairs:
        if key in seen:
            repeats.key = key
        seen.add(key)
    return repeats
