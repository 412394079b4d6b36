"""From bytes to JSON, with a plain cause when that fails."""

from __future__ import annotations

import json
from typing import Any

from ...model.limits import MAX_BYTES
from ...model.problems import BadInput, too_large


class Repeats(dict[str, Any]):
    """An object in which `key` stands twice. The reader refuses it, once it can say where it is."""

    key: str


def check_size(size: int, limit: int = MAX_BYTES) -> None:
    if size > limit:
        raise too_large(limit)


def parse(data: bytes) -> Any:
    check_size(len(data), MAX_BYTES)
    try:
        return json.loads(data, object_pairs_hook=_object)
    except json.JSONDecodeError as error:
        raise _not_json(error) from None
    except UnicodeDecodeError as error:
        if error.end == len(error.object):  # inside its last letter
            raise _cut_off(data.count(b"\n")) from None
        raise BadInput("this is not UTF-8 or UTF-16 text: if it is a match file, save it as UTF-8") from None
    except RecursionError:
        raise BadInput("the file is nested far deeper than a match file can be") from None
    except ValueError:
        raise BadInput("the file holds a number that is far too long") from None


def _not_json(error: json.JSONDecodeError) -> BadInput:
    text = error.doc.strip()
    if not text:
        return BadInput("the file is empty")
    if text[0] not in "{[":
        return BadInput("this is not a match file: it does not start with a curly bracket")
    ends_early = error.pos >= len(error.doc) or text[-1] not in "}]" or error.msg.startswith("Unterminated")
    if ends_early and not error.msg.startswith("Extra"):
        return _cut_off(text.count("\n"))
    return BadInput(
        "line {line}, column {column} is not valid JSON: {cause}",
        line=error.lineno,
        column=error.colno,
        cause=error.msg,
    )


def _cut_off(whole_lines: int) -> BadInput:
    return BadInput("the file is cut off at line {line}", line=whole_lines + 1)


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
