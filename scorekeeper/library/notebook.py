"""What used to be kept on paper: old results, opening balances, and all results as one spreadsheet."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from itertools import count

from ..model import balances, house_rules
from ..model.balances import Balance, pairs_of
from ..model.dates import Order
from ..model.days import moved_to
from ..model.invariants import check_seating
from ..model.problems import BadInput, NotSaved, Refused
from ..model.roster import Person, Roster
from ..model.stamps import later_than, now
from ..model.stored import Extras, StoredMatch
from ..model.values import id_from, name_key, shown
from ..play import starting
from ..scoring import CLASSIC, PRESETS, ByTeam, FinalScore, Match, Rules, Seat, Seating, Team
from ..storage.format.spreadsheet import Row, Side, WhichOrder, is_spreadsheet, read_rows, write_rows
from .archive import Summary
from .library import Library
from .pacing import Pacer, Progress
from .players import forget_unused, former_names

__all__ = ["Row", "WhichOrder", "is_spreadsheet"]
"""Passed on for the screens, which do not import storage."""


async def add_old_result(
    library: Library, rules: Rules, seating: Seating, score: ByTeam, day: date
) -> StoredMatch:
    stored = starting.typed(rules, seating, score, library.roster, moved_to(now(), day))
    await library.add(stored := replace(stored, extras=Extras(day=day)))
    return stored


def set_balance(library: Library, seating: Seating, won: ByTeam) -> None:
    """In place of any between these two pairs. At 0–0 there is none."""
    home, roster = library.home, library.roster
    if len(check_seating(roster.seating(seating)).players) < 4:
        raise Refused("an opening balance needs four players")
    was = balances.latest(home.balances, roster).get(frozenset(pairs_of(seating, roster)))
    new = Balance(seating, won, later_than(was.changed if was else None))
    kept = balances.joined(home.balances, [new])
    library.keep_home(replace(home, balances=kept, players=roster.seated(seating.players)))


def strangers_in(library: Library, seating: Seating) -> list[str]:
    """The ids of those who are not known yet."""
    return [player.id for player in seating.players if not library.roster.person(player.id)]


async def take_back(library: Library, matches: Collection[str], strangers: Collection[str]) -> None:
    """Removes what was just added, and the players who came with it."""
    await library.discard(matches)
    await forget_unused(library, strangers)


async def export_results(library: Library, progress: Progress | None = None) -> tuple[bytes, int]:
    """The finished matches, the oldest first, and how many they are."""
    rows = await _rows_here(library, progress)
    return write_rows(reversed(rows)), len(rows)


@dataclass(frozen=True, slots=True)
class Preview:
    """What an import would do."""

    found: int
    new: tuple[Row, ...]
    """With each name as the app spells it."""
    new_players: tuple[str, ...]

    @property
    def already_there(self) -> int:
        return self.found - len(self.new)


async def preview(
    library: Library, data: bytes, order: Order | None = None, progress: Progress | None = None
) -> Preview:
    """Changes nothing. Raises BadInput, or WhichOrder if it has to be told the order of day and month."""
    await Pacer(progress).begin()
    latest = now().date() + timedelta(1)  # somewhere it is tomorrow already
    rows = read_rows(data, order, lambda game: _game_name(library, rules_named(library, game)), latest)
    here, new = Counter(map(_identity, await _rows_here(library, progress))), list[Row]()
    roster, strangers = library.roster, dict[str, str]()

    def spelt(name: str) -> str:
        known = roster.find(name)
        return known.name if known else name and strangers.setdefault(name_key(name), name)

    former = former_names(library)
    for row in (_under_todays_names(row, former) for row in rows):
        here[same := _identity(row)] -= 1
        if here[same] < 0:
            ours, theirs = (Side((spelt(one), spelt(other)), team) for (one, other), team in row.teams)
            new.append(replace(row, teams=(ours, theirs)))
    return Preview(len(rows), tuple(new), tuple(strangers.values()))


def _under_todays_names(row: Row, former: dict[str, str]) -> Row:
    """A spreadsheet goes on calling people what it did before they were renamed or merged here."""
    ours, theirs = (
        Side((former.get(name_key(one), one), former.get(name_key(other), other)), team)
        for (one, other), team in row.teams
    )
    keys = [name_key(name) for name in (*ours.players, *theirs.players) if name]
    return replace(row, teams=(ours, theirs)) if len(set(keys)) == len(keys) else row


async def import_results(
    library: Library, data: bytes, order: Order | None = None, progress: Progress | None = None
) -> tuple[Preview, list[str]]:
    """Adds the surplus over what is here, and gives its ids. If the storage fills up, a second try adds the rest."""
    async with library.importing:
        plan = await preview(library, data, order, progress)
        return plan, await _add(library, plan, Pacer(progress))


async def _add(library: Library, plan: Preview, pacer: Pacer) -> list[str]:
    taken, added, that_day = set(await library.ids()), list[str](), Counter[date | None]()
    roster = Roster((*library.home.players, *_people(plan.new_players, library.roster)))
    library.keep_home(replace(library.home, players=roster.people))
    try:
        for row in plan.new:
            # From its content, so that two phones that read one spreadsheet hold the same matches.
            ids = (id_from(f"{row.day} {row.teams} {row.scores} {row.game} {row.note} {n}") for n in count())
            taken.add(id := next(id for id in ids if id not in taken))
            that_day[row.day] += 1
            await library.put(_stored(id, row, rules_named(library, row.game), roster, that_day[row.day]))
            added.append(id)
            await pacer.rest(len(added) / len(plan.new))
    finally:
        with suppress(NotSaved):
            unsaved = library.home.unsaved
            library.keep_home(replace(library.home, unsaved=replace(unsaved, ids=(*unsaved.ids, *added))))
    await library.archive.cache_imported()
    return added


def seating_of(row: Row, roster: Roster) -> Seating:
    """Team A sits south and north."""
    ((south, north), ours), ((west, east), theirs) = row.teams
    players = (roster.player(name) if name else None for name in (north, east, south, west))
    return Seating(ns_name=ours, ew_name=theirs).filled(players)


def _people(names: Iterable[str], roster: Roster) -> list[Person]:
    return [Person(roster.player(name).id, name) for name in names]


def _stored(id: str, row: Row, rules: Rules, roster: Roster, nth: int) -> StoredMatch:
    """It is timed only to keep a day's rows in order."""
    began = datetime.combine(row.day, time(12)).astimezone() + timedelta(seconds=nth) if row.day else None
    result = FinalScore(*row.scores, id=id_from(id))
    return StoredMatch(
        id=id,
        match=Match(first_dealer=Seat.SOUTH, rules=rules, seating=seating_of(row, roster), entries=(result,)),
        started=began,
        extras=Extras(note=row.note, day=row.day),
        revisions=(id,),
    )


