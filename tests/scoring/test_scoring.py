import json
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scorekeeper.cli.report import standings
from scorekeeper.scoring import (
    CLASSIC,
    PRESETS,
    Adjust,
    ByTeam,
    Deal,
    DealerReason,
    Direction,
    Result,
    Rotation,
    Seat,
    SetDealer,
    SetRules,
    count_tricks,
    replay,
    score_deal,
)
from scorekeeper.storage.format.match_file import MatchFile
from tests import strategies
from tests.helpers import DATA, EAST, EW, NORTH, NS, SOUTH, WEST, file_of, first_seven, play, won

CASES = [
    case for file in ("cases.json", "sister-cases.json") for case in json.loads((DATA / file).read_text())
]


@pytest.mark.parametrize("case", CASES, ids=[case["name"] for case in CASES])
def test_worked_case(case):
    (standing,) = json.loads(standings(MatchFile(file_of(case["match"])), as_json=True))
    assert {key: standing[key] for key in case["expect"]} == case["expect"]


def test_seventh_deal_that_is_also_first_seven_is_one_court():
    assert play(CLASSIC, *[won(NS)] * 6, first_seven(NS)).score[NS] == 1


@pytest.mark.parametrize(
    ("preset", "winner", "result", "run", "counts_as", "reason"),
    [
        ("classic", NS, Result.WIN, 0, Result.WIN, DealerReason.CALLERS_WON),
        ("classic", NS, Result.WIN, 6, Result.RUN, DealerReason.CALLERS_COURT),
        ("classic", EW, Result.REVOKE, 0, Result.REVOKE, DealerReason.DEALERS_WON),
        ("hokm", NS, Result.ALL_THIRTEEN, 0, Result.FIRST_SEVEN, DealerReason.WINNERS_STAY),
        ("one_deal", NS, Result.ALL_THIRTEEN, 6, Result.WIN, DealerReason.CALLERS_WON),
    ],
)
def test_a_deal_carries_its_reasons(preset, winner, result, run, counts_as, reason):
    outcome = score_deal(PRESETS[preset], EAST, winner, result, run)
    assert (outcome.counts_as, outcome.dealer_reason) == (counts_as, reason)


def test_level_at_the_target_plays_on():
    assert not play(PRESETS["points"], Adjust(10, 10)).finished
    assert play(PRESETS["points"], Adjust(10, 10), won(NS)).winner is NS


def test_lowering_the_target_can_finish_the_match():
    assert play(PRESETS["points"], won(NS), SetRules(replace(PRESETS["points"], target=1))).winner is NS


def test_new_rules_may_not_change_the_unit():
    with pytest.raises(ValueError, match="unit"):
        play(CLASSIC, SetRules(PRESETS["points"]))


def test_a_run_is_never_recorded():
    with pytest.raises(ValueError, match="record a win"):
        Deal(NS, Result.RUN)


def test_a_trick_that_collects_nothing_can_be_the_first_of_two():
    rules = replace(PRESETS["double_sir"], no_pickup_after=frozenset({2}))
    assert count_tricks(rules, [EAST]).would_collect is None
    assert count_tricks(rules, [EAST, EAST]).would_collect is EAST
    assert count_tricks(rules, [EAST, EAST, EAST]).taken == ByTeam(0, 3)
    assert count_tricks(rules, [EAST, EAST, EAST], held={3}).pile == 3


@given(strategies.rules, st.lists(strategies.seats, min_size=13, max_size=13), strategies.trick_numbers)
def test_thirteen_tricks_are_all_taken_and_decide_the_deal(rules, winners, held):
    count = count_tricks(replace(rules, failed_bavney="stands"), winners, held)
    assert (count.taken.ns + count.taken.ew, count.pile, count.winner) == (13, 0, count.taken.leader)


@given(strategies.matches())
def test_after_a_deal_the_losers_deal_next_except_under_every_deal(match):
    for step in replay(match).steps:
        if step.outcome and step.before.rules.rotation is Rotation.EVERY_DEAL:
            assert step.after.dealer is step.before.caller
        elif step.outcome:
            assert step.after.dealer.team is step.outcome.winner.opponents


TURNED = {NORTH: EAST, EAST: SOUTH, SOUTH: WEST, WEST: NORTH}
MIRRORED = {NORTH: NORTH, EAST: WEST, SOUTH: SOUTH, WEST: EAST}


@pytest.mark.parametrize("seats", [TURNED, MIRRORED], ids=["turned", "mirrored"])
@given(strategies.matches())
def test_turning_or_mirroring_the_table_turns_the_answer(seats, match):
    teams = {seat.team: seats[seat].team for seat in Seat}

    def rules(old):
        (other_way,) = set(Direction) - {old.direction}
        return replace(old, direction=other_way) if seats is MIRRORED else old

    def entry(old):
        match old:
            case Deal():
                return replace(old, winner=teams[old.winner])
            case Adjust():
                run = old.run and (teams[old.run[0]], old.run[1])
                return Adjust(**{teams[NS]: old.ns, teams[EW]: old.ew}, run=run)
            case SetDealer():
                return SetDealer(seats[old.seat])
            case SetRules():
                return SetRules(rules(old.rules))
        return old

    before = replay(match).standing
    after = play(rules(match.rules), *map(entry, match.entries), dealer=seats[match.first_dealer])
    assert (after.dealer, after.caller) == (seats[before.dealer], seats[before.caller])
    assert (after.finished, after.winner) == (before.finished, teams.get(before.winner))
    for tally in ("score", "run", "deals_won", "court_deals", "goon_courts", "bavneys"):
        assert all(getattr(after, tally)[teams[team]] == getattr(before, tally)[team] for team in teams)


@given(strategies.matches(), st.integers(0, 25))
def test_an_earlier_replay_never_changes_the_answer(match, at):
    shorter = replace(match, entries=match.entries[:at] + match.entries[at + 1 :])
    assert replay(match, replay(shorter)) == replay(match)
    assert replay(shorter, replay(match)) == replay(shorter)
    moved = replace(match, first_dealer=match.first_dealer.partner)
    assert replay(moved, replay(match)) == replay(moved)
