"""Advice for where the browser is a poor home for matches: Safari on an iPhone, or a browser inside another app."""

from __future__ import annotations

from functools import partial

import flet as ft

from ....library.library import Library
from ...kit.ui import Ui
from ...kit.widgets import button, card, named, text
from ...plan import palette as c


def install_notice(ui: Ui, library: Library) -> ft.Control | None:
    """None where there is nothing to advise."""
    t, browser, home = ui.t, ui.device.browser, library.home
    played = bool(home.running or home.unsaved or home.players)
    if not browser.holds_matches:
        return None
    if not browser.downloads:
        title = t("Open this in Safari or Chrome")
        lines = [
            t("This browser is part of another app. It may lose your matches, and may not save a backup.")
        ]
    elif browser.should_install:
        title = t("Install the app first")
        lines = [
            t("Tap Share, then Add to Home Screen, and play from there."),
            t(
                "Safari may erase matches after seven days without a visit, and the installed app can’t see them."
            ),
        ]
        if played:
            lines.append(
                t("To take your matches across, export them here and import the file in the installed app.")
            )
    elif browser.iphone and not played:
        title = t("Played in Safari before?")
        lines = [
            t("Those matches are still there. Export them from Backup in Safari, and import the file here.")
        ]
    else:
        return None
    moving = (played or browser.installed) and ui.nav.path != "/backup"
    return named(
        "install-notice",
        card(
            text(title, 16, bold=True),
            *(text(line, 14, c.MUTED) for line in lines),
            button(ui, t("Bring matches across"), partial(ui.nav.go, "/backup"), "bring-across")
            if moving
            else None,
            gap=6,
        ),
    )
