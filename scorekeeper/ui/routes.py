"""From an address to its screen, and from a tile's action to what it does.

Each screen and panel is handed what it needs here, and is imported here when it is first shown, which
keeps the start quick on a phone. No other module imports lazily.
"""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, assert_never

import flet as ft

from ..model.problems import Problem
from .addresses import Place, gathering_path, match_path
from .app import App
from .kit.frames import screen
from .kit.live import TABLE
from .kit.navigation import Panel
from .kit.widgets import named, text
from .open_match import OpenMatch
from .plan.actions import Go, Open, OpenResults, OpenSeat, Submit, TileAction

if TYPE_CHECKING:
    from ..library.gatherings import LiveGathering
    from ..library.links import Link
    from ..model.view import View
    from ..wording.translator import Translator


def current_screen(app: App) -> ft.Control:
    ui, t = app.ui, app.ui.t
    if app.match:
        return _match_screen(app, app.match)
    if not app.viewer.is_host:
        gone = t("This match is no longer here. Ask the host for a new link.")
        coming = t("Waiting for the host to start a match.")
        waiting = named("waiting", text(gone if app.viewer.actor.match else coming), live_region=True)
        return screen(ui, t("Court Piece"), waiting, leading=ft.Container(width=8))
    return _hosts_screen(app)


def load_first_screen(playing: bool) -> None:
    """Imports it ahead of time."""
    if playing:
        from .screens.table import screen as table  # noqa: F401
    else:
        from .screens.door import screen as door  # noqa: F401


def _match_screen(app: App, match: OpenMatch) -> ft.Control:
    ui, place, act = app.ui, app.address.place, partial(perform, app)
    if place is Place.SHEET:
        from .screens.sheet.screen import Sheet

        return Sheet(ui, match, act)
    if place is Place.MATCH_RULES:
        from .screens.rules.book import MatchRules

        return MatchRules(ui, match.standing.rules, match_path(match.id))
    if place is Place.MATCH_WHO_DEALS:
        from .screens.rules.who_deals import WhoDealsHere

        return WhoDealsHere(ui, match)
    if place is Place.BOARD:
        from .screens.table.scoreboard import Scoreboard

        return Scoreboard(ui, match, act)
    if place is Place.MORE_PLAYERS and match.is_host and not app.library.gathering_of(match.id):
        from .screens.gathering.setup import NewEvening

        return NewEvening(ui, app.library, match)
    if place is Place.SUMMARY or match.standing.finished or not match.at_table:
        from .screens.result.screen import ResultScreen

        if match.is_host and (gathering := app.library.gathering_of(match.id)):
            from .screens.gathering.parts import WithGathering

            return WithGathering(ui, app.library, gathering, partial(_gathered_result, app, match))
        return ResultScreen(ui, match, app.library, act)
    from .screens.table.screen import Table

    return Table(ui, match, act, app.library.durable)


def _gathered_result(app: App, match: OpenMatch, live: LiveGathering | None) -> ft.Control:
    from .screens.gathering.tables import next_up
    from .screens.result.screen import ResultScreen

    following = next_up(app.ui, live, match.id) if live and not live.gathering.is_tournament else None
    return ResultScreen(app.ui, match, app.library, partial(perform, app), following)


def _gathering_screen(app: App, live: LiveGathering) -> ft.Control:
    if live.gathering.is_tournament:
        from .screens.gathering.tournament.screen import TournamentScreen

        return TournamentScreen(app.ui, live)
    from .screens.gathering.evening import EveningScreen

    return EveningScreen(app.ui, live)


def _gathering_summary(t: Translator, live: LiveGathering) -> tuple[str, str, str]:
    if live.gathering.is_tournament:
        from ..wording.tournament.fixtures import summary

        return summary(t, live)
    from .screens.gathering.history import evening_summary

    return evening_summary(t, live)


