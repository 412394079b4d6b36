"""Past matches, the newest first."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial
from itertools import islice

import flet as ft

from ....library.archive import Summary
from ....scoring import Team
from ....wording import words
from ...app import App
from ...kit.frames import screen
from ...kit.navigation import match_path
from ...kit.widgets import OUTLINED, PLAIN, PRIMARY, Look, button, column, component, pressable, row, text
from ...plan import palette as c
from .backup import reminder
from .progress import use_archive

_PAGE = 12
_FILTERS = 30


@component
def Screen(app: App) -> ft.Control:
    t, library = app.t, app.library
    waiting = use_archive(app)
    # /matches/<player> starts with that player chosen.
    player, set_player = ft.use_state(app.nav.path.removeprefix("/matches").strip("/"))
    shown, set_shown = ft.use_state(_PAGE)
    if waiting:
        return screen(app, t("Past matches"), waiting)

    ids = library.roster.ids_of(player)
    matches = list(
        islice((match for match in library.archive.matches if not player or ids & match.players), shown + 1)
    )
    played = (person for person in library.home.players if ((person.id,), ()) in library.archive.records)
    people = (
        sorted(played, key=lambda person: person.id not in ids)[:_FILTERS]
        if len(library.home.players) > _FILTERS
        else list(played)
    )
    chips = [
        button(
            app,
            name,
            partial(set_player, id),
            f"filter-{n}",
            PRIMARY if id == player else OUTLINED,
            selected=id == player,
        )
        for n, (id, name) in enumerate(
            [("", t("Everyone")), *((person.id, person.name) for person in people)]
        )
    ]
    more = button(app, t("Show earlier matches"), partial(set_shown, shown + 2 * _PAGE), "earlier", PLAIN)
    return screen(
        app,
        t("Past matches"),
        reminder(app),
        ft.Row(chips, spacing=6, scroll=ft.ScrollMode.HIDDEN) if people else None,
        *match_rows(app, matches[:shown]),
        more if len(matches) > shown else None,
        None
        if matches
        else text(t("No matches yet. Every match you start is kept here."), color=c.MUTED, centre=True),
    )


def match_rows(app: App, matches: Iterable[Summary]) -> list[ft.Control]:
    return [_row(app, match, f"match-{n}") for n, match in enumerate(matches, 1)]


def _row(app: App, match: Summary, id: str) -> ft.Control:
    t, standing = app.t, match.standing
    names = app.names(standing.seating)

    def side(team: Team) -> ft.Control:
        won = standing.winner is team
        cup = (
            ft.Icon(ft.Icons.EMOJI_EVENTS_ROUNDED, size=18, color=c.TEAM[team], semantics_label=t("Won"))
            if won
            else None
        )
        score = text(t.number(standing.score[team]), 19, c.INK if won else c.MUTED, bold=True)
        return row(text(names.team(team), 16, c.TEAM[team], bold=True, expand=True), cup, score)

    state = None if standing.winner else t("A tie") if standing.finished else t("Not finished")
    about = words.joined(words.date(t, match.when), words.rules_name(t, standing.rules), state)
    content = column(
        text(about, 13, c.MUTED),
        *map(side, names.teams),
        text(t.isolated(match.note), 13) if match.note else None,
        gap=3,
    )
    open_it = partial(app.nav.go, match_path(match.id, "summary"))
    return pressable(app, content, open_it, id, Look(c.CARD, None, c.INK), pad=(14, 12))
