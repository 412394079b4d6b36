"""This device's own choices."""

from __future__ import annotations

from functools import partial

import flet as ft

from ....wording.translator import LANGUAGES, Translator
from ...kit.frames import panel
from ...kit.theme import dress
from ...kit.ui import Ui
from ...kit.widgets import Option, choices, component, heading


@component
def Settings(ui: Ui) -> ft.Control:
    t, device = ui.t, ui.device

    async def choose(key: str, value: str) -> None:
        await device.choose(key, value)
        ui.t = Translator(device.language)
        dress(ui.page, ui.t, device.choices.get("theme"))
        ui.page.update()
        ui.refresh()

    labels = {"system": t("Automatic"), "light": t("Light"), "dark": t("Dark")}
    themes = [Option(theme, label, f"theme-{theme}") for theme, label in labels.items()]
    languages = [Option(code, name, f"language-{code}") for code, name in LANGUAGES.items()]
    return panel(
        ui,
        t("Settings"),
        heading(t("Language")),
        choices(ui, languages, t.language, partial(choose, "language"), 3),
        heading(t("Theme")),
        choices(ui, themes, device.choices.get("theme", "system"), partial(choose, "theme"), 3),
    )
