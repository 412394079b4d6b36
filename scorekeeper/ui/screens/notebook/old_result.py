"""Add an old result. The pairs, the game and the day stay for the next one."""

from __future__ import annotations

from datetime import date
from functools import partial

import flet as ft

from ....library import notebook
from ....library.archive import Summary, summarise
from ....library.library import Library
from ....model.days import today
from ....scoring import PRESETS, ByTeam
from ....wording import words
from ....wording.names import Names
from ...kit.form import Form
from ...kit.frames import screen
from ...kit.ranking import ruled
from ...kit.ui import Ui
from ...kit.widgets import PRIMARY, Option, button, component, heading
from ..past.match_row import match_row
from ..past.pickers import picker
from .fields import NUMBERS, day_field, pairs_fields

_LISTED = 8


@component
def OldResult(ui: Ui, library: Library) -> ft.Control:
    t, form, home = ui.t, Form(ui, "old-result"), library.home
    games = [
        Option(rules, words.rules_name(t, rules), f"game-{n}")
        for n, rules in enumerate((*PRESETS.values(), *home.house_rules))
    ]
    known = [option.value for option in games]
    usual = home.last.rules if home.last.rules in known else PRESETS[home.last.rules.preset]
    rules = chosen if (chosen := form.get("game", usual)) in known else usual
    unit = words.unit_name(t, rules, 2).capitalize()
    pairs, seating, score = pairs_fields(form, library.roster, unit)
    when, day = day_field(form, today())
    added: list[str] = form.get("added", [])
    listed, set_listed = ft.use_state(list[Summary]())

    async def look() -> None:
        """They may have been corrected or deleted since."""
        found = [await library.read(id) for id in added[:_LISTED]]
        set_listed([summarise(stored) for stored in found if stored])

    ft.use_effect(lambda: ui.spawn(look()), [added])

    async def save(score: ByTeam, day: date) -> None:
        strangers = notebook.strangers_in(library, seating)
        stored = await notebook.add_old_result(library, rules, seating, score, day)
        form.reset(*NUMBERS)
        form.put("added", [stored.id, *added])

        async def undo() -> None:
            await notebook.take_back(library, [stored.id], strangers)
            form.put("added", [id for id in form.get("added", added) if id != stored.id])

        ui.say(t("Result added."), action=(t("Undo"), undo))

    def line(n: int, past: Summary) -> ft.Control:
        names = Names(t, library.roster.seating(past.standing.seating))
        return match_row(ui, past, names, f"added-{n}", words.day_name(t, past.day))

    act = partial(save, score, day) if form.ok and score and day else None
    missing = form.complaint or ("" if act else t("Choose the day") if score else t("Type both scores"))
    return screen(
        ui,
        t("Add an old result"),
        pairs,
        beside=[
            when,
            picker(ui, "game", t("Game"), games, rules, partial(form.put, "game")),
            heading(t("Just added")) if listed else None,
            ruled(*(line(n, past) for n, past in enumerate(listed, 1))) if listed else None,
        ],
        footer=button(ui, missing or t("Add this result"), act, "save", PRIMARY, records=True),
        back_to="/matches",
        gap=10,
    )
