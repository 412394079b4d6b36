"""Sharing a match: as text, a picture, a score sheet or a match file."""

from __future__ import annotations

import flet as ft

from ....library.backup import export_one
from ....library.library import Library
from ....model.days import today
from ....wording.exports import chat_text, sheet_csv
from ...kit.ui import Ui
from ...kit.widgets import (
    PLAIN,
    button,
    component,
    even_row,
)
from ...open_match import OpenMatch
from ..past.backup import save_file
from .card import result_card
from .share_panel import share_panel


@component
def Share(ui: Ui, match: OpenMatch, library: Library) -> ft.Control:
    t, stored, names = ui.t, match.stored, match.names().in_full()
    picker = ft.use_memo(ft.FilePicker, [])
    message = chat_text(names, match.position, stored.extras.note if match.is_host else "", match.rivalry)
    name = f"court-piece-{stored.day or today()}"

    async def save_csv() -> None:
        await save_file(ui, picker, f"{name}.csv", sheet_csv(match.names, match.position))

    async def save_match() -> None:
        await save_file(ui, picker, f"{name}.json", export_one(library, stored))

    return share_panel(
        ui,
        message,
        result_card(ui, match, names),
        name,
        even_row(
            button(ui, t("Score sheet (CSV)"), save_csv, "export-csv", PLAIN, records=True),
            button(ui, t("Match file"), save_match, "export-match", PLAIN, records=True)
            if match.is_host
            else None,
        ),
    )
