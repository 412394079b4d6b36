"""The table's menu: this match's own tools, and nothing else."""

from __future__ import annotations

from functools import partial
from itertools import starmap

import flet as ft

from ....play.commands import Add, SwitchCounter
from ....scoring import Adjust, End, Entry, Redeal, SetDealer, SetSeating
from ...addresses import Place, match_path
from ...kit.frames import panel
from ...kit.ui import Act, Ui
from ...kit.widgets import Look, button, column, component, even_row, heading, pressable, row, text
from ...open_match import OpenMatch
from ...plan import palette as c
from ...plan.actions import Go, Open, Perform
from ...plan.layout import TOUCH
from ..door.settings import Settings
from ..sheet.entry_panels import AddEntry

Item = tuple[ft.IconData, str, str, Act]


@component
def Menu(ui: Ui, match: OpenMatch, perform: Perform) -> ft.Control:
    """What a guest may not do is left out for tidiness. The gate is what keeps them from it."""
    t, playing = ui.t, match.can_score and match.at_table and not match.standing.finished
    who_deals, *look_ups = _look_ups(ui, match, perform)
    tools = _match_tools(ui, match, perform, playing)
    groups = {
        t("This deal"): [*_deal_tools(ui, match), who_deals] if playing else [],
        t("This match"): tools if playing else [*tools, who_deals, *look_ups],
        t("Look it up"): look_ups if playing else [],
        t("Other phones"): _for_guests(ui, match, perform),
    }
    end = button(
        ui, t("End the match"), partial(match.submit, Add(End())), "end", Look(None, c.DANGER, c.DANGER)
    )
    return panel(
        ui,
        t("Menu"),
        *(part for title, items in groups.items() if items for part in (heading(title), _grid(ui, items))),
        ft.Container(end, padding=ft.Padding.only(top=18))
        if match.can_score and not match.standing.finished
        else None,
        gap=4,
    )


def _adds(ui: Ui, match: OpenMatch, icon: ft.IconData, title: str, id: str, hint: str, blank: Entry) -> Item:
    return icon, title, id, ui.opens(partial(AddEntry, ui, match, title, hint, blank))


def _deal_tools(ui: Ui, match: OpenMatch) -> list[Item]:
    t, icons, counting = ui.t, ft.Icons, match.stored.extras.count_tricks
    dealer, count = (
        SetDealer(match.standing.dealer),
        t("Stop counting tricks") if counting else t("Count tricks"),
    )
    counter: Item = (
        icons.STYLE_OUTLINED,
        count,
        "count-tricks",
        partial(match.submit, SwitchCounter(not counting)),
    )
    return [
        (icons.REFRESH_ROUNDED, t("Redeal"), "redeal", partial(match.submit, Add(Redeal()))),
        _adds(
            ui,
            match,
            icons.BACK_HAND_OUTLINED,
            t("Set the dealer"),
            "set-dealer",
            t("Who deals the next deal?"),
            dealer,
        ),
        *([] if match.standing.rules.by_tens else [counter]),
    ]


def _match_tools(ui: Ui, match: OpenMatch, perform: Perform, playing: bool) -> list[Item]:
    t, icons, items = ui.t, ft.Icons, list[Item]()
    if playing:
        score = t("Add to a team’s score. A minus sign takes away.")
        seats = t("Who sits where from the next deal. To rename one player, tap their seat on the table.")
        items += [
            _adds(ui, match, icons.EXPOSURE_ROUNDED, t("Adjust the score"), "adjust", score, Adjust()),
            _adds(
                ui,
                match,
                icons.GROUP_OUTLINED,
                t("Change seats"),
                "seats",
                seats,
                SetSeating(match.names().seating),
            ),
            (icons.TIMER_OUTLINED, t("Agreed time"), "time", partial(perform, Open.TIME)),
        ]
    if match.is_host:
        items.append(
            (icons.EDIT_NOTE_ROUNDED, t("Change the rules"), "change-rules", partial(perform, Open.RULES))
        )
    return items


def _look_ups(ui: Ui, match: OpenMatch, perform: Perform) -> list[Item]:
    t, icons, go = ui.t, ft.Icons, ui.nav.go
    return [
        (
            icons.HELP_OUTLINE_ROUNDED,
            t("Who deals next?"),
            "who-deals",
            partial(go, match_path(match.id, Place.MATCH_WHO_DEALS)),
        ),
        (
            icons.MENU_BOOK_ROUNDED,
            t("Rule book"),
            "rule-book",
            partial(go, match_path(match.id, Place.MATCH_RULES)),
        ),
        (icons.TV_ROUNDED, t("Scoreboard"), "scoreboard", partial(perform, Go.BOARD)),
    ]


def _for_guests(ui: Ui, match: OpenMatch, perform: Perform) -> list[Item]:
    """A guest has no front door, so the settings are here."""
    t, icons = ui.t, ft.Icons
    if not match.visit:
        return []
    invite: Item = (
        icons.QR_CODE_2_ROUNDED,
        t("Invite the table"),
        "show-links",
        partial(perform, Open.INVITE),
    )
    settings: Item = (icons.TUNE_ROUNDED, t("Settings"), "settings", ui.opens(partial(Settings, ui)))
    seat: Item = (icons.CHAIR_ALT_ROUNDED, t("My seat"), "pick-seat", partial(perform, Open.MY_SEAT))
    return [seat, invite if match.is_host else settings]


def _grid(ui: Ui, items: list[Item]) -> ft.Control:
    """Every tile in the menu has one width, so an odd one out leaves a gap beside it."""

    def cell(icon: ft.IconData, label: str, id: str, act: Act) -> ft.Control:
        face = row(ft.Icon(icon, color=c.WON, size=22), text(label, 14, expand=True), gap=8)
        return pressable(
            ui, ft.Container(face, height=tall), act, id, Look(c.CARD, c.LINE, c.INK), pad=(10, 0)
        )

    across = 1 if ui.device.size[0] < 260 * ui.device.text_scale else 2
    tall = max(TOUCH, 38 * ui.device.text_scale)
    cells = [*starmap(cell, items), ft.Container()]
    return column(*(even_row(*cells[at : at + across], gap=6) for at in range(0, len(items), across)), gap=6)
