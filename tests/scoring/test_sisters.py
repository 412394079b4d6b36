"""The sister games, beyond their worked cases."""

import json
from dataclasses import replace

import pytest

from scorekeeper.cli.report import standings
from scorekeeper.model.problems import BadInput, Refused
from scorekeeper.play.commands import CountTrick, SwitchCounter
from scorekeeper.scoring import CLASSIC, PRESETS, ByTeam, Deal, Match, Price, Result, replay, score_deal
from scorekeeper.scoring.records import Figure, figures, stints
from scorekeeper.storage.format.match_file import MatchFile
from scorekeeper.storage.format.rules import read_rules, write_rules
from tests.helpers import EAST, EW, FRIENDS, NORTH, NS, WEST, do, file_of, unsaved_match

MENDIKOT, DEHLA_PAKAD, TROEFCALL = (PRESETS[key] for key in ("mendikot", "dehla_pakad", "troefcall"))


def test_the_partner_deals_by_what_a_result_counts_as():
    rules = replace(CLASSIC, partner_deals_after=["all_tens", "run"])
    assert score_deal(rules, EAST, NS, Result.ALL_TENS).next_dealer is EAST
    assert score_deal(rules, EAST, NS, Result.FIRST_SEVEN).next_dealer is EAST
    assert score_deal(rules, EAST, NS, Result.WIN, run=6).next_dealer is WEST


def test_all_thirteen_falls_back_on_the_first_seven_before_the_tens():
    values = replace(DEHLA_PAKAD.values, first_seven=Price(2, 2))
    assert replace(DEHLA_PAKAD, values=values).counts_as("all_thirteen") is Result.FIRST_SEVEN


@pytest.mark.parametrize("lost_at", [8, 13])
def test_the_counter_gives_a_failed_baunie_to_the_opponents(lost_at):
    live = do(unsaved_match(TROEFCALL), SwitchCounter(True), *[CountTrick(NORTH)] * (lost_at - 1))
    assert do(live, CountTrick(EAST)).standing.score == ByTeam(0, 2)


@pytest.mark.parametrize("command", [SwitchCounter(True), CountTrick(NORTH)])
def test_a_game_of_tens_counts_no_tricks(command):
    with pytest.raises(Refused, match="game of tens"):
        do(unsaved_match(MENDIKOT), command)


def test_tricks_in_a_file_do_not_decide_a_game_of_tens():
    deal = {"kind": "deal", "trick_winners": ["north"] * 7}
    match = {"rules": {"preset": "mendikot"}, "first_dealer": "east", "entries": [deal]}
    with pytest.raises(BadInput, match=r"entry 1.*name the winner"):
        list(MatchFile(file_of(match)))


def test_a_sister_game_can_be_played_by_court_pieces_rules():
    rules = replace(CLASSIC, preset="mendikot")
    assert read_rules(json.loads(json.dumps(write_rules(rules)))) == rules


def test_customs_keep_their_lines_and_have_a_limit():
    assert (
        read_rules({"customs": " No  aces\r\n\r\nLosers make tea\u202e "}).customs
        == "No aces\nLosers make tea"
    )
    with pytest.raises(BadInput, match=r"customs.*limit of 1000"):
        read_rules({"customs": "tea\n" * 300})


def test_the_records_keep_each_games_feats_apart():
    entries = (Deal(EW, "all_thirteen"), Deal(EW, "all_thirteen"), Deal(EW, "first_seven"))
    played = replay(Match(first_dealer=EAST, rules=TROEFCALL, seating=FRIENDS, entries=entries))
    losers, winners = (stint.own[0] for stint in stints(played))
    assert (played.standing.goon_courts.ew, played.standing.bavneys.ew) == (1, 2)
    assert (winners.kaps, winners.baunies, winners.courts, winners.bavneys, losers.goons_suffered) == (
        1,
        2,
        0,
        0,
        0,
    )
    assert {Figure.KAPS, Figure.COURTS, Figure.KOTS} & set(figures([losers, winners])) == {Figure.KAPS}


def test_the_terminal_uses_the_games_words():
    deal = {"kind": "deal", "winner": "ns", "result": "all_tens"}
    match = {"rules": {"preset": "dehla_pakad"}, "first_dealer": "east", "entries": [deal]}
    said = standings(MatchFile(file_of(match)), as_json=False)
    assert "Score in kots" in said and "Kots: 1 to 0" in said and "court" not in said.lower()
