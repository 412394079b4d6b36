"""Past matches by day, the newest first."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import groupby, islice

import flet as ft

from ....library.archive import Summary
from ....library.library import Library
from ....model.days import day_of
from ....model.stamps import now
from ....scoring import Seating, Team
from ....wording import words
from ....wording.names import Names
from ....wording.record_words import day_heading, side_name, time_of_day
from ...addresses import Place, match_path
from ...kit.empty import empty
from ...kit.frames import place
from ...kit.places import Tab, is_wide
from ...kit.ranking import ruled
from ...kit.sides import left_to_right, score_chip, score_width
from ...kit.ui import Ui
from ...kit.widgets import (
    PLAIN,
    PRIMARY,
    Option,
    button,
    choices,
    column,
    component,
    heading,
    pressable,
    row,
    text,
)
from ...plan import palette as c
from .backup import reminder
from .pickers import picker
from .progress import use_archive

_PAGE = 12
_FILTERS = 30


@component
def History(ui: Ui, library: Library, names_for: Callable[[Seating], Names], *chosen: str) -> ft.Control:
    """`chosen` is the player, or the two partners, whose matches it starts with."""
    t, waiting = ui.t, use_archive(ui, library)
    side, set_side = ft.use_state(tuple(sorted(chosen)))
    shown, set_shown = ft.use_state(_PAGE)
    frame = partial(place, ui, Tab.HISTORY, t("History"))
    if waiting:
        return frame(waiting)
    if not library.archive.matches:
        return frame(
            empty(
                ft.Icons.HISTORY_ROUNDED,
                t("No matches yet"),
                t("Every match you start is kept here."),
                button(ui, t("Start a match"), partial(ui.nav.go, Tab.PLAY.value), "next-step", PRIMARY),
                button(ui, t("Bring matches in"), partial(ui.nav.go, "/backup"), "bring-in"),
            )
        )

    matches = list(islice(library.archive.played_by(side, library.roster), shown + 1))
    more = button(ui, t("Show earlier matches"), partial(set_shown, shown + 2 * _PAGE), "earlier", PLAIN)
    filters = _filters(ui, library, side)
    if is_wide(ui):
        narrow = column(heading(t("Whose matches")), choices(ui, filters, side, set_side))
    else:
        narrow = column(picker(ui, "whose", t("Whose matches"), filters, side, set_side))
    return frame(
        reminder(ui, library),
        narrow if len(filters) > 1 else None,
        beside=[
            *_days(ui, matches[:shown], names_for),
            more if len(matches) > shown else None,
            None if matches else button(ui, t("Show everyone’s matches"), partial(set_side, ()), "next-step"),
        ],
    )


def _filters(ui: Ui, library: Library, side: tuple[str, ...]) -> list[Option[tuple[str, ...]]]:
    """The latest players, and the partnerships of whoever is chosen."""
    records = library.archive.records
    people = [(person.id,) for person in library.home.players if ((person.id,), ()) in records][:_FILTERS]
    pairs = [own for own, against in records if not against and len(own) == 2 and set(own) & set(side)]
    pairs.sort(key=lambda pair: (-records[pair, ()].matches, pair))
    return [
        Option(each, side_name(ui.t, library.roster, each) if each else ui.t("Everyone"), f"filter-{n}")
        for n, each in enumerate(dict.fromkeys([(), *people, *pairs[:_FILTERS], side]))
    ]


def _days(ui: Ui, matches: Sequence[Summary], names_for: Callable[[Seating], Names]) -> Iterator[ft.Control]:
    today = day_of(now())
    for day, found in groupby(enumerate(matches, 1), lambda each: each[1].when and day_of(each[1].when)):
        yield heading(day_heading(ui.t, day, today))
        yield ruled(*(_row(ui, past, names_for(past.standing.seating), f"match-{n}") for n, past in found))


def _row(ui: Ui, past: Summary, names: Names, id: str) -> ft.Control:
    t, standing = ui.t, past.standing
    width = score_width(ui, standing.score.ns, standing.score.ew)

    def name(team: Team, align: ft.TextAlign) -> ft.Control:
        won = standing.winner is team
        label = text(names.team(team), 15, c.TEAM[team], bold=True, expand=True)
        label.text_align, label.semantics_label = align, names.won(team) if won else None
        return label

    ours, theirs = names.teams
    scores = [
        score_chip(ui, team, standing.score[team], standing.winner is team, width) for team in names.teams
    ]
    line = [name(ours, ft.TextAlign.RIGHT), *scores, name(theirs, ft.TextAlign.LEFT)]
    state = None if standing.winner else t("A tie") if standing.finished else t("Not finished")
    about = words.joined(
        time_of_day(past.when) if past.when else None, words.rules_name(t, standing.rules), state
    )
    content = column(
        row(*left_to_right(ui, line), gap=6),
        text(about, 12, c.MUTED, centre=True),
        text(t.isolated(past.note), 13, centre=True) if past.note else None,
        gap=3,
    )
    return pressable(ui, content, partial(ui.nav.go, match_path(past.id, Place.SUMMARY)), id, pad=(12, 10))
