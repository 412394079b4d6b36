"""What the records page and a player's own page have in common."""

from __future__ import annotations

from functools import partial

import flet as ft

from ....model.roster import Roster
from ....scoring import Player
from ....scoring.records import Side, Tally
from ....wording import words
from ....wording.translator import Translator
from ...addresses import side_path
from ...kit.ranking import bar
from ...kit.ui import Ui
from ...kit.widgets import Look, column, pressable, row, text
from ...plan import palette as c


def side_name(ui: Ui, roster: Roster, side: Side) -> str:
    names = sorted(roster.resolve(Player(id, "?")).name for id in side)
    return names[0] if len(names) == 1 else ui.t("{one} & {other}", one=names[0], other=names[1])


def by_wins(sides: dict[Side, Tally]) -> dict[Side, Tally]:
    return dict(sorted(sides.items(), key=lambda item: (-item[1].matches_won, -item[1].deals_won, item[0])))


def rate(t: Translator, won: int, played: int) -> str:
    """A rate never stands without its counts."""
    return (
        t("{won} of {played} ({percent}%)", won=won, played=played, percent=round(100 * won / played))
        if played
        else t("none yet")
    )


def badge(name: str, size: float = 40) -> ft.Control:
    letter = ft.Semantics(
        content=ft.Text(name[:1].upper(), size=size * 0.42, color=c.ON_FELT, weight=ft.FontWeight.BOLD),
        exclude_semantics=True,
    )
    return ft.Container(
        letter, width=size, height=size, border_radius=size, bgcolor=c.FELT, alignment=ft.Alignment.CENTER
    )


def side_row(ui: Ui, roster: Roster, side: Side, tally: Tally, id: str) -> ft.Control:
    t, name = ui.t, side_name(ui, roster, side)
    deals = t("Deals won: {rate}", rate=rate(t, tally.deals_won, tally.deals))
    matches = t.n("won {won} of {n} match", "won {won} of {n} matches", tally.matches, won=tally.matches_won)
    lines = column(
        text(name, 16, bold=True),
        text(
            words.joined(matches if tally.matches else None, t.n("{n} court", "{n} courts", tally.courts)), 13
        ),
        bar(tally.deals_won / tally.deals if tally.deals else 0, c.WON),
        text(deals, 13, c.MUTED),
        gap=4,
        expand=True,
    )
    content = row(badge(name) if len(side) == 1 else None, lines, gap=12)
    return pressable(
        ui, content, partial(ui.nav.go, side_path(side)), id, Look(c.CARD, None, c.INK), pad=(14, 12)
    )
