"""The two score cards."""

from __future__ import annotations

from collections.abc import Iterator

from ...scoring import Replay, Team, Unit
from ...wording import words
from ...wording.names import Names
from . import palette as c
from .tiles import Box, Label, Tile, fitted

_MOST_PIPS = 10


def score_cards(names: Names, played: Replay, area: Box, scale: float) -> Iterator[Tile]:
    for team, box in zip(names.teams, area.halves(8), strict=True):
        yield from _card(names, played, team, box, scale)


def _card(names: Names, played: Replay, team: Team, box: Box, scale: float) -> Iterator[Tile]:
    standing = played.standing
    t, rules, score, run = names.t, standing.rules, standing.score[team], standing.run[team]
    color, tall = c.TEAM[team], box.h > 150 * scale
    scale = max(scale, box.h / 190)
    yield Tile(f"card-{team}", box, fill=c.CARD, radius=20)

    title, rest = box.inset(6, box.h * 0.035).top(box.h * 0.21)
    name = fitted(title, Label(names.team(team), 16 * scale, color, bold=True), pad=0)
    yield Tile(f"team-{team}", title, name)

    if rules.target and rules.target > 2:
        track, rest = rest.bottom(4 + box.h * 0.03)
        track = track.inset(12)._replace(h=4)
        done = min(max(score / rules.target, 0), 1)
        yield Tile(f"track-{team}", track, fill=c.LINE, radius=2)
        yield Tile(f"way-{team}", track.around(t.rtl, 0, track.w * done, 4), fill=color, radius=2)

    if rules.values.run:
        strip, rest = rest.bottom(box.h * (0.23 if tall else 0.17))
        said = words.in_a_row(t, run)
        pips = " ".join("●" * min(run, rules.run_length) + "○" * (rules.run_length - run))
        if rules.run_length > _MOST_PIPS:
            pips = t("{n} of {length} in a row", n=run, length=rules.run_length)
        size = (
            min(17 * scale, strip.w / (rules.run_length * 1.2 + 0.5))
            if rules.run_length <= _MOST_PIPS
            else 12
        )
        labels = (
            Label(pips, size, color if run else c.EDGE),
            Label(said if run else " ", 13 * scale, c.MUTED),
        )
        yield Tile(f"run-{team}", strip, labels if tall else labels[:1], id=f"run-{team}", spoken=said)

    elif marks := words.series(played, team):
        strip, rest = rest.bottom(box.h * 0.2)
        said = ", ".join(t("won deal {n}", n=n) for n, mark in enumerate(marks, 1) if mark == words.WON)
        label = Label(" ".join(marks), min(20 * scale, strip.w / (len(marks) * 1.3)), color, bold=True)
        yield Tile(
            f"series-{team}", strip, (label,), id=f"series-{team}", spoken=said or t("no deal won yet")
        )

    caption, number = rest.bottom(box.h * 0.16)
    unit = words.unit_name(t, rules.unit, score)
    if rules.target and rules.unit is Unit.DEALS:
        unit = words.joined(unit, t("first to {n}", n=rules.target))
    elif rules.target:
        unit = t("of {target}", target=words.amount(t, rules.unit, rules.target))
    tallies = Label(words.joined(unit, *words.tallies(t, standing, team)), 13 * scale, c.MUTED)
    yield Tile(f"tallies-{team}", caption, fitted(caption.inset(0, -2), tallies, pad=0), id=f"tallies-{team}")

    digits = t.number(score)
    size = min(number.h / 0.95, number.w / (0.67 * len(digits)))
    spoken = f"{score} {words.unit_name(t, rules.unit, score)}, {names.team(team)}"
    # Digits use only the middle of their line, so the line may be taller than the room for them.
    line = number.around(0.5, 0.5, number.w, size * 1.25)
    yield Tile(
        f"score-{team}", line, (Label(digits, round(size), bold=True),), id=f"score-{team}", spoken=spoken
    )
