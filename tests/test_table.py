from dataclasses import replace
from datetime import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scorekeeper.scoring import CLASSIC, PRESETS, ByTeam, Deal, End, Player, Redeal, SetDealer, SetRules, Suit
from scorekeeper.storage.record import Record
from scorekeeper.storage.record_format import read_record, write_record
from scorekeeper.table import commands, stamps
from scorekeeper.table.commands import Refused
from scorekeeper.table.live import Request, Table, Travel

from . import strategies
from .helpers import EAST, EW, FRIENDS, NORTH, NS, SOUTH, WEST, do, first_seven, seating, unsaved_table, won

POINTS = PRESETS["points"]


def dealers(table):
    return [step.before.dealer for step in table.played.steps if isinstance(step.entry, Deal)]


def test_a_correction_can_keep_the_dealers_as_played():
    table = unsaved_table(POINTS, won(NS), won(NS), won(EW))
    do(table, commands.correct(table.record.match.entries[0], won(EW), keep=True))
    assert dealers(table) == [EAST, EAST, EAST]
    assert table.standing.score == ByTeam(1, 4)


def test_a_correction_can_work_the_dealers_out_again():
    table = unsaved_table(POINTS, won(NS), won(NS), won(EW))
    do(table, commands.correct(table.record.match.entries[0], won(EW), keep=False))
    assert dealers(table) == [EAST, NORTH, WEST]
    assert table.standing.score == ByTeam(2, 4)


def test_correcting_back_leaves_no_kept_dealer_behind():
    table = unsaved_table(POINTS, won(NS), won(NS))
    before = table.record.match
    for deal in (won(EW), won(NS)):
        do(table, commands.correct(table.record.match.entries[0], deal))
    assert table.record.match == before


def test_a_dealer_set_by_hand_survives_working_out_again():
    table = unsaved_table(POINTS, won(NS), commands.add(SetDealer(SOUTH)), won(NS))
    do(table, commands.delete(table.record.match.entries[0], keep=False))
    assert dealers(table) == [SOUTH]


def test_a_correction_that_finishes_the_match_earlier_keeps_the_later_deals():
    table = unsaved_table(PRESETS["best_of_three"], won(NS), won(EW), won(EW))
    do(table, commands.correct(table.record.match.entries[1], won(NS)))
    assert (table.standing.winner, table.standing.uncounted) == (NS, 1)


def test_a_deal_keeps_its_trumps_and_a_redeal_drops_them():
    hearts = commands.mark_trumps(Suit.HEARTS)
    table = unsaved_table(CLASSIC, hearts, won(NS), hearts, commands.add(Redeal()), won(NS))
    assert [e.trumps for e in table.record.match.entries if isinstance(e, Deal)] == [Suit.HEARTS, None]


def test_a_finished_match_takes_no_deal():
    with pytest.raises(Refused, match="finished"):
        unsaved_table(CLASSIC, commands.add(End()), won(NS))


@pytest.mark.parametrize(
    ("changes", "target"),
    [
        ([won(NS), commands.add(End())], None),
        ([first_seven(NS)] * 4, None),
        ([first_seven(NS)] * 4, 20),
        ([first_seven(NS), commands.add(SetRules(replace(POINTS, target=2)))], 20),
    ],
)
def test_keep_playing_opens_the_match_again_with_the_same_score(changes, target):
    table = unsaved_table(POINTS, *changes)
    before = table.standing
    do(table, commands.play_on(target))
    assert before.finished and not table.standing.finished
    assert (table.standing.score, table.standing.dealer) == (before.score, before.dealer)


def test_renaming_follows_the_player_through_a_swap():
    table = unsaved_table(CLASSIC, won(NS), commands.reseat(FRIENDS.swap(NORTH, EAST)), seated=FRIENDS)
    aasha = Player(FRIENDS.north.id, "Aasha")
    do(table, commands.rename(EAST, aasha))
    assert table.record.match.seating.north == table.standing.seating.east == aasha


