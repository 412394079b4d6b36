"""At a shared table: the host's links, and each device's own seat."""

from __future__ import annotations

from functools import partial

import flet as ft

from ....play.access import Role
from ....scoring import Seat
from ....wording.names import Names
from ...app import App
from ...kit.frames import panel
from ...kit.widgets import DANGER, PLAIN, Option, button, choices, component, named, text
from ...plan import palette as c
from ...visit import Visit


def invite(app: App, visit: Visit) -> None:
    visit.links.of(app.match.id)  # made here, where a full disk can be reported
    app.nav.open_panel(partial(_Invite, app, visit))


@component
def _Invite(app: App, visit: Visit) -> ft.Control:
    t = app.t
    role, set_role = ft.use_state(Role.WATCHER)
    asking, set_asking = ft.use_state(False)
    url = visit.address(visit.links.of(app.match.id).secret(role))
    code = ft.use_memo(partial(visit.qr_code, url), [url])
    kinds = [
        Option(Role.WATCHER, t("Watcher"), "link-watcher", note=t("sees this match")),
        Option(Role.SCORER, t("Scorer"), "link-scorer", note=t("can record and correct")),
    ]

    def renew() -> None:
        visit.links.renew(app.match.id, role)
        set_asking(False)

    renewal = button(app, t("Renew this link"), partial(set_asking, True), "renew", PLAIN)
    if asking:
        warning = t("Every phone that has the old one loses the table.")
        renewal = button(app, t("Yes, renew it"), renew, "renew-now", DANGER, warning, records=True)
    picture = ft.Image(
        src=code,
        width=216,
        height=216,
        border_radius=12,
        semantics_label=t("QR code"),
        filter_quality=ft.FilterQuality.NONE,
        fit=ft.BoxFit.FILL,
    )
    return panel(
        app,
        t("Invite the table"),
        choices(app, kinds, role, set_role),
        ft.Container(picture, alignment=ft.Alignment.CENTER),
        text(t("Scan it with a phone on the same Wi-Fi."), 14, c.MUTED, centre=True),
        named(
            "link",
            ft.Text(t.isolated(url), size=13, selectable=True, text_align=ft.TextAlign.CENTER),
            label=url,
        ),
        renewal,
        gap=10,
    )


@component
def PickSeat(app: App) -> ft.Control:
    t, seating = app.t, app.names().seating
    names = Names(t, seating, picked=True)

    async def pick(seat: Seat | None) -> None:
        # A named player is followed from seat to seat.
        player = seating[seat] if seat else None
        await app.device.choose("seat", player.id if player else seat or "")
        app.nav.close_panel()

    seats: list[Option[Seat | None]] = [
        Option(seat, names.full(seat), f"me-{seat}", seat.team) for seat in Seat
    ]
    seats.append(Option(None, t("I am not playing"), "me-none"))
    hint = text(t("This phone then shows the table from your seat."), 14, c.MUTED)
    return panel(app, t("My seat"), hint, choices(app, seats, app.my_seat(seating), pick))
