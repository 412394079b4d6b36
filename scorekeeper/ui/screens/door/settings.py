"""This device's own choices."""

from __future__ import annotations

from functools import partial

import flet as ft

from ....wording.translator import LANGUAGES, Translator
from ...app import App
from ...kit.frames import panel
from ...kit.theme import dress
from ...kit.widgets import Option, choices, component, heading


@component
def Settings(app: App) -> ft.Control:
    t, device = app.t, app.device

    async def choose(key: str, value: str) -> None:
        await device.choose(key, value)
        app.t = Translator(device.language)
        dress(app.page, app.t, device.choices.get("theme"))
        app.page.update()
        app.refresh()

    labels = {"system": t("Automatic"), "light": t("Light"), "dark": t("Dark")}
    themes = [Option(theme, label, f"theme-{theme}") for theme, label in labels.items()]
    languages = [Option(code, name, f"language-{code}") for code, name in LANGUAGES.items()]
    return panel(
        app,
        t("Settings"),
        heading(t("Language")),
        choices(app, languages, t.language, partial(choose, "language"), 3),
        heading(t("Theme")),
        choices(app, themes, device.choices.get("theme", "system"), partial(choose, "theme"), 3),
    )
