"""What the records page and a player's own page have in common."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial

import flet as ft

from ....model.roster import Roster
from ....scoring.records import Figure, Side, Tally, ranked
from ....wording.record_words import cells, columns, side_name
from ...addresses import side_path
from ...kit.ranking import Ranked, ranking
from ...kit.ui import Ui

ICONS = {
    Figure.MATCHES: ft.Icons.EMOJI_EVENTS_ROUNDED,
    Figure.COURTS: ft.Icons.MILITARY_TECH_ROUNDED,
    Figure.GOONS: ft.Icons.LOCAL_FIRE_DEPARTMENT_ROUNDED,
    Figure.SUFFERED: ft.Icons.HEALING_ROUNDED,
    Figure.BAVNEYS: ft.Icons.AUTO_AWESOME_ROUNDED,
    Figure.RUN: ft.Icons.BOLT_ROUNDED,
}


def usual_figure(tallies: Mapping[Side, Tally]) -> Figure:
    """Deals, until somebody has won a match."""
    return Figure.MATCHES if any(tally.matches_won for tally in tallies.values()) else Figure.DEALS


def leaders(
    ui: Ui, roster: Roster, tallies: Mapping[Side, Tally], figure: Figure, id: str, most: int
) -> ft.Control:
    best = max(1, *map(figure.of, tallies.values()))
    rows = [
        Ranked(
            rank,
            side_name(ui.t, roster, side),
            cells(tallies[side], figure),
            f"{id}-{n}",
            partial(ui.nav.go, side_path(side)),
            figure.of(tallies[side]) / best,
        )
        for n, (rank, side) in enumerate(ranked(tallies, figure)[:most], 1)
    ]
    return ranking(ui, columns(ui.t, figure), rows)
