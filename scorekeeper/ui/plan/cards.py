"""Playing cards as tiles. They give the app its character."""

from __future__ import annotations

from functools import lru_cache

from ...scoring import Suit
from ...wording.words import SUIT_SIGNS
from . import palette as c
from .tiles import Box, Label, Tile


def face(key: str, box: Box, suit: Suit, tilt: float = 0) -> Tile:
    ink = c.RED_SUIT if suit in (Suit.HEARTS, Suit.DIAMONDS) else c.BLACK_SUIT
    sign = Label(SUIT_SIGNS[suit], min(box.w * 0.7, box.h * 0.62), ink)
    return Tile(key, box, (sign,), c.CARD_FACE, c.CARD_EDGE, 1, box.w * 0.13, tilt=tilt, lift=3, spoken="")


def ten(key: str, box: Box, suit: Suit, tilt: float = 0) -> Tile:
    card = face(key, box, suit, tilt)
    sign = card.labels[0]._replace(size=box.h * 0.34)
    return card._replace(labels=(sign._replace(text="10", bold=True), sign))


def pack(box: Box) -> Tile:
    """Face down. It slides when its place changes."""
    return Tile("pack", box, parts=_pack_cards(box.w, box.h), tilt=-0.2, slides=True, spoken="")


@lru_cache(maxsize=8)
def _pack_cards(width: float, height: float) -> tuple[Tile, ...]:
    top, round = Box(0, 0, width - 4, height - 4), width * 0.13
    return (
        Tile("under", top._replace(x=4, y=4), fill=c.CARD_EDGE, radius=round, lift=2),
        Tile("top", top, fill=c.RED_SUIT, edge=c.CARD_FACE, edge_width=2.5, radius=round),
        Tile(
            "back",
            top.inset(width * 0.14, width * 0.14),
            (Label("♦", width * 0.42, c.GOLD),),
            None,
            c.GOLD,
            1,
            2,
        ),
    )


def run(width: float, height: float, length: int, turned: int, fill: str, rtl: bool) -> tuple[Tile, ...]:
    """A row of cards, of which `turned` have been won."""
    step = min(width / length, height * 0.92)
    wide, left = step * 0.78, (width - step * length + step * 0.22) / 2
    tall = min(height, wide * 1.4)
    return tuple(
        Tile(
            str(n),
            Box(left + step * (length - 1 - n if rtl else n), (height - tall) / 2, wide, tall),
            fill=fill if n < turned else None,
            edge=None if n < turned else c.EDGE,
            edge_width=1,
            radius=wide * 0.22,
        )
        for n in range(length)
    )
