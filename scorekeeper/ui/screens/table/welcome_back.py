"""Nobody taps End. After idle hours, the table chooses to carry on or to start anew."""

from __future__ import annotations

import flet as ft

from ....wording import words
from ....wording.entry_words import labelled
from ...app import App
from ...kit.frames import panel
from ...kit.widgets import PRIMARY, button, component, text
from ...plan import palette as c
from ..result.panels import rematch


def carry_on(app: App) -> None:
    app.greeted = app.match.stored.revision
    app.refresh()


@component
def WelcomeBack(app: App) -> ft.Control:
    t, names, standing = app.t, app.names(), app.match.standing
    scores = (
        labelled(names, team, words.amount(t, standing.rules.unit, standing.score[team]))
        for team in names.teams
    )
    return panel(
        app,
        t("Welcome back"),
        text(t("This match has been quiet for a while."), color=c.MUTED),
        text(words.joined(*scores)),
        button(
            app,
            t("Start anew"),
            lambda: rematch(app),
            "start-anew",
            PRIMARY,
            t("Same players. The old match is kept."),
            records=True,
        ),
        button(app, t("Continue this match"), lambda: carry_on(app), "continue"),
        gap=10,
        close=lambda: carry_on(app),
    )
