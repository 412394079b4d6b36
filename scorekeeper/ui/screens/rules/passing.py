"""How the deal passes, as a row of small tables."""

from __future__ import annotations

import flet as ft

from ....scoring import Rules, Seat
from ....wording import rule_words
from ...kit.ui import Ui
from ...kit.widgets import column, even_row, named, text
from ...plan import palette as c

_SIDE, _SEAT = 76, 20
_PLACES = {Seat.SOUTH: (0.5, 1), Seat.WEST: (0, 0.5), Seat.NORTH: (0.5, 0), Seat.EAST: (1, 0.5)}
_ARROWS = {
    Seat.SOUTH: ft.Icons.REPLAY_ROUNDED,
    Seat.WEST: ft.Icons.NORTH_WEST_ROUNDED,
    Seat.NORTH: ft.Icons.NORTH_ROUNDED,
    Seat.EAST: ft.Icons.NORTH_EAST_ROUNDED,
}


def passing_picture(ui: Ui, rules: Rules) -> ft.Control:
    t, told = ui.t, rule_words.passes(ui.t, rules)
    cases = told[:2] + [
        (when, seat) for when, seat in told[2:] if seat is not told[1][1]
    ]  # a court that matters
    cells = [
        column(_table(seat), text(when[:1].upper() + when[1:], 12, centre=True), gap=6, centre=True)
        for when, seat in cases
    ]
    across = 2 if len(cells) == 4 or ui.device.text_scale > 1.3 else 3
    key = t("The bottom seat dealt. The pack shows who deals next.")
    picture = column(
        *(even_row(*cells[at : at + across], gap=6) for at in range(0, len(cells), across)),
        text(key, 12, c.MUTED, centre=True),
    )
    box = ft.Container(picture, bgcolor=c.PAGE, border_radius=14, padding=ft.Padding(6, 14, 6, 10))
    return named("passing", box, label=t("How the deal passes"), image=True, exclude_semantics=True)


def _table(next_dealer: Seat) -> ft.Control:
    def at(seat: Seat, control: ft.Container, width: float, height: float) -> ft.Control:
        across, down = _PLACES[seat]
        control.left = _SEAT / 2 + (_SIDE - _SEAT) * across - width / 2
        control.top = _SEAT / 2 + (_SIDE - _SEAT) * down - height / 2
        control.width, control.height = width, height
        return control

    inset = _SEAT / 3
    cloth = ft.Container(
        ft.Icon(_ARROWS[next_dealer], size=22, color=c.ON_FELT),
        left=inset,
        top=inset,
        right=inset,
        bottom=inset,
        bgcolor=c.FELT,
        border=ft.Border.all(3, c.RIM),
        border_radius=_SIDE,
        alignment=ft.Alignment.CENTER,
    )
    seats = [
        at(seat, ft.Container(bgcolor=c.TEAM_FILL[seat.team], border_radius=_SEAT), _SEAT, _SEAT)
        for seat in Seat
    ]
    back = ft.Container(
        bgcolor=c.RED_SUIT, border=ft.Border.all(2, c.CARD_FACE), border_radius=3, rotate=-0.25
    )
    back.shadow = ft.BoxShadow(spread_radius=1, color=c.RIM)
    pack = at(next_dealer, back, 16, 23)
    return ft.Stack([cloth, *seats, pack], width=_SIDE, height=_SIDE, clip_behavior=ft.ClipBehavior.NONE)
