"""The records: the honours, then every player and partnership."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

import flet as ft

from ....library.library import Library
from ....model.roster import Roster
from ....scoring.records import Side, Tally
from ....wording.translator import Translator
from ...addresses import side_path
from ...kit.frames import place
from ...kit.places import Tab
from ...kit.ui import Ui
from ...kit.widgets import PLAIN, Look, button, column, component, even_row, heading, pressable, text
from ...plan import palette as c
from .progress import use_archive
from .record_parts import by_wins, side_name, side_row

_PAGE = 8


@component
def Records(ui: Ui, library: Library) -> ft.Control:
    t, waiting = ui.t, use_archive(ui, library)
    shown, set_shown = ft.use_state(_PAGE)
    if waiting:
        return place(ui, Tab.RECORDS, t("Records"), waiting)

    whole = by_wins(
        {side: tally for (side, against), tally in library.archive.records.items() if not against}
    )
    players, pairs = ({side: tally for side, tally in whole.items() if len(side) == n} for n in (1, 2))
    if not players:
        empty = t("No records yet. Give the seats names, and every deal will count here.")
        return place(ui, Tab.RECORDS, t("Records"), text(empty, color=c.MUTED, centre=True))

    def listing(title: str, id: str, sides: dict[Side, Tally]) -> list[ft.Control]:
        rows = [
            side_row(ui, library.roster, side, tally, f"{id}-{n}")
            for n, (side, tally) in enumerate(list(sides.items())[:shown], 1)
        ]
        if len(sides) > shown:
            rows.append(
                button(ui, t("Show more"), partial(set_shown, shown + 3 * _PAGE), f"more-{id}s", PLAIN)
            )
        return [heading(title), *rows] if rows else []

    honours = [card for honour in _honours(t) if (card := _honour(ui, library.roster, players, *honour))]
    return place(
        ui,
        Tab.RECORDS,
        t("Records"),
        *(even_row(*honours[at : at + 2]) for at in range(0, len(honours), 2)),
        *listing(t("Players"), "player", players),
        *listing(t("Partnerships"), "pair", pairs),
    )


def _honours(t: Translator) -> list[tuple[str, ft.IconData, str, Callable[[Tally], int]]]:
    icons = ft.Icons
    return [
        ("matches", icons.EMOJI_EVENTS_ROUNDED, t("Most matches won"), lambda tally: tally.matches_won),
        ("courts", icons.MILITARY_TECH_ROUNDED, t("Most courts"), lambda tally: tally.courts),
        (
            "goons",
            icons.LOCAL_FIRE_DEPARTMENT_ROUNDED,
            t("Most goon courts given"),
            lambda tally: tally.goons_given,
        ),
        (
            "suffered",
            icons.HEALING_ROUNDED,
            t("Most goon courts suffered"),
            lambda tally: tally.goons_suffered,
        ),
        ("bavneys", icons.AUTO_AWESOME_ROUNDED, t("Most bavneys"), lambda tally: tally.bavneys),
        ("run", icons.BOLT_ROUNDED, t("Longest run"), lambda tally: tally.longest_run),
    ]


def _honour(
    ui: Ui,
    roster: Roster,
    players: dict[Side, Tally],
    id: str,
    icon: ft.IconData,
    title: str,
    count: Callable[[Tally], int],
) -> ft.Control | None:
    t, best = ui.t, max(map(count, players.values()))
    if not best:
        return None
    holders = [side for side, tally in players.items() if count(tally) == best]
    who = side_name(ui, roster, holders[0])
    if len(holders) == 2:
        one, other = sorted(side_name(ui, roster, side) for side in holders)
        who = t("Tied: {one}, {other}", one=one, other=other)
    elif len(holders) > 2:
        who = t("{name} and {n} others", name=who, n=len(holders) - 1)
    look = Look(c.FELT, None, c.ON_FELT)
    top = ft.Row(
        [ft.Icon(icon, color=c.GOLD, size=28), text(str(best), 28, look.ink, bold=True)],
        tight=True,
        spacing=6,
    )
    content = column(
        top,
        text(who, 15, look.ink, bold=True, centre=True),
        text(title, 13, look.ink, centre=True),
        gap=2,
        centre=True,
    )
    return pressable(
        ui, content, partial(ui.nav.go, side_path(holders[0])), f"honour-{id}", look, pad=(8, 12)
    )
