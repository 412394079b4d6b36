"""What only the organiser can settle: level pairs, two results for a match, and a draw that a sheet has changed."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

import flet as ft

from .....gatherings import happenings as h
from .....gatherings.tournament.groups import Group
from .....library.gatherings import LiveGathering
from .....library.tournaments import shuffled
from .....wording import words
from .....wording.tournament.fixtures import Told
from ....addresses import Place, match_path
from ....kit.frames import panel
from ....kit.ranking import ruled
from ....kit.ui import Ui
from ....kit.widgets import DANGER, OUTLINED, PLAIN, PRIMARY, button, card, component, even_row, named, text
from ....plan import palette as c
from .asking import dropped_rows, make, propose, tells, told_of


def questions(ui: Ui, told: Told) -> Iterator[ft.Control]:
    t, board = ui.t, told.board
    if board.stranded:
        yield _stranded(ui, told)
        return
    if board.recalled:
        off = t("A corrected match has changed the draw. Called off: {match}", match=_recalled(told))
        yield _marked(named("recalled", text(off, bold=True), live_region=True))
    for group in board.groups:
        if group.undecided:
            yield level_card(ui, told, group)


def disputes(ui: Ui, told: Told) -> Iterator[ft.Control]:
    for n, (fixture, tie, choices) in enumerate(told.desk.disputes, 1):
        said = ui.t(
            "Two phones gave this match different results. Which is right? {match}",
            match=words.joined(told.against(tie), told.stage(fixture)),
        )
        yield _marked(
            named(f"disputed-{n}", text(said, bold=True), live_region=True),
            *(
                button(ui, told.scored(tie, score), tells(ui, told, word), f"right-{n}-{k}", records=True)
                for k, (score, word) in enumerate(choices, 1)
            ),
        )


def _recalled(told: Told) -> str:
    return "; ".join(map(told.against, told.board.recalled))


def _marked(*controls: ft.Control | None) -> ft.Control:
    marked = card(*controls)
    marked.border = ft.Border.all(2, c.GOLD)
    return marked


def _stranded(ui: Ui, told: Told) -> ft.Control:
    t, desk, stranded = ui.t, told.desk, told.board.stranded
    change, edited = desk.change(), desk.last_edited
    said = (
        t("A corrected match has changed the draw. This one no longer fits it:")
        if len(stranded) == 1
        else t("A corrected match has changed the draw. These {n} no longer fit it:", n=len(stranded))
    )
    keep = partial(make, ui, change, True)
    return _marked(
        named("stranded", text(said, bold=True), live_region=True),
        named("dropped", ruled(*dropped_rows(told, stranded))),
        button(
            ui,
            t("Play on from the corrected draw"),
            partial(make, ui, change),
            "confirm",
            DANGER,
            records=True,
        ),
        button(ui, t("Keep the knockout as played"), keep, "keep-knockout", records=True)
        if change.holding
        else None,
        button(
            ui,
            t("Open the corrected match"),
            partial(ui.nav.go, match_path(edited, Place.SHEET)),
            "open-sheet",
            PLAIN,
        )
        if edited
        else None,
    )


def _places(group: Group) -> int:
    """How many of the level pairs go through."""
    return sum(row.id in group.level for row in group.contenders[: group.places])


def level_card(ui: Ui, told: Told, group: Group) -> ft.Control:
    t, n = ui.t, group.number + 1
    level = t(
        "{group}: {pairs} are level on every count.",
        group=told.group(group.number),
        pairs=told.pairs(group.level),
    )
    wanted = t.n("{n} of them goes through.", "{n} of them go through.", _places(group))
    if told.terms.format is h.Format.LEAGUE:
        wanted = t("Who are the champions?")

    async def draw_lots() -> None:
        await propose(ui, told.desk.change(h.Picked(tuple(shuffled(group.level)), lots=True)))

    pick = ui.opens(partial(Pick, ui, told.desk.live, group.number))
    return _marked(
        named(f"level-{n}", text(f"{level} {wanted}", bold=True), live_region=True),
        even_row(
            button(ui, t("Pick"), pick, f"pick-{n}", note=t("As after a play-off")),
            button(ui, t("Draw lots"), draw_lots, f"lots-{n}", PRIMARY, records=True),
        ),
    )


@component
def Pick(ui: Ui, live: LiveGathering, number: int) -> ft.Control:
    t, told = ui.t, told_of(ui, live)
    group, (chosen, choose) = told.board.groups[number], ft.use_state(list[str]())
    picked = [pair for pair in chosen if pair in group.level]

    def one(n: int, pair: str) -> ft.Control:
        on = pair in picked
        after = [other for other in picked if other != pair] if on else [*picked, pair][-_places(group) :]
        label = f"{picked.index(pair) + 1}. {told.pair(pair)}" if on else told.pair(pair)
        return button(
            ui, label, partial(choose, after), f"pick-pair-{n}", PRIMARY if on else OUTLINED, selected=on
        )

    async def save() -> None:
        await propose(ui, told.desk.change(h.Picked(tuple(dict.fromkeys((*picked, *group.level))))))

    places = _places(group)
    hint = t("Tap the pair that comes first.") if places == 1 else t("Tap the first {n}, in order.", n=places)
    ready = picked and len(picked) == places
    return panel(
        ui,
        told.group(number),
        text(hint, 14, c.MUTED),
        *(one(n, pair) for n, pair in enumerate(group.level, 1)),
        ft.Divider(height=8, color=c.LINE),
        button(ui, t("Save"), save if ready else None, "save", PRIMARY, records=True),
    )
