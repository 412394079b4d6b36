"""What lies over a screen: a panel from the bottom, and a notice at the top."""

from __future__ import annotations

from functools import partial

import flet as ft

from ..app import Act, App, Notice
from ..plan import palette as c
from .frames import PANEL_TOP
from .navigation import Panel
from .widgets import COLUMN_WIDTH, Look, button, icon_button, named, row, text


def panel_frame(app: App, panel: Panel | None, close: Act) -> ft.Control:
    content = None
    if panel:
        sheet = ft.Container(
            panel(),
            key=str(id(app.nav.panel)),
            width=min(app.device.size[0], COLUMN_WIDTH),
            padding=ft.Padding(16, 8, 16, 16),
            bgcolor=c.RAISED,
            border_radius=ft.BorderRadius.only(top_left=24, top_right=24),
        )
        # A column that scrolls fills the screen, so it is the one to catch a tap beside the panel.
        scroller = ft.Column(
            [ft.GestureDetector(sheet, on_tap=lambda: None, exclude_from_semantics=True)],
            scroll=ft.ScrollMode.HIDDEN,
            alignment=ft.MainAxisAlignment.END,
            horizontal_alignment=ft.CrossAxisAlignment.CENTER,
        )
        surround = ft.GestureDetector(
            ft.Container(scroller, padding=ft.Padding.only(top=PANEL_TOP), bgcolor=ft.Colors.TRANSPARENT),
            on_tap=app.tap(close),
            exclude_from_semantics=True,
        )
        # In a browser a scroller's semantics node can lose its place in the stack, and sink under the screen's.
        content = ft.Semantics(content=surround, container=True)
    rise = (
        ft.Animation(180, ft.AnimationCurve.EASE_OUT)
        if panel and not app.device.reduced_motion
        else ft.Animation(1)
    )
    return ft.Container(
        content, offset=ft.Offset(0, 0 if panel else 0.12), animate_offset=rise, ignore_interactions=not panel
    )


def current_notice(app: App) -> Notice | None:
    reports = app.library.reports if app.is_host else []
    return app.notice or (Notice("\n".join(map(app.t.problem, reports[:3])), bad=True) if reports else None)


def banner(app: App, notice: Notice) -> ft.Control:
    fill, ink = (c.DANGER, c.ON_DANGER) if notice.bad else (c.ACTION, c.ON_ACTION)

    async def act(action: Act) -> None:
        app.dismiss()
        await app.attempt(action)
        app.refresh()

    content = row(
        named("notice", text(notice.text, 15, ink, bold=True), expand=True, live_region=True),
        notice.action
        and button(
            app, notice.action[0], partial(act, notice.action[1]), "notice-action", Look(None, ink, ink)
        ),
        icon_button(app, ft.Icons.CLOSE_ROUNDED, app.t("Dismiss"), app.dismiss, "dismiss", ink),
    )
    side = max(8, (app.device.size[0] - COLUMN_WIDTH) / 2)
    # On the table it covers the title, not the score. Elsewhere it leaves Back within reach.
    top = 8 if app.live and not app.nav.match_screen else 56
    padding = ft.Padding(16, 6, 6, 6)
    return ft.Container(
        content, bgcolor=fill, border_radius=16, padding=padding, left=side, right=side, top=top
    )
