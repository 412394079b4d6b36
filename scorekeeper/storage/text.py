"""From bytes to JSON, taking files as editors save them."""

from __future__ import annotations

import codecs
import json
from typing import Any

from .problems import BadInput

MAX_BYTES = 256 * 2**20


class Repeats(dict[str, Any]):
    """An object in which `key` stands twice. The reader refuses it, once it can say where it is."""

    key: str


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise BadInput("the file is larger than the limit of {limit} MB", limit=MAX_BYTES // 2**20)


def parse(data: bytes) -> Any:
    check_size(len(data))
    text = _decode(data).replace("\r\n", "\n").lstrip("\ufeff").rstrip("\x1a\0 \t\r\n")
    if not text.strip():
        raise BadInput("the file is empty")
    if text.lstrip()[0] not in "{[":
        raise BadInput("this is not a match file: it does not start with a curly bracket")
    try:
        return json.loads(text.strip("\u00a0"), object_pairs_hook=_object)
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
