"""The felt: the four seats, the way play goes round, and the trump suit."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterator

from ...play.commands import MarkTrumps
from ...scoring import Direction, Seat, Standing, Suit, Trumps
from ...wording import words
from ...wording.names import Names
from . import palette as c
from .actions import Open, Submit, TileAction
from .fit import ems
from .layout import TOUCH
from .tiles import Box, Label, Tile, fitted

# From the holder's seat, clockwise: where each seat is, and where the arrow after it is.
_SEATS = ((0.5, 1), (0, 0.5), (0.5, 0), (1, 0.5))
_ARROWS = ((0.14, 0.84, "↖", "↘"), (0.14, 0.16, "↗", "↙"), (0.86, 0.16, "↘", "↖"), (0.86, 0.84, "↙", "↗"))


def felt(area: Box) -> Box:
    return area.around(0.5, 0.5, min(area.w, 460), min(area.h - 4, 300))


def middle(area: Box) -> Box:
    """The room between the seats."""
    whole = felt(area)
    return whole.around(
        0.5, 0.5, 104 if whole.w >= 330 else 80, max(TOUCH, min(whole.h - 2 * TOUCH - 24, 104))
    )


def cloth(names: Names, area: Box, direction: Direction) -> Iterator[Tile]:
    whole = felt(area)
    oval = whole.inset(whole.w * 0.07, min(24, whole.h * 0.08))
    yield Tile("felt", oval, fill=c.FELT, edge=c.RIM, edge_width=5, radius=min(oval.w, oval.h) * 0.42)
    for n, (across, down, clockwise, anticlockwise) in enumerate(_ARROWS):
        arrow = Label(clockwise if direction is Direction.CLOCKWISE else anticlockwise, 22, c.FAINT_ON_FELT)
        spoken = "" if n else words.direction_name(names.t, direction)
        yield Tile(f"arrow-{n}", oval.around(across, down, 26, 26), (arrow,), spoken=spoken)


def seats(
    names: Names,
    area: Box,
    roles: dict[Seat, str],
    scale: float,
    action: Callable[[Seat], TileAction],
    lit: Container[Seat],
) -> Iterator[Tile]:
    """The seats in `lit` are filled with their team's colour."""
    whole, seat = felt(area), names.bottom
    side = (whole.w - middle(area).w) / 2 - 6
    for across, down in _SEATS:
        name, role = names.full(seat), roles.get(seat)
        wanted = max(ems(name) * 16, ems(role or "") * 11) * scale + 24
        width = min(max(wanted, 92), side if down == 0.5 else whole.w * 0.5)
        height = (TOUCH if whole.h < 230 * scale else 56) * scale
        if down == 0.5 and wanted > width + 12:
            height = max(height, min(whole.h - 2 * height - 4, 72 * scale))
        box = whole.around(across, down, width, height)
        ink = c.ON_TEAM if seat in lit else c.TEAM[seat.team]
        yield Tile(
            f"seat-{seat}",
            box,
            fitted(
                box.inset(0, 1),
                Label(name, 16 * scale, ink, bold=True),
                Label(role or "", 11 * scale, ink, bold=True),
            ),
            fill=c.TEAM_FILL[seat.team] if seat in lit else c.CARD,
            edge=None if seat in lit else c.TEAM[seat.team],
            action=action(seat),
            id=f"seat-{seat}",
        )
        seat = seat.next(Direction.CLOCKWISE)


def roles(names: Names, standing: Standing) -> dict[Seat, str]:
    t = names.t
    calls = {Trumps.CALLED: t("CALLER"), Trumps.HIDDEN: t("CALLER")}.get(standing.rules.trumps, t("LEADS"))
    return {standing.dealer: t("DEALER"), standing.caller: calls}


def trumps(names: Names, area: Box, marked: Suit | None, scale: float) -> Iterator[Tile]:
    """The four suits, or one chip where they don't fit."""
    t, room = names.t, middle(area)
    if min(room.w, room.h) >= 2 * TOUCH + 4 and scale < 1.3:
        for n, suit in enumerate(Suit):
            name = words.suit_name(t, suit)
            spoken = t("{suit} are trumps", suit=name) if suit is marked else name
            box = room.around(n % 2, n // 2, TOUCH, TOUCH)
            yield _suit(suit, box, suit is marked)._replace(
                action=Submit(
                    MarkTrumps(None if suit is marked else suit),
                    t("Trumps cleared") if suit is marked else t("{suit} are trumps", suit=name),
                    records=False,
                ),
                id=f"trumps-{suit}",
                spoken=spoken,
            )
        return
    yield trumps_chip(names, room.around(0.5, 0.5, 76, TOUCH), marked)


def trumps_chip(names: Names, box: Box, marked: Suit | None) -> Tile:
    t = names.t
    if marked:
        tile = _suit(marked, box, True)._replace(
            spoken=t("{suit} are trumps", suit=words.suit_name(t, marked))
        )
    else:
        tile = Tile(
            "", box, fitted(box, Label(t("Trumps"), 14, c.ON_FELT, bold=True)), fill=c.FELT_SPOT, radius=12
        )
    # The edge shows a marked chip, which is pale, where it overhangs the light page.
    return tile._replace(key="trumps", id="trumps", edge=c.FELT_SPOT, action=Open.TRUMPS)


def _suit(suit: Suit, box: Box, marked: bool) -> Tile:
    ink = c.RED_SUIT if suit in (Suit.HEARTS, Suit.DIAMONDS) else c.BLACK_SUIT
    label = Label(words.SUIT_SIGNS[suit], 32, ink if marked else c.FAINT_ON_FELT)
    return Tile(f"suit-{suit}", box, (label,), fill=c.ON_FELT if marked else c.FELT_SPOT, radius=12)