def rules_named(library: Library, game: str) -> Rules:
    saved = library.home.house_rules
    presets = {name_key(_preset_name(key)): rules for key, rules in PRESETS.items()}
    plain = name_key(game.replace("_", " ").replace("-", " "))
    if rules := house_rules.find(saved, game) or presets.get(plain) if game else CLASSIC:
        return rules
    known = ", ".join([*map(_preset_name, PRESETS), *(rules.name for rules in saved[:10])])
    raise BadInput("{value} is not one of {known}", value=shown(game), known=known)


def _preset_name(preset: str) -> str:
    return {"double_sir": "Double Sir", "dehla_pakad": "Dehla Pakad"}.get(
        preset, preset.replace("_", " ").capitalize()
    )


def _game_name(library: Library, rules: Rules) -> str:
    """One that `rules_named` knows."""
    return (
        rules.name if house_rules.find(library.home.house_rules, rules.name) else _preset_name(rules.preset)
    )


async def _rows_here(library: Library, progress: Progress | None) -> list[Row]:
    await library.count(progress)
    pacer, rows = Pacer(), []
    for past in library.archive.counted():
        if past.standing.finished and not past.standing.empty:
            rows.append(_row(library, past))
        await pacer.rest(0)
    return rows


def _row(library: Library, past: Summary) -> Row:
    seating, score = library.roster.seating(past.standing.seating), past.standing.score
    a, b, c, d = (player.name if (player := seating[seat]) else "" for team in Team for seat in team.seats)
    game = _game_name(library, past.standing.rules)
    teams = Side((a, b), seating.ns_name), Side((c, d), seating.ew_name)
    return Row(past.day, teams, (score.ns, score.ew), game, past.note)


def _identity(row: Row) -> object:
    """The day, the pairs and the score, either way round."""
    pairs = (side.key for side in row.teams)
    return row.day, *sorted(zip(pairs, row.scores, strict=True))
