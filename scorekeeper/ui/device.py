"""What belongs to the phone or the browser, not to the library: its choices, its size, its screen."""

from __future__ import annotations

import asyncio
from contextlib import suppress

import flet as ft

THEMES = {"system": ft.ThemeMode.SYSTEM, "light": ft.ThemeMode.LIGHT, "dark": ft.ThemeMode.DARK}


class Device:
    def __init__(self, page: ft.Page) -> None:
        self._page = page
        self._preferences = ft.SharedPreferences()
        self._wakelock = ft.Wakelock()
        self._awake = False
        self.choices: dict[str, str] = {}
        self.text_scale = 1.0

    @property
    def size(self) -> tuple[float, float]:
        page, edge = self._page, self._page.media.padding
        return (page.width or 390) - edge.left - edge.right, (page.height or 844) - edge.top - edge.bottom

    async def load(self, *keys: str) -> None:
        # A browser that blocks site data has no stored choices; the defaults serve.
        with suppress(RuntimeError):
            found = await asyncio.gather(*map(self._preferences.get, keys))
            self.choices = {
                key: value for key, value in zip(keys, found, strict=True) if isinstance(value, str)
            }

    async def choose(self, key: str, value: str) -> None:
        self.choices[key] = value
        with suppress(RuntimeError):
            await self._preferences.set(key, value)

    async def keep_awake(self, awake: bool) -> None:
        if awake != self._awake:
            self._awake = awake
            with suppress(RuntimeError):  # browsers offer no wake lock over plain http
                await (self._wakelock.enable() if awake else self._wakelock.disable())
