"""Sharing a few lines of text, or a picture. Each way falls back to a plainer one where the browser lacks it.

WebKit copies and shares only inside the tap. So where a browser can, the client does it there, and the page
(assets/shell/share.js) is then asked how it went.
"""

from __future__ import annotations

import asyncio
from base64 import b64encode
from contextlib import suppress

import flet as ft

from ...kit.frames import panel
from ...kit.ui import Ui
from ...kit.widgets import (
    PRIMARY,
    Option,
    button,
    card,
    choices,
    column,
    even_row,
    named,
    text,
)
from ...plan import palette as c
from ..past.backup import save_file


def share_panel(ui: Ui, message: str, shown: ft.Control, name: str, *more: ft.Control | None) -> ft.Control:
    """The whole of a component's panel, as it uses hooks. `shown` becomes the picture, in a file called `name`."""
    t = ui.t
    sharer, clipboard, picker = ft.use_memo(lambda: (ft.Share(), ft.Clipboard(), ft.FilePicker()), [])
    as_picture, set_as_picture = ft.use_state(False)
    credit = text(t("Court Piece"), 13, c.MUTED, bold=True, centre=True)
    picture = ft.Screenshot(ft.Container(column(shown, credit), bgcolor=c.PAGE, padding=10))

    browser, drawn = ui.device.browser, ft.use_memo(lambda: [picture], [])
    drawn[0] = picture  # the latest, for work that outlasts a redraw
    prepared, set_prepared = ft.use_state("")
    picture_ready = prepared == message

    async def prepare_picture() -> None:
        await asyncio.sleep(0.3)  # until it has been painted
        with suppress(RuntimeError, TimeoutError):  # the panel has closed, or shows the text again
            png = await drawn[0].capture(pixel_ratio=3)
            if png and await ui.shell.ask("picture", [f"{name}.png", b64encode(png).decode()]):
                set_prepared(message)

    wanted = as_picture and browser.shares_pictures
    ft.use_effect(lambda: ui.spawn(prepare_picture()) if wanted else None, [wanted, message])

    async def went_through() -> bool:
        return await ui.shell.ask("outcome") in ("done", "cancelled")

    def say_copied(copied: bool) -> None:
        if copied:
            ui.say(t("Copied. Paste it into your chat."))
        else:
            ui.say(t("This browser can’t copy for you. Press and hold the text to select it."))

    async def copy() -> None:
        try:
            await clipboard.set(message)
        except RuntimeError:
            say_copied(False)
        else:
            say_copied(True)

    async def after_copy() -> None:
        say_copied(await went_through())

    async def share_text() -> None:
        try:
            await sharer.share_text(message, download_fallback_enabled=False, mail_to_fallback_enabled=False)
        except RuntimeError:
            await copy()

    async def after_share() -> None:
        if not await went_through():
            await copy()

    async def share_picture() -> None:
        if picture_ready and await went_through():
            return
        png = await drawn[0].capture(pixel_ratio=3)
        if not picture_ready:
            with suppress(RuntimeError):
                file = ft.ShareFile.from_bytes(png, mime_type="image/png", name=f"{name}.png")
                await sharer.share_files(
                    [file], download_fallback_enabled=False, mail_to_fallback_enabled=False
                )
                if not browser.shares or await went_through():
                    return
        await save_file(ui, picker, f"{name}.png", png)

    forms = [Option(False, t("Text"), "as-text"), Option(True, t("Picture"), "as-picture")]
    body = [
        picture,
        button(
            ui,
            t("Share the picture"),
            share_picture,
            "share-picture",
            PRIMARY,
            records=True,
            client=ft.ShareText(f"{name}.png") if picture_ready else None,
        ),
    ]
    if not as_picture:
        body = [
            card(
                named("shared-text", ft.Text(message, size=15, selectable=True), label=message), fill=c.PAGE
            ),
            even_row(
                button(ui, t("Copy"), after_copy, "copy", records=True, client=ft.CopyToClipboard(message))
                if browser.copies
                else button(ui, t("Copy"), copy, "copy"),
                button(
                    ui,
                    t("Share"),
                    after_share if browser.shares else share_text,
                    "share-text",
                    PRIMARY,
                    records=True,
                    client=ft.ShareText(message) if browser.shares else None,
                ),
            ),
        ]
    return panel(
        ui,
        t("Share"),
        choices(ui, forms, as_picture, set_as_picture),
        *body,
        *more,
        gap=10,
    )
