"""The frame around every screen: the route's screen, the panel over it, and notices."""

from __future__ import annotations

import asyncio
import contextvars
from collections.abc import Callable
from functools import partial
from importlib import import_module

import flet as ft

from ..library.library import Library
from ..model.problems import Problem
from ..model.stamps import now
from ..wording.translator import Translator
from .app import Act, App
from .kit.device import Device
from .kit.frames import screen
from .kit.navigation import Panel
from .kit.overlays import banner, current_notice, panel_frame
from .kit.theme import dress
from .kit.widgets import component, named, text
from .visit import Visit

# A screen's module is imported when it is first shown, which keeps the start quick on a phone.
_SCREENS = {
    "new": "door.new_match",
    "who-deals": "rules.who_deals",
    "rules": "rules.book",
    "matches": "past.history",
    "records": "past.records",
    "backup": "past.backup",
}
_MATCH_SCREENS = {
    "sheet": "sheet.screen",
    "rules": "rules.book",
    "summary": "result.screen",
    "board": "table.scoreboard",
}
_TICK_SECONDS = 15


async def show(
    page: ft.Page,
    library: Library,
    prepare: Callable[[App], object] = lambda _: None,
    visit: Visit | None = None,
) -> None:
    """Runs the app on a page. `prepare` adds whatever one way of hosting it needs."""
    app = App(page, library, visit)
    page.on_close = app.close
    try:
        await app.device.load()
        await app.nav.reload()
    except BaseException:
        app.close()
        raise
    prepare(app)
    app.t = Translator(app.device.language)
    dress(page, app.t, app.device.choices.get("theme"))
    page.on_keyboard_event = lambda event: app.nav.close_panel() if event.key == "Escape" else None
    page.on_route_change = app.nav.route_changed
    page.on_resize = page.on_app_lifecycle_state_change = app.refresh
    page.render(Root, app)
    app.spawn(_tick(app))


async def show_trouble(page: ft.Page, problem: Problem) -> None:
    """For when the library itself can't be opened."""
    device = Device(page)
    await device.load()
    t = Translator(device.language)
    dress(page, t)
    page.add(ft.SafeArea(ft.Container(named("notice", text(t.problem(problem), 18)), padding=24)))


async def _tick(app: App) -> None:
    """Time passes without any tap: the agreed time runs down, and a match falls idle."""
    while True:
        clock = app.live.stored.extras.clock if app.live else None
        next_minute = clock.left(now()).total_seconds() % 60 if clock and clock.since else 0
        await asyncio.sleep(min(next_minute or _TICK_SECONDS, _TICK_SECONDS))
        if app.live and (app.live.stored.extras.clock or app.live.idle):
            app.refresh()


@component
def Root(app: App) -> ft.Control:
    count = ft.use_state(0)[1]

    def mounted() -> None:
        # Another page's tap runs in that page's context; an update has to be scheduled in our own.
        context = contextvars.copy_context()
        app.redraw = lambda: context.copy().run(count, lambda n: n + 1)
        if app.live and app.seen != app.live.stored.revision:
            app.refresh()

    ft.on_mounted(mounted)
    ft.use_effect(app.guard.drawn)
    ft.use_effect(app.after_draw)
    live = app.live
    playing = bool(live and (app.nav.match_screen == "board" or not live.standing.finished))
    ft.use_effect(lambda: app.spawn(app.device.keep_awake(playing)), [playing])
    app.seen = live.stored.revision if live else ""

    panel, close = _panel(app)
    body = ft.Container(
        _screen(app), key=f"{app.t.language} {live.id if live else app.nav.path}", disabled=bool(panel)
    )
    layers: list[ft.Control] = [
        ft.use_memo(partial(_ruler, app), []),
        ft.Semantics(content=body, exclude_semantics=bool(panel)),
        ft.Container(bgcolor="#99000000", visible=bool(panel)),
        panel_frame(app, panel, close),
    ]
    if notice := current_notice(app):
        layers.append(banner(app, notice))
    return ft.SafeArea(ft.Stack(layers, fit=ft.StackFit.EXPAND), expand=True)


def _ruler(app: App) -> ft.Control:
    """Flet does not tell the device's text size, so an unseen line of text is measured."""

    def measured(event: ft.LayoutSizeChangeEvent[ft.LayoutControl]) -> None:
        scale = min(max(round(event.height / 20, 2), 1), 3)
        if scale != app.device.text_scale:
            app.device.text_scale = scale
            app.spawn(app.device.choose("scale", str(scale)))
            app.refresh()

    line = ft.Text(" ", size=20, style=ft.TextStyle(height=1))
    return ft.Container(ft.Container(line, on_size_change=measured), left=0, top=0, ignore_interactions=True)


def _screen(app: App) -> ft.Control:
    t, (first, _, rest) = app.t, app.nav.path.strip("/").partition("/")
    if app.live:
        main = "result.screen" if app.live.standing.finished else "table.screen"
        module = _MATCH_SCREENS.get(app.nav.match_screen, main)
    elif not app.is_host:
        return screen(
            app,
            t("Court Piece"),
            named("waiting", text(t("Waiting for the host to start a match."))),
            leading=ft.Container(width=8),
        )
    elif first == "match":
        why = t.problem(app.trouble) if app.trouble else t("There is no such match on this device.")
        return screen(app, t("Match not found"), text(why))
    else:
        module = "past.player" if first == "records" and rest else _SCREENS.get(first, "door.new_match")
    drawn: ft.Control = import_module(f"{__package__}.screens.{module}").Screen(app)
    return drawn


def _panel(app: App) -> tuple[Panel | None, Act]:
    live = app.live
    at_table = live and app.is_host and app.nav.path in ("/", f"/match/{live.id}")
    if live and at_table and not app.nav.panel and live.idle and app.greeted != live.stored.revision:
        from .screens.table.welcome_back import WelcomeBack, carry_on

        return partial(WelcomeBack, app), partial(carry_on, app)
    return app.nav.panel, app.nav.close_panel
