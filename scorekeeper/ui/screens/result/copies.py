"""A match that was played on differently on two phones is here twice, until the player drops one."""

from __future__ import annotations

from functools import partial

import flet as ft

from ....library.archive import Summary
from ....library.library import Library
from ....wording import words
from ...addresses import Place, match_path
from ...kit.ui import Ui
from ...kit.widgets import PRIMARY, button, card, component, named, text
from ...open_match import OpenMatch
from ...plan import palette as c


@component
def OtherCopies(ui: Ui, match: OpenMatch, library: Library) -> ft.Control:
    t = ui.t
    others, set_others = ft.use_state(list[Summary]())

    async def find() -> None:
        set_others(await library.other_copies(match.id))

    ft.use_effect(lambda: ui.spawn(find()), [match.stored.revision])
    if not others:
        return ft.Container(visible=False)

    async def keep_this() -> None:
        dropped = await library.drop_other_copies(match.id)
        await find()

        async def restore() -> None:
            for deleted in dropped:
                await library.restore(deleted)
            await find()

        ui.say(t("The other copy is deleted."), action=(t("Undo"), restore))

    def look_at(n: int, other: Summary) -> ft.Control:
        standing, teams = other.standing, match.names().teams
        score = t.isolated("–".join(str(standing.score[team]) for team in teams))
        about = words.joined(score, t.n("{n} deal", "{n} deals", standing.deals))
        go = partial(ui.nav.go, match_path(other.id, Place.SUMMARY), replace=True)
        return button(ui, t("Look at the other copy"), go, f"other-copy-{n}", note=about)

    return card(
        named("two-copies", text(t("This match was played on differently on another phone."), bold=True)),
        text(t("Until you keep one copy, the records count the one played last."), 14, c.MUTED),
        *(look_at(n, other) for n, other in enumerate(others, 1)),
        button(ui, t("Keep only this copy"), keep_this, "keep-this-copy", PRIMARY, records=True),
    )