def test_naming_an_empty_seat_counts_from_the_start():
    table = unsaved_table(CLASSIC, won(NS), commands.rename(NORTH, FRIENDS.north))
    assert table.record.match.seating == seating("Asha")


@pytest.mark.parametrize("seated", [FRIENDS, seating(None, "Meera")])
def test_nobody_gets_two_seats(seated):
    with pytest.raises(Refused, match="Meera already has a seat"):
        unsaved_table(CLASSIC, commands.rename(NORTH, FRIENDS.east), seated=seated)


def test_a_tap_on_a_stale_screen_is_refused():
    table = unsaved_table(CLASSIC, won(NS))
    seen = table.record.revision
    do(table, won(EW))
    for command in (commands.record_deal(NS), Travel.UNDO):
        with pytest.raises(Refused):
            table.submit(Request(table.id, seen, command))
    assert table.standing.deals == 2


def test_a_correction_from_a_stale_sheet_changes_its_own_entry_or_none():
    table = unsaved_table(CLASSIC, won(NS), won(NS), won(NS))
    seen, (first, second, third) = table.record.revision, table.record.match.entries
    do(table, commands.delete(first))
    table.submit(Request(table.id, seen, commands.correct(second, won(EW), keep=False)))
    assert table.record.match.entries == (replace(second, winner=EW), third)
    for stale in (commands.delete(first), commands.correct(second, first_seven(NS))):
        with pytest.raises(Refused, match="just been changed"):
            table.submit(Request(table.id, seen, stale))


def test_history_that_does_not_fit_an_edited_file_is_refused():
    record = unsaved_table(CLASSIC, won(NS)).record
    table = Table(commands.with_match(record, entries=()), save=lambda *_: None)
    with pytest.raises(Refused, match="edited outside"):
        do(table, Travel.UNDO)


@given(strategies.matches(), st.data())
def test_undo_and_redo_reach_through_every_change_and_a_restart(match, data):
    def reopened(record):
        return Table(read_record(write_record(record)), save=lambda *_: None)

    table = reopened(Record(id="m", match=match))
    states = [(table.record.match, table.record.extras)]
    for _ in range(6):
        new, keep = data.draw(strategies.entries(match.rules.unit)), data.draw(st.booleans())
        options = (
            [commands.play_on()]
            if table.standing.finished
            else [commands.add(new), commands.mark_trumps(Suit.CLUBS)]
        )
        if table.record.match.entries:
            old = data.draw(st.sampled_from(table.record.match.entries))
            options += [
                commands.correct(old, new, keep),
                commands.delete(old, keep),
                commands.insert(new, old, keep),
            ]
        do(table, data.draw(st.sampled_from(options)))
        if len(table.record.undo) == len(states):
            states.append((table.record.match, table.record.extras))

    for way, expected in ((Travel.UNDO, states[-2::-1]), (Travel.REDO, states[1:])):
        for state in expected:
            table = do(reopened(table.record), way)
            assert (table.record.match, table.record.extras) == state


@pytest.mark.parametrize("keep", [True, False])
def test_a_kept_dealer_goes_with_its_deal(keep):
    table = unsaved_table(CLASSIC, won(NS), won(NS))
    do(table, commands.correct(table.record.match.entries[0], won(EW)))
    do(table, commands.delete(table.record.match.entries[-1], keep))
    assert (len(table.record.match.entries), table.standing.dealer) == (1, NORTH)


def test_a_clock_reset_to_1970_still_writes_a_readable_match(monkeypatch):
    class Reset(datetime):
        now = staticmethod(lambda zone: datetime(1970, 1, 1, tzinfo=zone))

    monkeypatch.setattr(stamps, "datetime", Reset)
    record = unsaved_table(CLASSIC, won(NS)).record
    assert read_record(write_record(record)) == record
