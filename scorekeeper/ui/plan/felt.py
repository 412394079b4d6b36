"""The felt: the four seats, the pack that sits with the dealer, and trumps."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import NamedTuple

from ...play.commands import MarkTrumps
from ...scoring import Direction, Seat, Standing, Suit, Trumps
from ...wording import words
from ...wording.names import Names
from . import cards
from . import palette as c
from .actions import Open, Submit, TileAction
from .fit import ems
from .layout import TOUCH
from .tiles import Box, Label, Tile, fitted

# From the holder's seat, clockwise: where each seat is, and the corner that follows it, with its arrows.
_SEATS = ((0.5, 1), (0, 0.5), (0.5, 0), (1, 0.5))
_CORNERS = ((0.16, 0.84, "↖", "↘"), (0.16, 0.16, "↗", "↙"), (0.84, 0.16, "↘", "↖"), (0.84, 0.84, "↙", "↗"))


class Role(NamedTuple):
    word: str
    filled: bool = False
    """Shape tells the role: the one to act is filled, the next is ringed, and the others are plain."""


def felt(area: Box, scale: float = 1) -> Box:
    return area.around(0.5, 0.5, min(area.w, 460 * scale), min(area.h - 4, 320 * scale))


def middle(area: Box, scale: float = 1) -> Box:
    """The room between the seats."""
    whole = felt(area, scale)
    most = 104 * min(scale, whole.w / 330) if whole.w >= 330 else 80
    return whole.around(
        0.5, 0.5, most, max(TOUCH, min(whole.h - 2 * _seat_height(whole, scale) - 12, 104 * scale))
    )


def cloth(area: Box, scale: float = 1) -> Tile:
    oval = _oval(area, scale)
    return Tile(
        "felt",
        oval,
        fill=c.FELT_EDGE,
        glow=c.FELT_LIT,
        edge=c.RIM,
        edge_width=6,
        radius=min(oval.w, oval.h) * 0.46,
    )


def roles(names: Names, standing: Standing) -> dict[Seat, Role]:
    dealer, caller = standing.dealer, standing.caller
    calls = names.role(
        caller, "calls" if standing.rules.trumps in (Trumps.CALLED, Trumps.HIDDEN) else "leads"
    )
    return {dealer: Role(names.role(dealer, "deals"), filled=True), caller: Role(calls)}


def seats(
    names: Names,
    area: Box,
    roles: dict[Seat, Role],
    scale: float,
    action: Callable[[Seat], TileAction | None],
) -> Iterator[Tile]:
    for seat in _round(names):
        box, role = _seat_box(names, area, seat, scale), roles.get(seat)
        filled = bool(role and role.filled)
        ink, name = c.ON_TEAM if filled else c.TEAM[seat.team], names.full(seat)
        shown = name if ems(name) * 12 <= 1.6 * (box.w - 20) else names.seat(seat)
        labels = Label(shown, 16 * scale, ink, bold=True), Label(role.word if role else "", 13 * scale, ink)
        yield Tile(
            f"seat-{seat}",
            box,
            fitted(box.inset(2, 1), *labels),
            fill=c.TEAM_FILL[seat.team] if filled else c.SEAT,
            edge=c.TEAM[seat.team] if role and not filled else None,
            edge_width=2.5,
            radius=min(box.h / 2, 26 * scale),
            lift=2,
            action=action(seat),
            id=f"seat-{seat}",
            spoken=None if shown == name else words.joined(name, role and role.word),
        )


def picture(names: Names, area: Box, standing: Standing, scale: float = 1) -> list[Tile]:
    """Who deals and who calls, with nothing to tap. Words beside it say the same to a screen reader."""
    sitting = seats(names, area, roles(names, standing), scale, lambda _: None)
    return [
        cloth(area, scale),
        *(seat._replace(id=None, spoken="") for seat in sitting),
        *deal_marks(names, area, standing.dealer, standing.rules.direction, scale),
    ]


def deal_marks(
    names: Names, area: Box, dealer: Seat, direction: Direction, scale: float = 1
) -> Iterator[Tile]:
    """The pack on one side of the dealer, and on the other an arrow that leads to the caller."""
    place, clockwise = _round(names).index(dealer), direction is Direction.CLOCKWISE
    across, down, *arrows = _CORNERS[place if clockwise else place - 1]
    arrow = Label(arrows[not clockwise], 22 * scale, c.FAINT_ON_FELT)
    spot = _oval(area, scale).around(across, down, 28 * scale, 28 * scale)
    yield Tile("arrow", spot, (arrow,), spoken=words.direction_name(names.t, direction))

    whole, seat = felt(area, scale), _seat_box(names, area, dealer, scale)
    height = min(max(whole.h * 0.24, 42), 64 * scale)
    width, (behind_x, behind_y, *_) = height * 0.72, _CORNERS[place - 1 if clockwise else place]
    if place % 2:
        x = seat.x + (seat.w - width) * (0.7 if place == 1 else 0.3)
        y = seat.y - height + 6 if behind_y < 0.5 else seat.y + seat.h - 6
    else:
        x = seat.x - width + 6 if behind_x < 0.5 else seat.x + seat.w - 6
        y = seat.y + (seat.h - height) * (0 if place else 1) + (4 if place else -4)
    yield cards.pack(Box(x, y, width, height))


def trumps(names: Names, area: Box, marked: Suit | None, scale: float) -> Iterator[Tile]:
    """Once marked, a card face up. Until then the four suits, or one chip where they don't fit."""
    t, room = names.t, middle(area, scale)
    if marked or min(room.w, room.h) < 2 * TOUCH + 4:
        height = room.h if marked else TOUCH
        yield trumps_chip(
            names, room.around(0.5, 0.5, max(height * 0.72, TOUCH) if marked else 76, height), marked
        )
        return
    side = min(room.w, room.h) / 2 - 2
    for n, suit in enumerate(Suit):
        name = words.suit_name(t, suit)
        yield Tile(
            f"suit-{suit}",
            room.around(0.5, 0.5, 2 * side + 4, 2 * side + 4).around(n % 2, n // 2, side, side),
            (Label(words.SUIT_SIGNS[suit], side * 0.56, c.FAINT_ON_FELT),),
            fill=c.FELT_SHADE,
            radius=side / 2,
            action=Submit(MarkTrumps(suit), t("{suit} are trumps", suit=name), records=False),
            id=f"trumps-{suit}",
            spoken=name,
        )


def trumps_chip(names: Names, box: Box, marked: Suit | None) -> Tile:
    t = names.t
    if marked:
        spoken = t("{suit} are trumps", suit=words.suit_name(t, marked))
        tile = cards.face("trumps", box, marked, tilt=0.06)._replace(spoken=spoken)
    else:
        label = Label(t("Trumps"), 14, c.ON_FELT, bold=True)
        tile = Tile("trumps", box, fitted(box, label), fill=c.FELT_SPOT, radius=box.h / 2)
    return tile._replace(id="trumps", action=Open.TRUMPS)


def _round(names: Names) -> list[Seat]:
    left = names.bottom.next(Direction.CLOCKWISE)
    return [names.bottom, left, names.bottom.partner, left.partner]


def _oval(area: Box, scale: float) -> Box:
    whole = felt(area, scale)
    return whole.inset(whole.w * 0.07, min(22 * scale, whole.h * 0.07))


def _seat_height(whole: Box, scale: float) -> float:
    return (TOUCH if whole.h < 230 * scale else 54) * scale


def _seat_box(names: Names, area: Box, seat: Seat, scale: float) -> Box:
    whole, (across, down) = felt(area, scale), _SEATS[_round(names).index(seat)]
    wanted, height = ems(names.full(seat)) * 16 * scale + 28, _seat_height(whole, scale)
    room = (whole.w - middle(area, scale).w) / 2 - 6 if down == 0.5 else whole.w * 0.46
    width = min(max(wanted, 96 * scale), room)
    if down == 0.5 and wanted > width + 12:
        height = max(height, min(whole.h - 2 * height - 4, 68 * scale))
    return whole.around(across, down, width, height)
