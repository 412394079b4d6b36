"""Which modules a Python file imports."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from contextlib import suppress

_BLOCKS = ("body", "orelse", "finalbody", "handlers", "cases")


def imported_by(source: bytes) -> set[str]:
    """Top-level names, wherever in the file the import stands. Relative imports are left out."""
    found: set[str] = set()
    statements = list(_statements(source))
    while statements:
        match statements.pop():
            case ast.Import(names=names):
                found.update(alias.name for alias in names)
            case ast.ImportFrom(module=str(module), level=0):
                found.add(module)
            case other:
                statements += (inner for block in _BLOCKS for inner in getattr(other, block, ()))
    return {name.partition(".")[0] for name in found}


def _statements(source: bytes) -> Iterator[ast.AST]:
    try:
        yield ast.parse(source)
    except SyntaxError:
        # Pyodide's Python may be newer than this one, whose grammar then fits only single lines of its library.
        for line in source.splitlines():
            with suppress(SyntaxError):
                if b"import " in line:
                    yield ast.parse(line.strip().replace(b"(", b"_ #"))
