"""The whole table screen."""

from __future__ import annotations

from collections.abc import Iterator

from ...play.position import Position
from ...scoring import Standing
from ...wording import words
from ...wording.entry_words import deal_number
from ...wording.names import Names
from . import felt
from . import palette as c
from .actions import Go, Open, OpenSeat, TileAction
from .controls import result_buttons, undo_strip
from .counter import counting_felt, decided_buttons, trick_sentence
from .fit import ems
from .layout import GAP, TOUCH, Layout
from .scores import score_cards
from .tiles import Box, Label, Tile, fitted


class Planner:
    """Remembers its last plan, so that the picture saved with a change and the drawing after it cost one."""

    def __init__(self) -> None:
        self._made_from: tuple[Position, dict[str, object], Layout] | None = None
        self._tiles: list[Tile] = []

    def below_header(self, names: Names, position: Position, layout: Layout) -> list[Tile]:
        was = self._made_from
        if not (was and was[0] is position and was[1:] == (vars(names), layout)):
            self._tiles = _below_header(names, position, layout)
            self._made_from = position, vars(names), layout
        return self._tiles


def plan_table(
    names: Names,
    position: Position,
    layout: Layout,
    note: str = "",
    prompt: str = "",
    invite: bool = False,
    planner: Planner | None = None,
) -> list[Tile]:
    """`note` goes under the title, beside the name of the rules. `prompt`, about the time, takes the place of both."""
    return [
        *_header(names, position.standing, layout.header, layout.scale, note, prompt, invite),
        *(planner or Planner()).below_header(names, position, layout),
    ]


def _below_header(names: Names, position: Position, layout: Layout) -> list[Tile]:
    standing, extras, scale = position.standing, position.stored.extras, layout.scale
    why = words.dealer_reason(names.t, standing.dealer_reason)
    if extras.count_tricks:
        on_felt = [*counting_felt(names, position, layout)]
        buttons = decided_buttons(names, position, layout)
        # The reason for the dealer gives way once the deal is under way.
        why = trick_sentence(names, position) if extras.in_play.trick_winners or not standing.deals else why
    else:
        roles, buttons = felt.roles(names, standing), []
        on_felt = [
            *felt.seats(names, layout.felt, roles, scale, OpenSeat, lit=roles),
            *felt.trumps(names, layout.felt, extras.in_play.trumps, scale),
        ]
    return [
        *score_cards(names, position.played, layout.scores, scale),
        *felt.cloth(names, layout.felt, standing.rules.direction),
        *on_felt,
        *turn(names, standing, layout.turn, scale, why),
        *undo_strip(names, position, layout.strip, scale),
        *(buttons or result_buttons(names, standing, layout)),
    ]


def for_watcher(names: Names, tiles: list[Tile], layout: Layout) -> Iterator[Tile]:
    """The table with nothing on it that changes the match, and a watcher's own two buttons."""
    t = names.t
    for tile in tiles:
        if tile.key in ("sheet", "menu") or (tile.action is None and tile.key != "play-on"):
            yield tile
        elif tile.key.startswith("seat") or tile.key == "time-up" or tile.fill == c.ON_FELT:
            yield tile._replace(action=None)
    own: list[tuple[str, str, TileAction]] = [
        ("my-seat", t("My seat"), Open.MY_SEAT),
        ("board", t("Scoreboard"), Go.BOARD),
    ]
    for (key, label, action), box in zip(own, layout.wins.halves(GAP), strict=True):
        yield Tile(
            key,
            box,
            fitted(box, Label(label, 16 * layout.scale, bold=True)),
            edge=c.EDGE,
            action=action,
            id=key,
        )


def plan_still(names: Names, position: Position, layout: Layout, planner: Planner | None) -> list[Tile]:
    """For the start-up picture, which leaves out what changes with the time."""
    standing, tiles = position.standing, plan_table(names, position, layout, planner=planner)
    if not standing.finished:
        return tiles
    verdict = Label(
        names.won(standing.winner) if standing.winner else names.t("A tie"), 20 * layout.scale, bold=True
    )
    return [
        tile._replace(labels=fitted(tile.box, verdict)) if tile.key == "title" else tile
        for tile in tiles
        if tile.action is None or tile.key in ("undo", "sheet", "menu")
    ]


def _header(
    names: Names, standing: Standing, box: Box, scale: float, note: str, prompt: str, invite: bool
) -> Iterator[Tile]:
    t = names.t
    take = Box.left if t.rtl else Box.right
    menu, box = take(box, TOUCH)
    sheet, box = take(box, min(ems(t("Sheet")) * 16 * scale + 24, box.w / 3))
    if invite and not prompt:
        code, box = take(box, TOUCH)
        yield Tile(
            "invite", code, icon="invite", action=Open.INVITE, id="invite", spoken=t("Invite the table")
        )
    title = Label(t("Deal {n}", n=deal_number(standing)), 20 * scale, bold=True)
    subtitle = Label(words.joined(words.rules_name(t, standing.rules), note), 13 * scale, c.MUTED)
    if prompt:
        box = box.around(0, 0.5, box.w, max(TOUCH, box.h - 8))
        labels = fitted(
            box,
            Label(t("Time is up"), 16 * scale, c.ON_ACTION, bold=True),
            Label(prompt, 13 * scale, c.ON_ACTION),
        )
        yield Tile("time-up", box, labels, c.ACTION, action=Open.TIME, id="time-up", live=True)
    else:
        yield Tile("title", box.inset(4), fitted(box, title, subtitle, pad=4), align="start", id="title")
    label = fitted(sheet, Label(t("Sheet"), 16 * scale, bold=True))
    yield Tile("sheet", sheet, label, action=Go.SHEET, id="sheet", spoken=t("Score sheet"))
    yield Tile("menu", menu, icon="menu", action=Open.MENU, id="menu", spoken=t("Menu"))


def turn(names: Names, standing: Standing, box: Box, scale: float, why: str) -> Iterator[Tile]:
    """Who deals and who calls, with one sentence on why."""
    who, reason = box.top(box.h * 0.58)
    deals, calls = names.deals(standing.dealer), names.calls(standing.caller, standing.rules.trumps)
    size = min(20 * scale, who.h / 1.2, who.w / ems(f"{deals}  ·  {calls}"))
    labels = (Label(deals, size, bold=True, id="dealer"), Label(calls, size, bold=True, id="caller"))
    if size >= who.h / 2.3:
        yield Tile("turn", who, (labels[0], Label("·", size, c.MUTED), labels[1]), align="row")
    else:
        yield Tile(
            "turn",
            who,
            fitted(who.inset(0, -3), *(label._replace(size=14 * scale) for label in labels), pad=0),
        )
    yield Tile("why", reason, fitted(reason, Label(why, 14 * scale, c.MUTED), pad=0), id="why")
