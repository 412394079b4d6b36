"""Panels that add an entry, or correct, delete or insert one on the score sheet."""

from __future__ import annotations

from functools import partial

import flet as ft

from ....play import commands
from ....scoring import Adjust, Deal, End, Entry, Redeal, SetDealer, SetRules, SetSeating, Standing
from ....wording.entry_words import deal_number, detail, headline
from ....wording.words import joined
from ...app import App
from ...kit.form import Form
from ...kit.frames import panel
from ...kit.widgets import DANGER, PLAIN, PLAIN_DANGER, Option, button, choices, component, shared_row, text
from ...plan import palette as c
from .entry_form import entry_form
from .preview import previewed


@component
def AddEntry(app: App, title: str, hint: str, blank: Entry) -> ft.Control:
    form = Form(app)
    fields, entry = entry_form(form, blank, app.match.standing)
    form.ok = form.ok and entry != blank
    return panel(
        app,
        title,
        text(hint, 14, c.MUTED),
        *fields,
        *previewed(form, lambda _: commands.add(entry), app.t("Save")),
    )


@component
def EditEntry(app: App, entry: Entry) -> ft.Control:
    """`entry` is as it was when the panel opened, so a change made meanwhile elsewhere is never overwritten."""
    t, form = app.t, Form(app)
    mode, set_mode = ft.use_state("correct")
    step = next((step for step in app.match.played.steps if step.entry == entry), None)
    if step is None:
        return panel(
            app,
            t("Score sheet"),
            text(t("That entry has just been changed or deleted. Check the score sheet.")),
        )

    def switch(to: str) -> None:
        form.reset()
        set_mode(to)

    names, number = app.names(step.after.seating), deal_number(step.before)
    deal = isinstance(entry, Deal) and step.counted
    # To change a dealer that was set by hand is to say that the later ones were wrong too.
    keep = not isinstance(entry, SetDealer)
    back = button(app, t("Cancel"), partial(switch, "correct"), "cancel", PLAIN)

    if mode == "delete":
        title = t("Delete deal {n}", n=number) if deal else t("Delete this entry")
        what = text(joined(headline(names, entry), detail(names, step)), 15, c.MUTED)
        return panel(
            app,
            title,
            what,
            *previewed(form, partial(commands.delete, entry), t("Delete"), DANGER, keep),
            back,
        )

    if mode == "insert":
        kinds = _kinds(app, step.before)
        kind = form.get("kind", kinds[0].value)

        def choose(blank: Entry) -> None:
            form.reset()
            form.put("kind", blank)

        fields, new = entry_form(form, kind, step.before)
        insert = previewed(
            form, partial(commands.insert, new, entry), t("Insert"), keep=not isinstance(new, SetDealer)
        )
        title = t("Insert before deal {n}", n=number) if deal else t("Insert before this entry")
        return panel(
            app,
            title,
            choices(app, kinds, kind, choose, 4),
            ft.Divider(height=8, color=c.LINE),
            *fields,
            *insert,
            back,
        )

    fields, new = entry_form(form, entry, step.before)
    return panel(
        app,
        t("Correct deal {n}", n=number) if deal else headline(names, entry),
        *fields,
        *(previewed(form, partial(commands.correct, entry, new), t("Save"), keep=keep) if fields else ()),
        shared_row(
            button(app, t("Delete"), partial(switch, "delete"), "delete", PLAIN_DANGER),
            button(app, t("Insert before"), partial(switch, "insert"), "insert", PLAIN),
        ),
    )


def _kinds(app: App, before: Standing) -> list[Option[Entry]]:
    t = app.t
    return [
        Option(Deal(before.caller.team), t("Deal"), "kind-deal"),
        Option(Redeal(), t("Redeal"), "kind-redeal"),
        Option(SetDealer(before.dealer), t("Dealer"), "kind-dealer"),
        Option(Adjust(), t("Score"), "kind-adjust"),
        Option(SetSeating(before.seating), t("Seats"), "kind-seating"),
        Option(SetRules(before.rules), t("Rules"), "kind-rules"),
        Option(End(), t("End"), "kind-end"),
    ]
