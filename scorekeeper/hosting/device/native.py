"""The app in a `flet build` package, or under `flet run`. Nothing on this path may need the server."""

from __future__ import annotations

from pathlib import Path

import flet as ft

from ...library.library import Library
from ...model.problems import Problem
from ...storage.disk import DiskFolder
from ...ui.app import App
from .standalone import opened, show_or_explain


def run(data_dir: Path) -> None:
    data_dir.mkdir(parents=True, exist_ok=True)
    folder = DiskFolder(data_dir)
    folder.tidy()
    library: Library | Problem | None = None

    async def main(page: ft.Page) -> None:
        # Android may start a new page in a process that lives on. It gets the same library.
        nonlocal library
        library = library or await opened(folder)
        await show_or_explain(page, library, _handle_back)

    ft.run(main)


def _handle_back(app: App) -> None:
    """With no browser history, the system's Back would close the app from any screen."""
    view = app.ui.page.views[0]

    async def back() -> None:
        leaving = not app.ui.nav.can_go_back
        if not leaving:
            await app.ui.nav.back()
        await view.confirm_pop(leaving)

    view.can_pop, view.on_confirm_pop = False, back
