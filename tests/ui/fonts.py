"""Text measured by the advances in the bundled fonts, with no kerning and no shaping."""

from functools import cache

from fontTools.ttLib import TTFont

from scorekeeper.ui.kit.theme import FALLBACK, FONT
from tests.helpers import ROOT


@cache
def advances():
    """Each letter's width in ems, from the boldest face of the first family that has it."""
    found = {}
    for family in reversed([FONT, *FALLBACK]):
        for path in sorted((ROOT / "assets" / "fonts").glob(f"{family}-*.woff2"))[-1:]:
            font = TTFont(path)
            em = font["head"].unitsPerEm
            found |= {chr(code): font["hmtx"][glyph][0] / em for code, glyph in font.getBestCmap().items()}
    return found


def real_ems(text):
    return sum(advances()[letter] for letter in text)


def real_lines(text, size, width):
    """Wraps at spaces, and inside a word that is wider than the line."""
    lines = [""]
    for word in text.split(" "):
        if lines[-1] and real_ems(f"{lines[-1]} {word}") * size > width:
            lines.append("")
        for letter in f" {word}" if lines[-1] else word:
            if real_ems(lines[-1] + letter) * size > width:
                lines.append("")
            lines[-1] += letter
    return len(lines)
