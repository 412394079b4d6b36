"""Spares the offline app from compiling its dataclasses' methods, which is a third of its import time.

`dataclasses` writes each class's methods as text and runs that. The build keeps the bytecode of each such
text, under the text itself, so a class that has changed since is simply compiled as usual.
"""

from __future__ import annotations

import dataclasses
import marshal
import pkgutil
from contextlib import suppress
from types import CodeType
from typing import Any

_compiled: dict[str, CodeType] = {}


def _run(text: str, *scopes: Any) -> None:
    if text not in _compiled:
        _compiled[text] = compile(text, "<string>", "exec", dont_inherit=True)
    exec(_compiled[text], *scopes)


def reuse() -> None:
    """From now on, dataclasses are made from the kept code. A site built without Node has none."""
    with suppress(OSError):
        _compiled.update(marshal.loads(pkgutil.get_data(__name__, "dataclass_code.bin") or b""))
    vars(dataclasses)["exec"] = _run


def kept() -> bytes:
    """The code of every dataclass made since `reuse`. precompile.mjs stores it beside this module."""
    return marshal.dumps(_compiled)