def _hosts_screen(app: App) -> ft.Control:
    """With no match open."""
    ui, t, library, address = app.ui, app.ui.t, app.library, app.address
    match address.place:
        case Place.HOME | Place.DOOR:
            from .screens.door.screen import Door

            return Door(ui, library)
        case Place.NEW:
            from .screens.door.new_match import NewMatch

            return NewMatch(ui, library)
        case Place.WHO_DEALS:
            from .screens.rules.who_deals import WhoDeals

            return WhoDeals(ui, library.home.last.rules, *library.home.earlier)
        case Place.RULES:
            from .screens.door.new_match import adopt_rules, picked_rules
            from .screens.rules.book import RuleBook

            agreed = picked_rules(ui) or library.home.last.rules
            return RuleBook(ui, library, agreed, partial(adopt_rules, ui, library))
        case Place.HISTORY:
            from .screens.gathering.history import PastGatherings
            from .screens.past.history import History

            gathered = PastGatherings(ui, library, _gathering_summary)
            return History(ui, library, app.viewer.names, gathered, *address.players)
        case Place.NEW_EVENING:
            from .screens.gathering.setup import NewEvening

            return NewEvening(ui, library)
        case Place.NEW_TOURNAMENT:
            from .screens.gathering.tournament.setup import NewTournament

            return NewTournament(ui, library)
        case Place.GATHERING:
            from .screens.gathering.parts import GatheringScreen

            return GatheringScreen(ui, library, address.gathering, partial(_gathering_screen, app))
        case Place.RECORDS:
            from .screens.past.records import Records

            return Records(ui, library)
        case Place.PLAYER:
            from .screens.past.player import PlayerPage

            return PlayerPage(ui, library, address.players)
        case Place.OLD_RESULT:
            from .screens.notebook.old_result import OldResult

            return OldResult(ui, library)
        case Place.BALANCE:
            from .screens.notebook.balance import OpeningBalance

            return OpeningBalance(ui, library)
        case Place.SPREADSHEET:
            from .screens.notebook.spreadsheet import Spreadsheet

            return Spreadsheet(ui, library)
        case Place.BACKUP:
            from .screens.past.backup import Backup

            return Backup(ui, library)
        case Place.LINK:
            from .screens.link.paste import PasteLink

            return PasteLink(ui, address.code, partial(take_link, app))
        case (
            Place.MATCH
            | Place.SHEET
            | Place.MATCH_RULES
            | Place.SUMMARY
            | Place.BOARD
            | Place.MORE_PLAYERS
            | Place.MATCH_WHO_DEALS
        ):
            return screen(ui, t("Match not found"), text(t.problem(app.trouble or _no_match())))
    assert_never(address.place)


def _no_match() -> Problem:
    return Problem("There is no such match on this device.")


async def enter(app: App, way: str | None, language: str | None) -> None:
    """Does what was tapped on the plain door. `way` is the identifier of the live door's button."""
    from .screens.door.screen import take_way
    from .screens.door.settings import choose

    if language:
        await choose(app.ui, "language", language)
    if way and app.at_door:
        await take_way(app.ui, app.library, way)


async def take_link(app: App, link: Link) -> None:
    """Each kind of link has a handler here, and a button in assets/shell/link.js."""
    match link.kind:
        case "fixture":
            from .screens.gathering.tournament.sending import open_fixture

            await open_fixture(app.ui, app.library, link)
        case "result" | "finished" if link.kind == "result" or await _is_a_result(app, link):
            from .screens.gathering.tournament.sending import receive

            await receive(app.ui, app.library, link)
        case "match" | "finished":
            from .screens.link.match import carry_on

            await carry_on(app.ui, app.library, link)
            if app.match:
                app.match.carry_on()  # however old the link, they have just said so
        case "rules":
            from .screens.door.new_match import adopt_rules
            from .screens.rules.share import play_by

            await play_by(app.ui, app.library, link, partial(adopt_rules, app.ui, app.library))
        case _:
            from ..library.links import too_new

            raise too_new()


