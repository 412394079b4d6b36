"""Where each part of the table screen goes, for a screen of any size."""

from __future__ import annotations

from typing import NamedTuple

from .tiles import Box

TOUCH = 48
GAP = 8
_SMALLEST_FELT = 3 * TOUCH + 8


class Layout(NamedTuple):
    width: float
    height: float
    """More than the screen's only where even the smallest felt does not fit; then the table scrolls."""
    scale: float
    """The device's text size, and more on a tablet, by which everything that holds text grows."""
    header: Box
    scores: Box
    felt: Box
    turn: Box
    strip: Box
    wins: Box
    courts: Box


def lay_out(width: float, height: float, scale: float = 1, watching: bool = False) -> Layout:
    """A watcher has one low row of buttons, in the place of `wins`."""
    scale *= 1.35 if min(width, height) >= 700 and scale < 1.3 else 1  # a tablet is read from further off
    if width >= 540 and width > height:
        return _side_by_side(width, height, scale, watching)
    roomy = _between(height / scale, 600, 800)
    gap = round(4 + 5 * roomy)
    header, scores, turn, strip, wins, courts = _heights(roomy, scale, watching)
    least = header + scores + turn + strip + wins + courts + 6 * gap + _SMALLEST_FELT * scale + 8
    page = Box(0, 0, width, max(height, least))
    rest = page.around(0.5, 0.5, min(width, 600 * scale), min(page.h, max(least, 940 * scale))).inset(
        12 if width > 340 else 8
    )
    header_box, rest = rest.top(header, gap / 2)
    scores_box, rest = rest.top(scores, gap)
    felt_below = None
    if least > height:
        # It has to scroll, so the felt goes last and the buttons stay in sight.
        felt_below, rest = rest.bottom(_SMALLEST_FELT * scale + gap)
    courts_box, rest = rest.bottom(8 + gap / 2)[1].bottom(courts, gap)
    wins_box, rest = rest.bottom(wins, gap)
    strip_box, rest = rest.bottom(strip, gap / 2)
    turn_box, felt = rest.bottom(turn, gap / 2)
    felt = felt_below or felt
    return Layout(
        width, page.h, scale, header_box, scores_box, felt, turn_box, strip_box, wins_box, courts_box
    )


def _side_by_side(width: float, height: float, scale: float, watching: bool) -> Layout:
    header, scores, turn, strip, wins, courts = _heights(_between(height / scale, 340, 560), scale, watching)
    least = scores + strip + wins + courts + 5 * GAP
    page = Box(0, 0, width, max(height, least))
    left, right = (
        page.around(0.5, 0.5, min(width, 1000 * scale), min(page.h, max(least, 560 * scale)))
        .inset(12, GAP)
        .halves(16)
    )
    header_box, left = left.top(header)
    turn_box, felt = left.bottom(turn)
    courts_box, right = right.bottom(courts, GAP)
    wins_box, right = right.bottom(wins, GAP)
    strip_box, scores_box = right.bottom(strip, GAP)
    return Layout(
        width, page.h, scale, header_box, scores_box, felt, turn_box, strip_box, wins_box, courts_box
    )


def _heights(roomy: float, scale: float, watching: bool) -> tuple[int, ...]:
    """Header, scores, turn, strip, wins and courts, from the tightest to the roomiest."""
    buttons = ((48, 56), (0, 0)) if watching else ((62, 80), (48, 54))
    ranges = ((48, 56), (148, 210) if watching else (112, 156), (46, 54), (48, 48), *buttons)
    return tuple(round((low + (high - low) * roomy) * scale) for low, high in ranges)


def _between(value: float, low: float, high: float) -> float:
    return min(max((value - low) / (high - low), 0), 1)
