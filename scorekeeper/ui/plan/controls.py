"""The undo strip and the buttons under the thumb."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from ...model.stored import Action
from ...play.commands import Add, Command, Correct, Redo, Undo
from ...play.position import Position
from ...scoring import Collection, Deal, Result, Standing, Team
from ...wording import words
from ...wording.entry_words import labelled, last_change
from ...wording.names import Names
from . import palette as c
from .actions import OpenResults, Submit
from .fit import ems
from .layout import GAP, TOUCH, Layout
from .tiles import Box, Label, Tile, fitted


def upgradable(position: Position) -> Deal | None:
    """The court just recorded, if it can still turn out a bavney."""
    step = position.played.steps[-1] if position.played.steps else None
    if step and step.outcome and isinstance(step.entry, Deal) and step.before.rules.values.all_thirteen:
        lost_a_trick = any(seat.team is not step.entry.winner for seat in step.entry.trick_winners)
        if step.outcome.counts_as is Result.FIRST_SEVEN and not lost_a_trick:
            return step.entry
    return None


def upgrade(deal: Deal) -> Command:
    return Correct(deal, replace(deal, result=Result.ALL_THIRTEEN, tricks=None))


def undo_strip(names: Names, position: Position, box: Box, scale: float) -> Iterator[Tile]:
    t, rest = names.t, box
    yield Tile("strip", box, fill=c.CARD)

    def take(width: float) -> Box:
        nonlocal rest
        taken, rest = (rest.left if t.rtl else rest.right)(max(min(width, box.w / 4), TOUCH))
        return taken

    def word(key: str, label: str, color: str, action: Submit, spoken: str | None = None) -> Tile:
        place = take(ems(label) * 15 * scale + 24)
        labels = fitted(place, Label(label, 15 * scale, color, bold=True))
        return Tile(key, place, labels, action=action, id=key, spoken=spoken)

    undo = position.stored.undo
    if undo:
        yield word("undo", t("Undo"), c.INK, Submit(Undo(), records=False))
    if position.stored.redo:
        yield Tile(
            "redo",
            take(TOUCH),
            icon="redo",
            action=Submit(Redo(), records=False),
            id="redo",
            spoken=t("Redo"),
        )
    elif undo and undo[-1].action is Action.ADD and (deal := upgradable(position)):
        yield word(
            "upgrade",
            t("All 13?"),
            c.TEAM[deal.winner],
            Submit(upgrade(deal)),
            t("Make it a bavney: all thirteen"),
        )
    place = rest.inset(5)._replace(x=rest.x + (0 if t.rtl else 10))
    change, standing = last_change(names, position), position.standing
    scores = (
        labelled(names, team, words.amount(t, standing.rules.unit, standing.score[team]))
        for team in names.teams
    )
    spoken = ". ".join(
        (change, *scores, names.deals(standing.dealer), names.calls(standing.caller, standing.rules.trumps))
    )
    said = fitted(place, Label(change, 14 * scale, c.MUTED), pad=0)
    yield Tile("last", place, said, align="start", id="last-change", spoken=spoken, live=True)


def more_results(names: Names, team: Team, box: Box) -> Tile:
    spoken, id = names.t("More results for {team}", team=names.team(team)), f"more-{team}"
    return Tile(id, box, edge=c.TEAM[team], icon="more", action=OpenResults(team), id=id, spoken=spoken)


def result_buttons(names: Names, standing: Standing, layout: Layout) -> Iterator[Tile]:
    """Only results that the rules price. The commonest court gets a button, and the rest go behind the dots."""
    t, scale = names.t, layout.scale
    courts = standing.rules.offered[1:]
    direct = courts[0] if courts and courts[0] is not Result.REVOKE else None
    wins = (
        layout.wins if courts else layout.wins._replace(h=layout.courts.y + layout.courts.h - layout.wins.y)
    )

    def tile(team: Team, result: Result, box: Box, label: str, size: float, ink: str) -> Tile:
        worth = words.would_score(t, standing, team, result)
        labels = fitted(
            box.inset(0, 4 if result is Result.WIN else 2),
            Label(label, size * scale, ink, bold=True),
            Label(worth, 13 * scale, ink),
        )
        id = f"{result.replace('_', '-')}-{team}"
        return Tile(id, box, labels, action=Submit(Add(Deal(team, result))), id=id)

    for team, win, below in zip(names.teams, wins.halves(GAP), layout.courts.halves(GAP), strict=True):
        color = c.TEAM[team]
        won = names.collected(team) if standing.rules.collection is Collection.DOUBLE else names.won(team)
        yield tile(team, Result.WIN, win, won, 18, c.ON_TEAM)._replace(fill=c.TEAM_FILL[team], radius=20)
        if len(courts) > bool(direct):
            more, below = below.right(TOUCH, 6) if direct else (below, below)
            yield more_results(names, team, more)
        if direct:
            court = tile(team, direct, below, words.result_name(t, direct, standing.rules), 15, color)
            said = ", ".join((names.team(team), *(label.text for label in court.labels)))
            yield court._replace(edge=color, spoken=said)
