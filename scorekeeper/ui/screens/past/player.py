"""One player's page, or one partnership's."""

from __future__ import annotations

from functools import partial

import flet as ft

from ....library import players
from ....library.library import Library
from ....model import values
from ....model.problems import Refused
from ....model.roster import Roster
from ....scoring import Player
from ....scoring.records import Side, Tally
from ...addresses import side_path
from ...kit.form import Form
from ...kit.frames import panel, screen
from ...kit.ranking import bar
from ...kit.ui import Ui
from ...kit.widgets import (
    DANGER,
    PRIMARY,
    button,
    card,
    column,
    component,
    even_row,
    heading,
    icon_button,
    named,
    row,
    text,
)
from ...plan import palette as c
from ..door.seating_form import suggestions
from .progress import use_archive
from .record_parts import by_wins, rate, side_name, side_row

_MOST = 12


@component
def PlayerPage(ui: Ui, library: Library, ids: tuple[str, ...]) -> ft.Control:
    t, waiting = ui.t, use_archive(ui, library)
    side = tuple(sorted({library.roster.resolve(Player(id, "")).id for id in ids}))
    records = library.archive.records
    if waiting or (side, ()) not in records:
        return screen(
            ui, t("Records"), waiting or text(t("There are no records for that player.")), back_to="/records"
        )

    tally, alone = records[side, ()], len(side) == 1
    partners = by_wins(
        {
            pair: n
            for (pair, against), n in records.items()
            if alone and not against and len(pair) == 2 and side[0] in pair
        }
    )
    rivals = sorted(
        ((against, n) for (own, against), n in records.items() if own == side and against),
        key=lambda item: -item[1].deals,
    )
    edit = ui.opens(partial(RenameOrMerge, ui, library, side[0]))
    return screen(
        ui,
        side_name(ui, library.roster, side),
        card(
            _rate(ui, "matches-won", t("Matches won"), tally.matches_won, tally.matches),
            _rate(ui, "deals-won", t("Deals won"), tally.deals_won, tally.deals),
            _rate(ui, "won-as-caller", t("Won as caller"), tally.called_and_won, tally.called),
            gap=14,
        ),
        even_row(
            _figure("courts", ft.Icons.MILITARY_TECH_ROUNDED, tally.courts, t("Courts won")),
            _figure("bavneys", ft.Icons.AUTO_AWESOME_ROUNDED, tally.bavneys, t("Bavneys")),
            _figure("longest-run", ft.Icons.BOLT_ROUNDED, tally.longest_run, t("Longest run")),
        ),
        even_row(
            _figure(
                "goons-given",
                ft.Icons.LOCAL_FIRE_DEPARTMENT_ROUNDED,
                tally.goons_given,
                t("Goon courts given"),
            ),
            _figure(
                "goons-suffered", ft.Icons.HEALING_ROUNDED, tally.goons_suffered, t("Goon courts suffered")
            ),
        ),
        heading(t("Head to head")) if rivals else None,
        card(
            *(_rival(ui, library.roster, *rival, f"rival-{n}") for n, rival in enumerate(rivals[:_MOST], 1)),
            gap=16,
        )
        if rivals
        else None,
        heading(t("Partnerships")) if partners else None,
        *(
            side_row(ui, library.roster, pair, n, f"pair-{at}")
            for at, (pair, n) in enumerate(list(partners.items())[:_MOST], 1)
        ),
        button(ui, t("Past matches"), partial(ui.nav.go, f"/matches/{side[0]}"), "their-matches")
        if alone
        else None,
        actions=[icon_button(ui, ft.Icons.EDIT_OUTLINED, t("Rename or merge"), edit, "edit-player")]
        if alone
        else [],
        back_to="/records",
    )


def _rate(ui: Ui, id: str, label: str, won: int, played: int) -> ft.Control:
    line = row(text(label, bold=True, expand=True), text(rate(ui.t, won, played), color=c.MUTED))
    return named(id, column(line, bar(won / played if played else 0, c.WON), gap=6))


def _figure(id: str, icon: ft.IconData, count: int, label: str) -> ft.Control:
    parts = column(
        ft.Icon(icon, color=c.WON if count else c.EDGE, size=26),
        text(str(count), 26, bold=True),
        text(label, 13, c.MUTED, centre=True),
        gap=0,
        centre=True,
    )
    return named(id, card(parts, pad=10))


def _rival(ui: Ui, roster: Roster, against: Side, tally: Tally, id: str) -> ft.Control:
    t, lost = ui.t, tally.deals - tally.deals_won
    matches = t("Matches: won {won}, lost {lost}", won=tally.matches_won, lost=tally.matches_lost)
    deals = t("Deals: won {won}, lost {lost}", won=tally.deals_won, lost=lost)
    return named(
        id,
        column(
            text(t("Against {name}", name=side_name(ui, roster, against)), bold=True),
            bar(tally.deals_won / tally.deals if tally.deals else 0.5, c.WON),
            text(f"{matches} · {deals}", 13, c.MUTED),
            gap=5,
        ),
    )


@component
def RenameOrMerge(ui: Ui, library: Library, id: str) -> ft.Control:
    """Typing a name that another player has offers to merge the two."""
    t, form = ui.t, Form(ui)
    player = library.roster.resolve(Player(id, ""))
    field, name = form.field("name", t("Name"), player.name, values.name, "")
    changed, other = bool(name) and name != player.name, library.roster.find(name)

    def rename() -> None:
        players.rename(library, Player(player.id, name))
        ui.nav.close_panel()

    async def merge(into: Player) -> None:
        await players.merge(library, player, into)
        await ui.nav.go(side_path((into.id,)), replace=True)
        undo = partial(players.part, library, player)
        ui.say(t("{old} is now {new}.", old=player.name, new=into.name), action=(t("Undo"), undo))

    def part(merged: Player) -> None:
        players.part(library, merged)
        ui.nav.close_panel()

    act = button(ui, t("Rename"), rename if changed else None, "save", PRIMARY)
    if other and other.id != player.id:
        try:
            players.check_merge(library, player, other)
        except Refused as refusal:
            act = named("preview", text(t.problem(refusal), color=c.DANGER))
        else:
            label = t("Merge with {name}", name=other.name)
            act = button(ui, label, partial(merge, other), "merge", DANGER, records=True)
    partings = [
        button(ui, t("{name} is someone else", name=merged.name), partial(part, merged), f"part-{n}")
        for n, merged in enumerate(players.merged_into(library, player.id), 1)
    ]
    hint = t(
        "No result changes. If this is the same person as another player, pick that name to merge their records."
    )
    return panel(
        ui,
        t("Rename or merge"),
        text(hint, 14, c.MUTED),
        field,
        suggestions(form, library.roster.people, "name", name if changed else "", [player.name]),
        act,
        heading(t("Merged into this player")) if partings else None,
        *partings,
        gap=12,
    )
