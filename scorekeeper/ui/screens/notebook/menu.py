"""The ways into the notebook."""

from __future__ import annotations

from functools import partial

import flet as ft

from ...addresses import Place
from ...kit.frames import panel
from ...kit.ui import Ui
from ...kit.widgets import Look, column, component, pressable, row, text
from ...plan import palette as c


@component
def NotebookMenu(ui: Ui) -> ft.Control:
    t = ui.t

    def way(icon: ft.IconData, title: str, line: str, place: Place, id: str) -> ft.Control:
        words = column(text(title, 16, bold=True), text(line, 13, c.MUTED), gap=2, expand=True)
        content = row(ft.Icon(icon, color=c.WON, size=28), words, gap=14)
        return pressable(
            ui, content, partial(ui.nav.go, place.value), id, Look(c.CARD, c.LINE, c.INK), pad=(14, 12)
        )

    return panel(
        ui,
        t("Notebook"),
        way(
            ft.Icons.EDIT_NOTE_ROUNDED,
            t("Add an old result"),
            t("The pairs, the score and the day."),
            Place.OLD_RESULT,
            "old-result",
        ),
        way(
            ft.Icons.BALANCE_ROUNDED,
            t("Opening balance"),
            t("How two pairs stood before this app, without typing each match."),
            Place.BALANCE,
            "balance",
        ),
        way(
            ft.Icons.TABLE_CHART_OUTLINED,
            t("Spreadsheet"),
            t("All results out as one file, or many in at once."),
            Place.SPREADSHEET,
            "spreadsheet",
        ),
    )
