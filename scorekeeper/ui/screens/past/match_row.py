"""A match in a list."""

from __future__ import annotations

from functools import partial

import flet as ft

from ....library.archive import Summary
from ....scoring import ByTeam, Team
from ....wording import words
from ....wording.names import Names
from ...addresses import Place, match_path
from ...kit.sides import left_to_right, score_chip, score_width
from ...kit.ui import Ui
from ...kit.widgets import column, pressable, row, text
from ...plan import palette as c


def score_line(ui: Ui, names: Names, score: ByTeam, winner: Team | None) -> ft.Control:
    def name(team: Team, align: ft.TextAlign) -> ft.Control:
        label = text(names.team(team), 15, c.TEAM[team], bold=True, expand=True)
        label.text_align, label.semantics_label = align, names.won(team) if winner is team else None
        return label

    (ours, theirs), width = names.teams, score_width(ui, score.ns, score.ew)
    scores = [score_chip(ui, team, score[team], winner is team, width) for team in names.teams]
    line = [name(ours, ft.TextAlign.RIGHT), *scores, name(theirs, ft.TextAlign.LEFT)]
    return row(*left_to_right(ui, line), gap=6)


def match_row(ui: Ui, past: Summary, names: Names, id: str, when: str) -> ft.Control:
    t, standing = ui.t, past.standing
    state = None if standing.winner else t("A tie") if standing.finished else t("Not finished")
    content = column(
        score_line(ui, names, standing.score, standing.winner),
        text(words.joined(when, words.rules_name(t, standing.rules), state), 12, c.MUTED, centre=True),
        text(t.isolated(past.note), 13, centre=True) if past.note else None,
        gap=3,
    )
    return pressable(ui, content, partial(ui.nav.go, match_path(past.id, Place.SUMMARY)), id, pad=(12, 10))
