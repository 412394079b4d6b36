"""This device's own choices."""

from __future__ import annotations

import flet as ft

from .app import App
from .device import THEMES
from .widgets import Option, choices, component, heading, panel


@component
def Settings(app: App) -> ft.Control:
    t, device = app.t, app.device

    async def choose_theme(theme: str) -> None:
        app.page.theme_mode = THEMES[theme]
        app.page.update()
        await device.choose("theme", theme)
        app.refresh()

    labels = {"system": t("Automatic"), "light": t("Light"), "dark": t("Dark")}
    themes = [Option(theme, label, f"theme-{theme}") for theme, label in labels.items()]
    return panel(
        app,
        t("Settings"),
        heading(t("Theme")),
        choices(app, themes, device.choices.get("theme", "system"), choose_theme, 3),
    )
