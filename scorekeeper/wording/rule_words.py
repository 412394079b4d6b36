"""Any rules as plain sentences. Each is worked out by asking the scoring, so it can't disagree with a score."""

from __future__ import annotations

from ..scoring import Collection, Direction, Outcome, Result, Rules, Seat, Trumps, score_deal
from . import words
from .translator import Translator

_DEALER = Seat.SOUTH


def _outcome(rules: Rules, result: Result, dealers_win: bool) -> Outcome:
    winner = _DEALER.team if dealers_win else _DEALER.team.opponents
    if result is Result.RUN:
        return score_deal(rules, _DEALER, winner, Result.WIN, rules.run_length - 1)
    return score_deal(rules, _DEALER, winner, result)


def can_score(rules: Rules) -> bool:
    return any(_outcome(rules, result, dealers).scored for result in Result for dealers in (False, True))


def event(t: Translator, rules: Rules, result: Result) -> str:
    double = rules.collection is Collection.DOUBLE
    return {
        Result.WIN: t("Collecting seven tricks") if double else t("Winning a deal"),
        Result.FIRST_SEVEN: t("Taking the first seven tricks"),
        Result.ALL_THIRTEEN: t("Collecting all thirteen") if double else t("Taking all thirteen"),
        Result.REVOKE: t("An opponent’s revoke"),
        Result.RUN: t("Winning {n} deals in a row", n=rules.run_length),
    }[result]


def scoring(t: Translator, rules: Rules) -> list[str]:
    sentences = []
    for result in Result:
        what = event(t, rules, result)
        callers, dealers = (_outcome(rules, result, dealers_win) for dealers_win in (False, True))
        amount = words.amount(t, rules.unit, callers.scored)
        if rules.values[result] is None:
            if result is Result.ALL_THIRTEEN and rules.values.first_seven:
                sentences.append(t("All thirteen scores the same as the first seven."))
            elif result is Result.REVOKE:
                sentences.append(t("A revoke loses the deal, and no more."))
        elif callers.scored != dealers.scored:
            more = words.amount(t, rules.unit, dealers.scored)
            sentences.append(
                t(
                    "{what} scores {callers} for the callers, or {dealers} for the dealer’s team.",
                    what=what,
                    callers=amount,
                    dealers=more,
                )
            )
        elif callers.scored:
            sentences.append(t("{what} scores {amount}.", what=what, amount=amount))
        else:
            sentences.append(t("{what} scores nothing by itself.", what=what))
    if rules.values.run:
        sentences.append(t("A deal scores only its best result, and any court starts the run again."))
    if rules.target:
        sentences.append(
            t("The first team to reach {amount} wins.", amount=words.amount(t, rules.unit, rules.target))
        )
    if rules.deals:
        sentences.append(
            t.n(
                "The match ends after {n} deal: the higher score wins, and level scores are a tie.",
                "The match ends after {n} deals: the higher score wins, and level scores are a tie.",
                rules.deals,
            )
        )
    elif not rules.target:
        sentences.append(t("There is no target: the higher score wins when you stop."))
    return sentences


def rotation(t: Translator, rules: Rules) -> list[str]:
    def who(result: Result, dealers_win: bool) -> str:
        seat = _outcome(rules, result, dealers_win).next_dealer
        if seat is _DEALER:
            return t("the same player deals again")
        return t("the dealer’s partner deals") if seat is _DEALER.partner else t("the next player deals")

    clockwise = rules.direction is Direction.CLOCKWISE
    sentences = [
        t("Play goes clockwise: the caller sits on the dealer’s left.")
        if clockwise
        else t("Play goes anticlockwise: the caller sits on the dealer’s right.")
    ]
    lost, won = who(Result.WIN, dealers_win=True), who(Result.WIN, dealers_win=False)
    if lost == won:
        return [*sentences, t("After every deal, {who}.", who=won)]
    sentences += [t("If the dealer’s team wins, {who}.", who=lost), t("If the callers win, {who}.", who=won)]
    if court := next(
        (result for result in Result if result is not Result.WIN and rules.values[result]), None
    ):
        sentences.append(t("If the callers score a court, {who}.", who=who(court, dealers_win=False)))
    return sentences


def trumps_name(t: Translator, way: Trumps) -> str:
    return {
        Trumps.CALLED: t("Called"),
        Trumps.HIDDEN: t("Hidden"),
        Trumps.RANDOM: t("Random"),
        Trumps.BLIND: t("Blind"),
    }[way]


def trumps_line(t: Translator, way: Trumps) -> str:
    return {
        Trumps.CALLED: t("The caller names trumps from the first five cards."),
        Trumps.HIDDEN: t(
            "The caller lays one of the first five cards face down. It is shown when someone who can’t "
            "follow suit asks, or when it is the caller’s last card."
        ),
        Trumps.RANDOM: t("Nobody calls: a card of the second batch is turned up, and its suit is trumps."),
        Trumps.BLIND: t(
            "All thirteen are dealt and nobody calls. The first card played off suit sets trumps. The "
            "team that leads scores as the callers."
        ),
    }[way]


def play(t: Translator, rules: Rules) -> list[str]:
    sentences = [trumps_line(t, rules.trumps)]
    if rules.collection is Collection.DOUBLE:
        sentences.append(
            t(
                "Tricks pile up until one player wins two running and collects them. The last trick takes what is left."
            )
        )
        if rules.no_pickup_after:
            numbers = ", ".join(map(str, sorted(rules.no_pickup_after)))
            sentences.append(t("Nobody collects on these tricks: {numbers}.", numbers=numbers))
    if rules.play_all:
        sentences.append(t("All thirteen tricks are played, even once the deal is decided."))
    return sentences
