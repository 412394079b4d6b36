"""Buttons that copy and share text. Each falls back to a plainer way where the browser lacks its own.

WebKit copies and shares only inside the tap. So where a browser can, the client does it there, and the page
(assets/shell/share.js) is then asked how it went.
"""

from __future__ import annotations

from functools import partial

import flet as ft

from ..plan import palette as c
from .ui import Ui
from .widgets import OUTLINED, PRIMARY, Look, button, card, named


class Sending:
    """Made inside a component."""

    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self.sharer, self._clipboard = ft.use_memo(lambda: (ft.Share(), ft.Clipboard()), [])

    def copy_button(self, label: str, text: str, id: str, look: Look = OUTLINED) -> ft.Control:
        ui = self._ui
        if not ui.device.browser.copies:
            return button(ui, label, partial(self._copy, text), id, look)
        return button(ui, label, self._after_copy, id, look, records=True, client=ft.CopyToClipboard(text))

    def share_button(self, label: str, text: str, id: str) -> ft.Control:
        in_tap = self._ui.device.browser.shares
        act = partial(self._after_share if in_tap else self._share, text)
        return button(
            self._ui, label, act, id, PRIMARY, records=True, client=ft.ShareText(text) if in_tap else None
        )

    async def went_through(self) -> bool:
        return await self._ui.shell.ask("outcome") in ("done", "cancelled")

    def _say_copied(self, copied: bool) -> None:
        ui, t = self._ui, self._ui.t
        if copied:
            ui.say(t("Copied. Paste it into your chat."))
        else:
            ui.say(t("This browser can’t copy for you. Press and hold the text to select it."))

    async def _copy(self, text: str) -> None:
        try:
            await self._clipboard.set(text)
        except RuntimeError:
            self._say_copied(False)
        else:
            self._say_copied(True)

    async def _after_copy(self) -> None:
        self._say_copied(await self.went_through())

    async def _share(self, text: str) -> None:
        try:
            await self.sharer.share_text(
                text, download_fallback_enabled=False, mail_to_fallback_enabled=False
            )
        except RuntimeError:
            await self._copy(text)

    async def _after_share(self, text: str) -> None:
        if not await self.went_through():
            await self._copy(text)


def selectable(message: str) -> ft.Control:
    """The text that would be sent, for a browser that can't copy it."""
    return card(named("shared-text", ft.Text(message, size=15, selectable=True), label=message), fill=c.PAGE)
