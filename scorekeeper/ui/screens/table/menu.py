"""The menu behind the three dots."""

from __future__ import annotations

from functools import partial

import flet as ft

from ....play import commands, counter
from ....scoring import Adjust, End, Entry, Redeal, SetDealer, SetSeating
from ...app import Act, App
from ...kit.frames import panel
from ...kit.navigation import Panel, match_path
from ...kit.widgets import column, component, heading, icon_button, pressable, row, shared_row, text
from ...plan import palette as c
from ..door.settings import Settings
from ..rules.panels import ChangeRules
from ..sheet.entry_panels import AddEntry
from .invite import PickSeat, invite
from .time_panel import TimePanel

Item = tuple[ft.IconData, str, str, Act]

_HOST_ONLY = ("change-rules", "who-deals", "past-matches", "records", "backup", "new-match", "show-links")


def menu_button(app: App) -> ft.Control:
    return icon_button(
        app, ft.Icons.MORE_VERT_ROUNDED, app.t("Menu"), _opens(app, partial(Menu, app)), "menu"
    )


@component
def Menu(app: App) -> ft.Control:
    t = app.t
    items = _allowed(app, _match_items(app)) if app.live and app.can_score else []
    return panel(
        app,
        t("Menu"),
        *((heading(t("This match")), _grid(app, items)) if items else ()),
        ft.Divider(height=13, color=c.LINE) if items else None,
        _grid(app, _allowed(app, _app_items(app))),
        gap=2,
    )


def _allowed(app: App, items: list[Item]) -> list[Item]:
    """Only tidiness: the routes and the table's gate are what keep a guest out."""
    return [item for item in items if app.is_host or item[2] not in _HOST_ONLY]


def _opens(app: App, panel: Panel) -> Act:
    return partial(app.nav.open_panel, panel)


def _match_items(app: App) -> list[Item]:
    t, icons, standing = app.t, ft.Icons, app.match.standing
    rules: Item = (
        icons.EDIT_NOTE_ROUNDED,
        t("Change the rules"),
        "change-rules",
        _opens(app, partial(ChangeRules, app)),
    )
    if standing.finished:
        return [rules]

    def adds(icon: ft.IconData, title: str, id: str, hint: str, blank: Entry) -> Item:
        return icon, title, id, _opens(app, partial(AddEntry, app, title, hint, blank))

    counting = app.match.stored.extras.count_tricks
    return [
        (icons.REFRESH_ROUNDED, t("Redeal"), "redeal", partial(app.submit, commands.add(Redeal()))),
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
        (
            icons.STYLE_OUTLINED,
            t("Stop counting tricks") if counting else t("Count tricks"),
            "count-tricks",
            partial(app.submit, counter.switch(not counting)),
        ),
        (icons.TIMER_OUTLINED, t("Agreed time"), "time", _opens(app, partial(TimePanel, app))),
        rules,
        (icons.FLAG_OUTLINED, t("End the match"), "end", partial(app.submit, commands.add(End()))),
    ]


def _app_items(app: App) -> list[Item]:
    t, icons, go = app.t, ft.Icons, app.nav.go
    book = match_path(app.live.id, "rules") if app.live else "/rules"
    with_match: list[Item] = []
    if app.live:
        with_match = [
            (icons.TV_ROUNDED, t("Scoreboard"), "scoreboard", partial(go, match_path(app.live.id, "board"))),
            (icons.ADD_ROUNDED, t("New match"), "new-match", partial(go, "/new")),
        ]
    if app.live and app.visit:
        with_match += [
            (icons.CHAIR_ALT_ROUNDED, t("My seat"), "pick-seat", _opens(app, partial(PickSeat, app))),
            (
                icons.QR_CODE_2_ROUNDED,
                t("Invite the table"),
                "show-links",
                partial(invite, app, app.visit),
            ),
        ]
    return [
        (icons.MENU_BOOK_ROUNDED, t("Rule book"), "rule-book", partial(go, book)),
        (icons.HELP_OUTLINE_ROUNDED, t("Who deals next?"), "who-deals", partial(go, "/who-deals")),
        (icons.HISTORY_ROUNDED, t("Past matches"), "past-matches", partial(go, "/matches")),
        (icons.EMOJI_EVENTS_OUTLINED, t("Records"), "records", partial(go, "/records")),
        (icons.SAVE_ALT_ROUNDED, t("Backup"), "backup", partial(go, "/backup")),
        *with_match,
        (icons.TUNE_ROUNDED, t("Settings"), "settings", _opens(app, partial(Settings, app))),
    ]


def _grid(app: App, items: list[Item]) -> ft.Control:
    cells = [
        pressable(
            app,
            row(ft.Icon(icon, color=c.MUTED, size=22), text(label, expand=True), gap=10),
            act,
            id,
            pad=(4, 13),
        )
        for icon, label, id, act in items
    ]
    if app.device.text_scale > 1.3:
        return column(*cells, gap=0)
    cells.append(ft.Container())
    return column(*(shared_row(*cells[at : at + 2], gap=4) for at in range(0, len(items), 2)), gap=0)
