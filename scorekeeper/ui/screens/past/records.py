"""The records: the honours, and every player and partnership ranked."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

import flet as ft

from ....library.library import Library
from ....scoring.records import Figure, Side, Tally
from ....wording.record_words import Honour, figure_name, honours
from ...kit.empty import empty
from ...kit.form import Form
from ...kit.frames import place
from ...kit.places import Tab
from ...kit.ui import Ui
from ...kit.widgets import (
    PLAIN,
    PRIMARY,
    Option,
    button,
    column,
    component,
    even_row,
    heading,
    pressable,
    text,
)
from ...plan import palette as c
from .pickers import picker
from .progress import use_archive
from .record_parts import ICONS, leaders, usual_figure

_PAGE = 8


@component
def Records(ui: Ui, library: Library) -> ft.Control:
    t, waiting, form = ui.t, use_archive(ui, library), Form(ui, "records")
    shown, set_shown = ft.use_state(_PAGE)
    frame = partial(place, ui, Tab.RECORDS, t("Records"))
    if waiting:
        return frame(waiting)

    whole = {side: tally for (side, against), tally in library.archive.records.items() if not against}
    players, pairs = ({side: tally for side, tally in whole.items() if len(side) == n} for n in (1, 2))
    if not players:
        return frame(
            empty(
                ft.Icons.EMOJI_EVENTS_ROUNDED,
                t("No records yet"),
                t("Give the seats names, and every deal will count here."),
                button(ui, t("Start a match with names"), partial(ui.nav.go, "/new"), "next-step", PRIMARY),
            )
        )

    figure, rank_by = form.get("figure", usual_figure(players)), partial(form.put, "figure")
    figures = [Option(each, figure_name(t, each), f"by-{each.name.lower()}") for each in Figure]

    def listing(id: str, sides: dict[Side, Tally]) -> list[ft.Control | None]:
        more = button(ui, t("Show more"), partial(set_shown, shown + 3 * _PAGE), f"more-{id}s", PLAIN)
        return [leaders(ui, library.roster, sides, figure, id, shown), more if len(sides) > shown else None]

    earned = list(honours(t, library.roster, players))
    return frame(
        _honours(ui, earned, rank_by) if earned else None,
        beside=[
            even_row(heading(t("Players")), picker(ui, "rank-by", t("Ranked by"), figures, figure, rank_by)),
            *listing("player", players),
            *([heading(t("Partnerships")), *listing("pair", pairs)] if pairs else []),
        ],
    )


def _honours(ui: Ui, earned: Sequence[Honour], rank_by: Callable[[Figure], None]) -> ft.Control:
    """On a felt of their own. A tap on one ranks everybody by it."""

    def one(honour: Honour) -> ft.Control:
        count = ft.Row(
            [
                ft.Icon(ICONS[honour.figure], color=c.GOLD, size=22),
                text(str(honour.best), 24, c.ON_FELT, bold=True),
            ],
            tight=True,
            spacing=4,
        )
        content = column(
            count,
            text(honour.holders, 15, c.GOLD, bold=True, centre=True),
            text(honour.title, 12, c.ON_FELT, centre=True),
            gap=1,
            centre=True,
        )
        id = f"honour-{honour.figure.name.lower()}"
        top = ft.Container(content, alignment=ft.Alignment.TOP_CENTER)
        return pressable(ui, top, partial(rank_by, honour.figure), id, pad=(6, 10))

    across = 2 if len(earned) == 4 or ui.device.text_scale > 1.2 else 3
    rows = (even_row(*map(one, earned[at : at + across]), gap=0) for at in range(0, len(earned), across))
    light = ft.RadialGradient(colors=[c.FELT, c.FELT_SPOT], radius=0.9)
    return ft.Container(column(*rows, gap=0), gradient=light, border_radius=18, padding=6)
