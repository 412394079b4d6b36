"""One player's page, or one partnership's."""

from __future__ import annotations

from functools import partial

import flet as ft

from ....model import values
from ....scoring import Player
from ....scoring.records import Side, Tally
from ...app import App
from ...kit.form import Form
from ...kit.frames import panel, screen
from ...kit.widgets import (
    DANGER,
    PRIMARY,
    button,
    card,
    column,
    component,
    heading,
    icon_button,
    named,
    row,
    shared_row,
    text,
)
from ...plan import palette as c
from ..door.seating_form import suggestions
from .progress import bar, use_archive
from .record_parts import by_wins, rate, side_name, side_path, side_row

_MOST = 12


@component
def Screen(app: App) -> ft.Control:
    t, library, waiting = app.t, app.library, use_archive(app)
    side = tuple(sorted({library.roster.resolve(Player(id, "")).id for id in app.nav.path.split("/")[2:4]}))
    records = library.archive.records
    if waiting or (side, ()) not in records:
        return screen(
            app, t("Records"), waiting or text(t("There are no records for that player.")), back_to="/records"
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
    edit = partial(app.nav.open_panel, partial(RenameOrMerge, app, side[0]))
    return screen(
        app,
        side_name(app, side),
        card(
            _rate(app, "matches-won", t("Matches won"), tally.matches_won, tally.matches),
            _rate(app, "deals-won", t("Deals won"), tally.deals_won, tally.deals),
            _rate(app, "won-as-caller", t("Won as caller"), tally.called_and_won, tally.called),
            gap=14,
        ),
        shared_row(
            _figure("courts", ft.Icons.MILITARY_TECH_ROUNDED, tally.courts, t("Courts won")),
            _figure("bavneys", ft.Icons.AUTO_AWESOME_ROUNDED, tally.bavneys, t("Bavneys")),
            _figure("longest-run", ft.Icons.BOLT_ROUNDED, tally.longest_run, t("Longest run")),
        ),
        shared_row(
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
        card(*(_rival(app, *rival, f"rival-{n}") for n, rival in enumerate(rivals[:_MOST], 1)), gap=16)
        if rivals
        else None,
        heading(t("Partnerships")) if partners else None,
        *(
            side_row(app, pair, n, f"pair-{at}")
            for at, (pair, n) in enumerate(list(partners.items())[:_MOST], 1)
        ),
        button(app, t("Past matches"), partial(app.nav.go, f"/matches/{side[0]}"), "their-matches")
        if alone
        else None,
        actions=[icon_button(app, ft.Icons.EDIT_OUTLINED, t("Rename or merge"), edit, "edit-player")]
        if alone
        else [],
        back_to="/records",
    )


def _rate(app: App, id: str, label: str, won: int, played: int) -> ft.Control:
    line = row(text(label, bold=True, expand=True), text(rate(app.t, won, played), color=c.MUTED))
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


def _rival(app: App, against: Side, tally: Tally, id: str) -> ft.Control:
    t, lost = app.t, tally.deals - tally.deals_won
    matches = t("Matches: won {won}, lost {lost}", won=tally.matches_won, lost=tally.matches_lost)
    deals = t("Deals: won {won}, lost {lost}", won=tally.deals_won, lost=lost)
    return named(
        id,
        column(
            text(t("Against {name}", name=side_name(app, against)), bold=True),
            bar(tally.deals_won / tally.deals if tally.deals else 0.5, c.WON),
            text(f"{matches} · {deals}", 13, c.MUTED),
            gap=5,
        ),
    )


@component
def RenameOrMerge(app: App, id: str) -> ft.Control:
    """Typing a name that another player has offers to merge the two."""
    t, form, library = app.t, Form(app), app.library
    player = library.roster.resolve(Player(id, ""))
    field, name = form.field("name", t("Name"), player.name, values.name, "")
    changed, other = bool(name) and name != player.name, library.roster.find(name)

    def rename() -> None:
        library.update_home(players=library.roster.renamed(Player(player.id, name)))
        app.nav.close_panel()

    async def merge(into: Player) -> None:
        before = library.roster
        library.update_home(players=library.roster.merged(player, into))
        await app.nav.go(side_path((into.id,)), replace=True)

        def undo() -> None:
            since = (person for person in library.home.players if not before.knows(person.id))
            library.update_home(players=before.learn(since))

        app.say(t("{old} is now {new}.", old=player.name, new=into.name), action=(t("Undo"), undo))

    act = button(app, t("Rename"), rename if changed else None, "save", PRIMARY)
    if other and other.id != player.id:
        ours, theirs = library.roster.ids_of(player.id), library.roster.ids_of(other.id)
        if any(
            len(ours & ids) and len(theirs & ids)
            for match in library.archive.matches
            for ids in ({*s.players, *s.opponents} for s in match.stints)
        ):
            act = named(
                "preview",
                text(
                    t(
                        "{one} and {other} have sat at a table together, so they are two people.",
                        one=player.name,
                        other=other.name,
                    ),
                    color=c.DANGER,
                ),
            )
        else:
            act = button(
                app,
                t("Merge with {name}", name=other.name),
                partial(merge, other),
                "merge",
                DANGER,
                records=True,
            )
    hint = t(
        "No result changes. If this is the same person as another player, pick that name to merge their records."
    )
    return panel(
        app,
        t("Rename or merge"),
        text(hint, 14, c.MUTED),
        field,
        suggestions(form, "name", name if changed else "", [player.name]),
        act,
        gap=12,
    )
