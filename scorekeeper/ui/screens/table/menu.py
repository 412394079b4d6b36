"""The menu behind the three dots."""

from __future__ import annotations

from functools import partial

import flet as ft

from ....play.commands import Add, SwitchCounter
from ....scoring import Adjust, End, Entry, Redeal, SetDealer, SetSeating
from ...addresses import Place, match_path
from ...kit.frames import panel
from ...kit.ui import Act, Ui
from ...kit.widgets import column, component, even_row, heading, pressable, row, text
from ...open_match import OpenMatch
from ...plan import palette as c
from ...plan.actions import Go, Open, Perform
from ..door.settings import Settings
from ..sheet.entry_panels import AddEntry

Item = tuple[ft.IconData, str, str, Act]

_HOST_ONLY = ("change-rules", "who-deals", "past-matches", "records", "backup", "new-match", "show-links")


@component
def Menu(ui: Ui, match: OpenMatch | None, perform: Perform) -> ft.Control:
    t, guest = ui.t, bool(match and not match.is_host)
    items = _allowed(_match_items(ui, match, perform), guest) if match and match.can_score else []
    return panel(
        ui,
        t("Menu"),
        *((heading(t("This match")), _grid(ui, items)) if items else ()),
        ft.Divider(height=13, color=c.LINE) if items else None,
        _grid(ui, _allowed(_app_items(ui, match, perform), guest)),
        gap=2,
    )


def _allowed(items: list[Item], guest: bool) -> list[Item]:
    """Only tidiness: the routes and the match's gate are what keep a guest out."""
    return [item for item in items if not guest or item[2] not in _HOST_ONLY]


def _match_items(ui: Ui, match: OpenMatch, perform: Perform) -> list[Item]:
    t, icons, standing = ui.t, ft.Icons, match.standing
    rules: Item = (
        icons.EDIT_NOTE_ROUNDED,
        t("Change the rules"),
        "change-rules",
        partial(perform, Open.RULES),
    )
    if standing.finished:
        return [rules]

    def adds(icon: ft.IconData, title: str, id: str, hint: str, blank: Entry) -> Item:
        return icon, title, id, ui.opens(partial(AddEntry, ui, match, title, hint, blank))

    counting = match.stored.extras.count_tricks
    return [
        (icons.REFRESH_ROUNDED, t("Redeal"), "redeal", partial(match.submit, Add(Redeal()))),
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
            SetSeating(match.names().seating),
        ),
        (
            icons.STYLE_OUTLINED,
            t("Stop counting tricks") if counting else t("Count tricks"),
            "count-tricks",
            partial(match.submit, SwitchCounter(not counting)),
        ),
        (icons.TIMER_OUTLINED, t("Agreed time"), "time", partial(perform, Open.TIME)),
        rules,
        (icons.FLAG_OUTLINED, t("End the match"), "end", partial(match.submit, Add(End()))),
    ]


def _app_items(ui: Ui, match: OpenMatch | None, perform: Perform) -> list[Item]:
    t, icons, go = ui.t, ft.Icons, ui.nav.go
    book = match_path(match.id, Place.MATCH_RULES) if match else "/rules"
    with_match: list[Item] = []
    if match:
        with_match = [
            (icons.TV_ROUNDED, t("Scoreboard"), "scoreboard", partial(perform, Go.BOARD)),
            (icons.ADD_ROUNDED, t("New match"), "new-match", partial(go, "/new")),
        ]
    if match and match.visit:
        with_match += [
            (icons.CHAIR_ALT_ROUNDED, t("My seat"), "pick-seat", partial(perform, Open.MY_SEAT)),
            (
                icons.QR_CODE_2_ROUNDED,
                t("Invite the table"),
                "show-links",
                partial(perform, Open.INVITE),
            ),
        ]
    return [
        (icons.MENU_BOOK_ROUNDED, t("Rule book"), "rule-book", partial(go, book)),
        (icons.HELP_OUTLINE_ROUNDED, t("Who deals next?"), "who-deals", partial(go, "/who-deals")),
        (icons.HISTORY_ROUNDED, t("Past matches"), "past-matches", partial(go, "/matches")),
        (icons.EMOJI_EVENTS_OUTLINED, t("Records"), "records", partial(go, "/records")),
        (icons.SAVE_ALT_ROUNDED, t("Backup"), "backup", partial(go, "/backup")),
        *with_match,
        (icons.TUNE_ROUNDED, t("Settings"), "settings", ui.opens(partial(Settings, ui))),
    ]


def _grid(ui: Ui, items: list[Item]) -> ft.Control:
    cells = [
        pressable(
            ui,
            row(ft.Icon(icon, color=c.MUTED, size=22), text(label, expand=True), gap=10),
            act,
            id,
            pad=(4, 13),
        )
        for icon, label, id, act in items
    ]
    if ui.device.text_scale > 1.3:
        return column(*cells, gap=0)
    cells.append(ft.Container())
    return column(*(even_row(*cells[at : at + 2], gap=4) for at in range(0, len(items), 2)), gap=0)
