"""Past matches, the newest first."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from itertools import islice

import flet as ft

from ....library.archive import Summary
from ....library.library import Library
from ....scoring import Seating, Team
from ....wording import words
from ....wording.names import Names
from ...addresses import Place, match_path
from ...kit.frames import place
from ...kit.places import Tab
from ...kit.ui import Ui
from ...kit.widgets import OUTLINED, PLAIN, PRIMARY, Look, button, column, component, pressable, row, text
from ...plan import palette as c
from .backup import reminder
from .progress import use_archive

_PAGE = 12
_FILTERS = 30


@component
def History(ui: Ui, library: Library, names_for: Callable[[Seating], Names], chosen: str = "") -> ft.Control:
    """`chosen` is the player whose matches it starts with."""
    t = ui.t
    waiting = use_archive(ui, library)
    player, set_player = ft.use_state(chosen)
    shown, set_shown = ft.use_state(_PAGE)
    if waiting:
        return place(ui, Tab.HISTORY, t("Past matches"), waiting)

    ids = library.roster.ids_of(player)
    matches = list(
        islice((past for past in library.archive.matches if not player or ids & past.players), shown + 1)
    )
    played = (person for person in library.home.players if ((person.id,), ()) in library.archive.records)
    people = (
        sorted(played, key=lambda person: person.id not in ids)[:_FILTERS]
        if len(library.home.players) > _FILTERS
        else list(played)
    )
    chips = [
        button(
            ui,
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
    more = button(ui, t("Show earlier matches"), partial(set_shown, shown + 2 * _PAGE), "earlier", PLAIN)
    return place(
        ui,
        Tab.HISTORY,
        t("Past matches"),
        reminder(ui, library),
        ft.Row(chips, spacing=6, scroll=ft.ScrollMode.HIDDEN) if people else None,
        *(
            _row(ui, past, names_for(past.standing.seating), f"match-{n}")
            for n, past in enumerate(matches[:shown], 1)
        ),
        more if len(matches) > shown else None,
        None
        if matches
        else text(t("No matches yet. Every match you start is kept here."), color=c.MUTED, centre=True),
    )


def _row(ui: Ui, past: Summary, names: Names, id: str) -> ft.Control:
    t, standing = ui.t, past.standing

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
    about = words.joined(words.date(t, past.when), words.rules_name(t, standing.rules), state)
    content = column(
        text(about, 13, c.MUTED),
        *map(side, names.teams),
        text(t.isolated(past.note), 13) if past.note else None,
        gap=3,
    )
    open_it = partial(ui.nav.go, match_path(past.id, Place.SUMMARY))
    return pressable(ui, content, open_it, id, Look(c.CARD, None, c.INK), pad=(14, 12))
