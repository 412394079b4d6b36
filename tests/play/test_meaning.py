"""Entries say what the table meant, so a correction carries through."""

from dataclasses import replace

import pytest

from scorekeeper.play.commands import Add, Correct, Delete, Insert, NameSeat, PlayOn, Rescore, Undo
from scorekeeper.play.starting import agreed_rules
from scorekeeper.scoring import (
    CLASSIC,
    PRESETS,
    ByTeam,
    Deal,
    End,
    KeepPlaying,
    Replace,
    SetRules,
    SetSeating,
    Swap,
)
from scorekeeper.scoring.records import credit, stints
from scorekeeper.wording.entry_words import headline
from scorekeeper.wording.names import Names
from scorekeeper.wording.translator import Translator
from tests.helpers import (
    EAST,
    EW,
    FRIENDS,
    NORTH,
    NS,
    SOUTH,
    WEST,
    do,
    first_seven,
    seating,
    unsaved_match,
    won,
)

POINTS = PRESETS["points"]
ESHA, FARID = seating("Esha").north, seating("Farid").north


def entries(live):
    return live.stored.match.entries


def dealers(live):
    return [step.before.dealer for step in live.played.steps if isinstance(step.entry, Deal)]


def matches_won(live):
    records = {}
    for stint in stints(live.played):
        credit(records, stint, str)
    return {
        side[0]: (n.matches_won, n.matches)
        for (side, against), n in records.items()
        if not against and not side[1:]
    }


def test_whoever_sat_there_at_the_finish_won_the_match():
    live = unsaved_match(CLASSIC, first_seven(EW), Add(Replace(WEST, ESHA)), Add(End()), seated=FRIENDS)
    assert Names(Translator(), live.standing.seating).won(live.standing.winner) == "Esha & Meera won"
    assert (matches_won(live)[ESHA.id], matches_won(live)[FRIENDS.west.id]) == ((1, 1), (0, 0))


def test_a_match_with_no_deals_counts_for_nothing():
    assert matches_won(unsaved_match(CLASSIC, Add(End()), seated=FRIENDS)) == {}


@pytest.mark.parametrize("as_four_seats", [False, True])
def test_a_corrected_replacement_outlasts_a_later_swap(as_four_seats):
    with_esha = FRIENDS.seat(WEST, ESHA)
    changes = (
        [SetSeating(with_esha), SetSeating(with_esha.swap(NORTH, EAST))]
        if as_four_seats
        else [Replace(WEST, ESHA), Swap(NORTH, EAST)]
    )
    live = unsaved_match(CLASSIC, Add(changes[0]), won(NS), Add(changes[1]), seated=FRIENDS)
    do(live, Correct(entries(live)[0], replace(entries(live)[0], player=FARID)))
    assert live.standing.seating == FRIENDS.seat(WEST, FARID).swap(NORTH, EAST)


def test_a_replacement_follows_its_player_when_an_earlier_swap_is_deleted():
    live = unsaved_match(CLASSIC, Add(Swap(NORTH, WEST)), Add(Replace(NORTH, ESHA)), seated=FRIENDS)
    assert do(live, Delete(entries(live)[0])).standing.seating == FRIENDS.seat(WEST, ESHA)


def test_the_sheet_says_who_replaced_or_swapped_with_whom():
    changes = (Replace(WEST, ESHA), Swap(NORTH, EAST), Replace(SOUTH, None), Replace(SOUTH, FARID))
    live = unsaved_match(CLASSIC, *map(Add, changes), seated=FRIENDS)
    assert [headline(Names(Translator(), step.after.seating), step) for step in live.played.steps] == [
        "Esha replaced Bilal",
        "Asha and Meera swapped seats",
        "Imran left",
        "Farid sat down",
    ]


def test_naming_an_empty_seat_follows_it_back_through_a_swap_and_no_further_than_its_last_player():
    live = unsaved_match(CLASSIC, Add(Swap(NORTH, EAST)), NameSeat(NORTH, ESHA), seated=seating("Asha"))
    assert live.stored.match.seating == seating("Asha", "Esha")
    live = unsaved_match(
        CLASSIC, won(NS), Add(Replace(WEST, None)), won(NS), NameSeat(WEST, ESHA), seated=FRIENDS
    )
    assert [step.before.seating.west for step in live.played.steps if step.outcome] == [FRIENDS.west, ESHA]


def test_a_rematch_plays_to_a_target_that_was_raised_midway():
    live = unsaved_match(POINTS, *[first_seven(NS)] * 3, Add(SetRules(replace(POINTS, target=15))), won(NS))
    assert live.standing.score.ns == 10
    assert agreed_rules(live.position).target == 15


def test_a_change_of_rules_while_playing_on_does_not_agree_to_that_target():
    live = unsaved_match(POINTS, *[first_seven(NS)] * 4, PlayOn(20))
    do(live, Add(SetRules(replace(live.standing.rules, run_length=5))))
    assert agreed_rules(live.position) == replace(POINTS, run_length=5)


def test_keep_playing_cancels_an_earlier_finish_that_a_correction_brings_about():
    live = unsaved_match(POINTS, *[won(NS)] * 4, *[first_seven(NS)] * 2, PlayOn(20), won(EW))
    assert isinstance(entries(live)[-2], KeepPlaying)
    do(live, Correct(entries(live)[0], first_seven(NS)), Correct(entries(live)[2], first_seven(NS)))
    assert (live.standing.finished, live.standing.rules.target, live.standing.deals) == (False, 20, 7)
    assert do(live, Rescore(replace(POINTS, run_length=9))).standing.rules.target == 20


def test_keep_playing_does_not_cancel_a_finish_under_another_target():
    raised = Add(SetRules(replace(POINTS, target=12)))
    live = unsaved_match(
        POINTS, won(NS), *[first_seven(NS)] * 2, won(NS), raised, *[first_seven(NS)] * 2, PlayOn(30)
    )
    do(live, Insert(first_seven(NS), entries(live)[0]))
    assert (live.standing.winner, live.standing.rules.target) == (NS, 10)


def test_dealers_stay_as_played_through_an_early_finish_and_playing_on():
    live = unsaved_match(
        POINTS, won(NS), won(EW), first_seven(NS), won(EW), first_seven(NS), won(EW), won(NS)
    )
    as_played = dealers(live)
    for n in (0, 1):
        deal = [entry for entry in entries(live) if isinstance(entry, Deal)][n]
        do(live, Correct(deal, first_seven(NS)))
    assert live.standing.finished and live.standing.deals < 7
    assert dealers(do(live, PlayOn(50))) == as_played


def test_saving_a_deal_unchanged_changes_nothing_though_a_kept_dealer_follows():
    live = unsaved_match(POINTS, won(NS), won(NS))
    before = do(live, Correct(entries(live)[0], won(EW))).stored
    for keep in (True, False):
        assert do(live, Correct(entries(live)[0], won(EW), keep)).stored is before


def test_undo_takes_back_keep_playing():
    live = unsaved_match(PRESETS["one_deal"], won(NS), PlayOn(2), Undo())
    assert (live.standing.winner, live.standing.score) == (NS, ByTeam(1, 0))
