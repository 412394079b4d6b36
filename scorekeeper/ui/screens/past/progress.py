"""Waiting for long work, with a bar that shows how far it is."""

from __future__ import annotations

import flet as ft

from ...app import App
from ...kit.widgets import column, named, text
from ...plan import palette as c


def bar(share: float, color: str = c.ACTION, rest: str = c.LINE) -> ft.Control:
    parts = [(round(share * 1000), color), (1000 - round(share * 1000), rest)]
    cells: list[ft.Control] = [ft.Container(bgcolor=fill, expand=n) for n, fill in parts if n]
    return ft.Container(
        ft.Row(cells, spacing=0, vertical_alignment=ft.CrossAxisAlignment.STRETCH), height=8, border_radius=4
    )


def progress(label: str, share: float) -> ft.Control:
    return named("progress", column(text(f"{label} {share:.0%}", 14, c.MUTED), bar(share)))


def use_archive(app: App) -> ft.Control | None:
    """Keeps the archive current while the calling component is shown. Until it is, returns what to show."""
    share, set_share = ft.use_state(0.0)
    count = ft.use_state(0)[1]
    library = app.library
    current = library.archive.current(library.roster)

    async def update() -> None:
        await library.count(set_share)
        set_share(0.0)
        count(lambda n: n + 1)

    def start() -> None:
        if not current:
            app.spawn(app.attempt(update))

    ft.use_effect(start, [current])
    if current:
        return None
    return progress(app.t("Counting the matches…"), share) if share else ft.Container()
