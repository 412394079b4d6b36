"""The result of a finished match."""

from __future__ import annotations

from functools import partial

import flet as ft

from ..scoring import ByTeam, End, Replay, Team
from ..storage.fields import MAX_NUMBER
from ..table import commands
from . import palette as c
from . import words
from .app import App
from .form import Form
from .menu import menu_button
from .navigation import match_path
from .table_screen import undo_bar
from .widgets import (
    PLAIN,
    PRIMARY,
    button,
    card,
    column,
    component,
    named,
    panel,
    row,
    screen,
    shared_row,
    text,
)


async def rematch(app: App) -> None:
    await app.nav.go(match_path((await app.library.rematch(app.match)).id), replace=True)


@component
def Screen(app: App) -> ft.Control:
    t, table, names = app.t, app.match, app.names()
    standing = table.standing

    def keep_playing() -> None:
        if isinstance(next(step.entry for step in table.played.steps if step.after.finished), End):
            app.submit(commands.play_on())
        else:
            app.nav.open_panel(partial(PlayOn, app))

    turn = ft.Row(
        [
            text(t("In a rematch:"), 14, c.MUTED),
            named("dealer", text(names.deals(standing.dealer), 14, bold=True)),
            text("·", 14, c.MUTED),
            named("caller", text(names.calls(standing.caller, standing.rules.trumps), 14, bold=True)),
        ],
        wrap=True,
        spacing=6,
        run_spacing=2,
        alignment=ft.MainAxisAlignment.CENTER,
    )
    late = t.n(
        "{n} later entry is kept, but not counted.",
        "{n} later entries are kept, but not counted.",
        standing.uncounted,
    )
    return screen(
        app,
        t("Result"),
        result_card(app),
        text(late, 14, c.MUTED, centre=True) if standing.uncounted else None,
        turn,
        leading=None if app.nav.can_go_back else ft.Container(width=8),
        actions=[
            button(app, t("Sheet"), partial(app.nav.go, match_path(table.id, "sheet")), "sheet", PLAIN),
            menu_button(app),
        ],
        footer=column(
            undo_bar(app),
            shared_row(
                button(app, t("Keep playing"), keep_playing, "keep-playing"),
                button(app, t("Rematch"), partial(rematch, app), "rematch", PRIMARY, records=True),
            ),
        ),
        gap=12,
    )


def result_card(app: App) -> ft.Control:
    t, played, names = app.t, app.match.played, app.names()
    standing, winner = played.standing, played.standing.winner
    fill, ink = (c.TEAM_FILL[winner], c.ON_TEAM) if winner else (c.FELT, c.ON_FELT)
    banner = ft.Container(
        column(
            ft.Icon(
                ft.Icons.EMOJI_EVENTS_ROUNDED if winner else ft.Icons.HANDSHAKE_ROUNDED, size=44, color=ink
            ),
            named(
                "winner",
                text(names.won(winner) if winner else t("A tie"), 26, ink, bold=True, centre=True),
                live_region=True,
            ),
            text(
                words.joined(
                    words.rules_name(t, standing.rules), t.n("{n} deal", "{n} deals", standing.deals)
                ),
                14,
                ink,
                centre=True,
            ),
            gap=2,
            centre=True,
        ),
        bgcolor=fill,
        border_radius=14,
        padding=14,
    )

    def score(team: Team) -> ft.Control:
        n = standing.score[team]
        return column(
            named(
                f"score-{team}",
                text(
                    t.number(n),
                    min(56, 80 / app.device.text_scale) * min(1, 3.4 / len(str(n))),
                    bold=True,
                    centre=True,
                ),
            ),
            text(words.unit_name(t, standing.rules.unit, n), 13, c.MUTED, centre=True),
            text(names.team(team), 15, c.TEAM[team], bold=True, centre=True),
            text(" ".join(marks), 20, c.TEAM[team], centre=True)
            if (marks := words.series(played, team))
            else None,
            gap=0,
        )

    def tally(label: str, counts: ByTeam) -> ft.Control:
        one, other = (
            ft.Container(text(str(counts[team]), 17, c.TEAM[team], bold=True, centre=True), expand=1)
            for team in names.teams
        )
        return named(
            None, row(one, ft.Container(text(label, 14, c.MUTED, centre=True), expand=2), other, gap=0)
        )

    tallies = {
        t("Deals won"): standing.deals_won,
        t("Courts won"): standing.court_deals,
        t("Goon courts"): standing.goon_courts,
        t("Bavneys"): standing.bavneys,
        t("Longest run"): _longest_runs(played),
    }
    return card(
        banner,
        shared_row(*map(score, names.teams)),
        ft.Divider(height=6, color=c.LINE) if standing.deals else None,
        *(tally(label, counts) for label, counts in tallies.items() if counts != ByTeam()),
        gap=10,
        pad=10,
    )


def _longest_runs(played: Replay) -> ByTeam:
    outcomes = [step.outcome for step in played.steps if step.outcome]
    return ByTeam(*(max((o.in_a_row for o in outcomes if o.winner is team), default=0) for team in Team))


@component
def PlayOn(app: App) -> ft.Control:
    t, form, standing = app.t, Form(app), app.match.standing
    best = max(standing.score.ns, standing.score.ew)
    step = app.match.record.match.rules.target or standing.rules.target or 1
    field, target = form.number(
        "target", t("New target"), min((best // step + 1) * step, MAX_NUMBER), best + 1, required=True
    )
    to_target = partial(app.submit, commands.play_on(target)) if form.ok else None
    return panel(
        app,
        t("Keep playing"),
        field,
        shared_row(
            button(app, t("With no target"), partial(app.submit, commands.play_on()), "no-target"),
            button(app, t("Play to {n}", n=target), to_target, "save", PRIMARY),
        ),
        gap=12,
    )
