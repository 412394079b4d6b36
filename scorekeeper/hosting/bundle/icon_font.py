"""Cuts Material's 8,600 icons down to those that the screens name."""

from __future__ import annotations

import io
import re
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

from ..client import PACKAGE
from ..failure import Failure


def used_icons() -> set[str]:
    """Glyph names, from every `Icons.NAME` in the screens' source."""
    source = "".join(path.read_text(encoding="utf-8") for path in (PACKAGE / "ui").rglob("*.py"))
    names = {name.lower() for name in re.findall(r"\b[Ii]cons\.([A-Z][A-Z0-9_]+)", source)}
    return {
        name if name.endswith(("_rounded", "_outlined", "_sharp")) else f"{name}_baseline" for name in names
    }


def cut_icon_font(path: Path) -> bytes:
    font = TTFont(path, recalcTimestamp=False)
    codes = {name: code for code, name in font.getBestCmap().items()}
    if missing := used_icons() - set(codes):
        raise Failure(f"Flet's icon font has no {', '.join(sorted(missing))}")
    cutter = subset.Subsetter(subset.Options(layout_features=[], name_IDs=["*"]))
    cutter.populate(unicodes=[codes[name] for name in used_icons()])
    cutter.subset(font)
    cut = io.BytesIO()
    font.save(cut)
    return cut.getvalue()