async def _is_a_result(app: App, link: Link) -> bool:
    """A table may send its match with Share, as it would any other."""
    from ..library.links import ticket_of

    ticket = ticket_of(link)
    if not (ticket and ticket.sent):
        return False
    from ..library.fixture_links import tournament_of

    return await tournament_of(app.library, link) is not None


async def live_view(app: App, key: str) -> View | None:
    """What is live under `key` now. It is asked for after each drawing, and None leaves the last one standing."""
    library = app.library
    if key == TABLE and (live := await library.live(library.home.running or "")):
        from ..wording.views import match_view, told_names

        return match_view(told_names(app.ui.t, live.standing, library.roster), live.position, why=True)
    if key != TABLE:
        from ..wording.tournament.exports import followed

        return await followed(app.ui.t, library, key)
    return None


def welcome_back(app: App, match: OpenMatch) -> Panel:
    from .screens.table.welcome_back import WelcomeBack

    return partial(WelcomeBack, app.ui, match, app.library)


async def perform(app: App, action: TileAction) -> None:
    ui, nav, library, match = app.ui, app.ui.nav, app.library, app.match
    if match is None:
        raise _no_match()
    match action:
        case Submit(command):
            match.submit(command)
        case Go.SHEET:
            await nav.go(match_path(match.id, Place.SHEET))
        case Go.BOARD:
            await nav.go(match_path(match.id, Place.BOARD))
        case Go.BACK:
            await nav.back(match_path(match.id))
        case Go.OUT if not (library.gathering_of(match.id) and app.address.next_to_door):
            await nav.back()
        case Go.OUT | Go.GATHERING:
            gathering = library.gathering_of(match.id)
            await (nav.go_back_to(gathering_path(gathering)) if gathering else nav.back())
        case Go.NEXT_MATCH:
            from .screens.gathering.tables import play_next

            if live := library.gatherings.get(library.gathering_of(match.id) or ""):
                await play_next(ui, live, match.id)
        case Go.NEW:
            await nav.go("/new")
        case Go.REMATCH:
            from .screens.result.panels import rematch

            await rematch(ui, match, library)
        case Go.RESUME:
            from .screens.result.screen import resume

            await resume(ui, match, library)
        case Open.MENU:
            from .screens.table.menu import Menu

            nav.open_panel(partial(Menu, ui, match, partial(perform, app)))
        case Open.SHARE:
            from .screens.result.share import Share

            nav.open_panel(partial(Share, ui, match, library))
        case Open.SEND_RESULT:
            from .screens.gathering.tournament.sending import send_result

            await send_result(ui, match, library)
        case Open.PARTNERS:
            from .screens.result.panels import SwapPartners

            nav.open_panel(partial(SwapPartners, ui, match, library))
        case Open.NEW_TARGET:
            from .screens.result.panels import NewTarget

            nav.open_panel(partial(NewTarget, ui, match))
        case Open.INVITE:
            from .screens.table.invite import invite

            if match.visit and match.is_host:
                invite(ui, match.id, match.visit)
        case Open.MY_SEAT:
            from .screens.table.invite import PickSeat

            nav.open_panel(partial(PickSeat, ui, match))
        case Open.TIME:
            from .screens.table.time_panel import TimePanel

            nav.open_panel(partial(TimePanel, ui, match))
        case Open.TRUMPS:
            from .screens.table.deal_panels import PickTrumps

            nav.open_panel(partial(PickTrumps, ui, match))
        case Open.RULES:
            from .screens.rules.panels import ChangeRules

            nav.open_panel(partial(ChangeRules, ui, match, library))
        case OpenSeat(seat):
            from .screens.table.seat_panel import SeatPanel

            nav.open_panel(partial(SeatPanel, ui, match, library, seat))
        case OpenResults(team):
            from .screens.table.deal_panels import MoreResults

            nav.open_panel(partial(MoreResults, ui, match, team))
        case _:
            assert_never(action)
