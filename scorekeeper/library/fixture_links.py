"""A fixture as a link for the table's own phone, and the result that comes back as another."""

from __future__ import annotations

from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from ..gatherings import happenings as h
from ..gatherings.tournament.facts import Tie
from ..gatherings.tournament.fixtures import Fixture
from ..gatherings.tournament.record import read_tie
from ..model.roster import Roster
from ..model.stamps import new_id, now
from ..model.stored import Action, StoredMatch, Ticket, way_back
from ..model.values import id_from
from ..play import starting
from ..play.live import LiveMatch
from ..play.position import Position
from ..scoring import Seat, Standing, replay
from ..storage.format.link import Link, damaged
from ..storage.format.match_link import match_body, read_match
from .backup import meet_players
from .gatherings import LiveGathering, open_gathering
from .library import Library
from .links import match_link, ticket_of
from .tournaments import Change, Desk


class Verdict(Enum):
    NEW = auto()
    ALREADY_IN = auto()
    DIFFERS = auto()
    """From a result or a walkover that is in, or from a match under way on this phone."""
    SET_ASIDE = auto()
    NOT_IN_DRAW = auto()
    UNFINISHED = auto()
    LEVEL = auto()


class Arrival(NamedTuple):
    stored: StoredMatch
    standing: Standing
    fixture: Fixture | None
    verdict: Verdict
    other_rules: bool = False


def fixture_link(desk: Desk, tie: Tie, title: str) -> Link:
    """The same match and the same first dealer however often it is sent, until the fixture is played again."""
    again = desk.seen.log.count(h.SetAside(str(tie)))
    id, stored = id_from(f"{desk.live.id} {tie} {again}"), desk.new_match(tie, title)
    ticket = Ticket(desk.live.id, str(tie), title, tie.knockout, sent=True)
    match = replace(stored.match, first_dealer=tuple(Seat)[int(id, 16) % len(Seat)])
    return match_body(
        "fixture", replace(stored, id=id, match=match, extras=replace(stored.extras, ticket=ticket))
    )


async def take_fixture(library: Library, link: Link) -> LiveMatch:
    """Starts its match, and the agreed time with it. Opened again, it leads to that match as it stands.

    Until anything is done in it, it starts afresh if the names or the rules have changed meanwhile.
    """
    sent, ticket = _read(link)
    live = await library.live(sent.id)
    if live and (live.stored.undo or live.stored.redo or live.stored.match.entries):
        return _resumed(library, live)
    await meet_players(library, (), [sent], library.home.house_rules)
    stored = starting.new_stored(sent.match, _minutes(sent), False, library.roster)
    if live and (live.stored.match, _minutes(live.stored)) == (stored.match, _minutes(stored)):
        return _resumed(library, live)
    return await library.begin(replace(stored, id=sent.id, extras=replace(stored.extras, ticket=ticket)))


def _resumed(library: Library, live: LiveMatch) -> LiveMatch:
    if not live.standing.finished:
        library.resume(live.id)
    return live


def _minutes(stored: StoredMatch) -> int | None:
    return stored.extras.clock.minutes if stored.extras.clock else None


def result_link(position: Position, roster: Roster) -> Link:
    return match_link(position, roster)._replace(kind="result")


def title_of(link: Link) -> str:
    return _read(link)[1].title


async def tournament_of(library: Library, link: Link) -> LiveGathering | None:
    """The tournament that the link's match was played for, if it is run from this device."""
    ticket = ticket_of(link)
    live = await open_gathering(library, ticket.gathering) if ticket else None
    return live if live and live.gathering.is_tournament else None


def arrival(desk: Desk, link: Link) -> Arrival:
    stored, ticket = _read(link)
    played, tie = replay(stored.match), read_tie(ticket.fixture)
    standing, fixture = played.standing, desk.board.find(tie) if tie else None
    if not (tie and fixture):
        return Arrival(stored, standing, None, Verdict.NOT_IN_DRAW)
    known = fixture.score
    if not standing.finished or standing.empty:
        verdict = Verdict.UNFINISHED
    elif tie.knockout and not standing.winner:
        verdict = Verdict.LEVEL
    elif known and known.finished and not known.absent and known.score == standing.score:
        verdict = Verdict.ALREADY_IN
    elif known:
        verdict = Verdict.DIFFERS
    else:
        verdict = (
            Verdict.SET_ASIDE
            if stored.id in desk.seen.matches and h.SetAside(str(tie)) in desk.seen.log
            else Verdict.NEW
        )
    other_rules = starting.agreed_rules(Position(stored, played)) != desk.record.rules_for(tie)[0]
    return Arrival(stored, standing, fixture, verdict, other_rules)


async def accepting(desk: Desk, came: Arrival) -> Change:
    """It takes the place of a typed result, or of its own earlier version. No other match is written over."""
    assert came.fixture and came.fixture.tie
    tie, library, sent = came.fixture.tie, desk.library, came.stored
    await meet_players(library, (), [sent], library.home.house_rules)
    own = desk.match_of(tie)
    came_by_link = own and (
        own.stored.id == sent.id or any(one.action is Action.MERGE for one in own.stored.undo)
    )
    if own and (came_by_link or not own.standing.deals):
        old = own.stored
        new = replace(old, match=sent.match, changed=now(), revisions=(*old.revisions, new_id()))
        return desk.with_match(tie, replace(new, undo=(*old.undo, way_back(old, new, Action.MERGE)), redo=()))
    if here := await library.read(sent.id):
        sent = here if sent.revision == here.revision else replace(sent, id=new_id(12))
    ticket = sent.extras.ticket and replace(sent.extras.ticket, sent=False)
    return desk.with_match(tie, replace(sent, extras=replace(sent.extras, ticket=ticket)))


def _read(link: Link) -> tuple[StoredMatch, Ticket]:
    stored = read_match(link)[0]
    if not stored.extras.ticket:
        raise damaged()
    return stored, stored.extras.ticket
