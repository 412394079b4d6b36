"""The menu behind the three dots."""

from __future__ import annotations

from functools import partial

import flet as ft

from ..scoring import Adjust, End, Entry, Redeal, SetDealer, SetSeating
from ..table import commands
from . import palette as c
from .app import App
from .entry_panels import AddEntry
from .settings import Settings
from .widgets import component, icon_button, menu_item, panel


def menu_button(app: App) -> ft.Control:
    return icon_button(
        app,
        ft.Icons.MORE_VERT_ROUNDED,
        app.t("Menu"),
        partial(app.nav.open_panel, partial(Menu, app)),
        "menu",
    )


@component
def Menu(app: App) -> ft.Control:
    t, nav, icons = app.t, app.nav, ft.Icons
    playing = app.table and not app.table.standing.finished
    return panel(
        app,
        t("Menu"),
        *(_match_items(app) if playing else ()),
        menu_item(app, icons.ADD_ROUNDED, t("New match"), partial(nav.go, "/new"), "new-match")
        if app.table
        else None,
        menu_item(
            app, icons.HELP_OUTLINE_ROUNDED, t("Who deals next?"), partial(nav.go, "/who-deals"), "who-deals"
        ),
        menu_item(
            app,
            icons.TUNE_ROUNDED,
            t("Settings"),
            partial(nav.open_panel, partial(Settings, app)),
            "settings",
        ),
        gap=0,
    )


def _match_items(app: App) -> list[ft.Control]:
    t, icons, standing = app.t, ft.Icons, app.match.standing

    def adds(icon: ft.IconData, title: str, id: str, hint: str, blank: Entry) -> ft.Control:
        return menu_item(
            app, icon, title, partial(app.nav.open_panel, partial(AddEntry, app, title, hint, blank)), id
        )

    return [
        menu_item(
            app, icons.REFRESH_ROUNDED, t("Redeal"), partial(app.submit, commands.add(Redeal())), "redeal"
        ),
        adds(
            icons.BACK_HAND_OUTLINED,
            t("Set the dealer"),
            "set-dealer",
            t("Who deals the next deal?"),
            SetDealer(standing.dealer),
        ),
        adds(
            icons.EXPOSURE_ROUNDED,
            t("Adjust the score"),
            "adjust",
            t("Add to a team’s score. A minus sign takes away."),
            Adjust(),
        ),
        adds(
            icons.GROUP_OUTLINED,
            t("Change seats"),
            "seats",
            t("Who sits where from the next deal. To rename one player, tap their seat on the table."),
            SetSeating(app.names().seating),
        ),
        menu_item(
            app, icons.FLAG_OUTLINED, t("End the match"), partial(app.submit, commands.add(End())), "end"
        ),
        ft.Divider(height=9, color=c.LINE),
    ]
