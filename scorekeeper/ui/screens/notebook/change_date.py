"""Correcting the day on which a match was played."""

from __future__ import annotations

from functools import partial

import flet as ft

from ....play.commands import Redate
from ...kit.form import Form
from ...kit.frames import panel
from ...kit.ui import Ui
from ...kit.widgets import PRIMARY, button, component
from ...open_match import OpenMatch
from .fields import day_field


@component
def ChangeDate(ui: Ui, match: OpenMatch) -> ft.Control:
    t, was = ui.t, match.stored.day
    field, day = day_field(Form(ui), was)
    save = partial(match.submit, Redate(day)) if day and day != was else None
    return panel(ui, t("Change the date"), field, button(ui, t("Save"), save, "save", PRIMARY), gap=12)
