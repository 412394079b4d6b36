"""The scoring's values in a player's words."""

from __future__ import annotations

import math
from datetime import date as Day
from datetime import datetime, timedelta

from ..model.stamps import now
from ..model.stored import Clock
from ..scoring import (
    PRESETS,
    Collection,
    DealerReason,
    Direction,
    Outcome,
    Replay,
    Result,
    Rules,
    Standing,
    Suit,
    Team,
    Unit,
)
from .translator import Translator

_SCORING = ("values", "unit", "rotation", "run_length", "collection", "no_pickup_after", "play_all")
WON = "✓"
SUIT_SIGNS = {Suit.SPADES: "♠", Suit.HEARTS: "♥", Suit.DIAMONDS: "♦", Suit.CLUBS: "♣"}


def joined(*parts: str | None) -> str:
    return " · ".join(filter(None, parts))


def suit_name(t: Translator, suit: Suit) -> str:
    return {
        Suit.SPADES: t("Spades"),
        Suit.HEARTS: t("Hearts"),
        Suit.DIAMONDS: t("Diamonds"),
        Suit.CLUBS: t("Clubs"),
    }[suit]


def direction_name(t: Translator, direction: Direction) -> str:
    return t("Clockwise") if direction is Direction.CLOCKWISE else t("Anticlockwise")


def preset_name(t: Translator, preset: str) -> str:
    return {
        "classic": t("Classic"),
        "points": t("Points"),
        "double_sir": t("Double Sir"),
        "one_deal": t("One deal"),
        "best_of_three": t("Best of three"),
        "hokm": t("Hokm"),
    }[preset]


def preset_line(t: Translator, preset: str) -> str:
    return {
        "classic": t("First seven tricks, or seven deals in a row, is a court."),
        "points": t("Every deal scores, a court more. First to 10."),
        "double_sir": t("Win two tricks running to collect the pile."),
        "one_deal": t("Whoever wins the deal wins the match."),
        "best_of_three": t("The first team to win two deals."),
        "hokm": t("The Persian game: winners keep calling. First to 7."),
    }[preset]


def rules_name(t: Translator, rules: Rules) -> str:
    if rules.name:
        return t.isolated(rules.name)
    preset, name = PRESETS[rules.preset], preset_name(t, rules.preset)
    same = all(getattr(rules, key) == getattr(preset, key) for key in _SCORING)
    return name if same else t("{preset}, house rules", preset=name)


def back_to_gathering(t: Translator, format: str) -> str:
    return t("Back to the evening")


def limits(t: Translator, target: int | None, deals: int | None) -> str:
    """What finishes a match: "first to 10 · 4 deals". Empty where nothing does."""
    return joined(
        t("first to {n}", n=target) if target else None, amount(t, Unit.DEALS, deals) if deals else None
    )


def unit_name(t: Translator, unit: Unit, n: int) -> str:
    match unit:
        case Unit.COURTS:
            return t.n("court", "courts", n)
        case Unit.POINTS:
            return t.n("point", "points", n)
    return t.n("deal", "deals", n)


def amount(t: Translator, unit: Unit, n: int, signed: bool = False) -> str:
    number = t.number(n, signed)
    match unit:
        case Unit.COURTS:
            return t.n("{number} court", "{number} courts", n, number=number)
        case Unit.POINTS:
            return t.n("{number} point", "{number} points", n, number=number)
    return t.n("{number} deal", "{number} deals", n, number=number)


def result_name(t: Translator, result: Result, rules: Rules) -> str:
    double = rules.collection is Collection.DOUBLE
    return {
        Result.WIN: t("Collected seven") if double else t("Won"),
        Result.FIRST_SEVEN: t("First seven"),
        Result.ALL_THIRTEEN: t("Collected all 13") if double else t("All thirteen"),
        Result.REVOKE: t("Opponents revoked"),
        Result.RUN: t("A run"),
    }[result]


def in_a_row(t: Translator, n: int) -> str:
    return t("{n} in a row", n=n)


def court_name(t: Translator, outcome: Outcome) -> str:
    return t("bavney") if outcome.bavney else t("goon court") if outcome.goon_court else t("court")


def worth(t: Translator, rules: Rules, outcome: Outcome) -> str:
    """What a deal comes to, in a few words: "goon court", "+2 points", "3 in a row"."""
    scored = amount(t, rules.unit, outcome.scored, signed=True)
    if not outcome.court:
        return scored if outcome.scored else in_a_row(t, outcome.in_a_row)
    court = court_name(t, outcome)
    if outcome.counts_as is Result.RUN:
        court = t("{n} in a row: a court", n=outcome.in_a_row)
    return _priced(t, rules, outcome, court)


def _priced(t: Translator, rules: Rules, outcome: Outcome, court: str) -> str:
    if rules.unit is Unit.COURTS and outcome.scored == 1:
        return court
    return joined(court, t.number(outcome.scored, signed=True))


def revoke_and_worth(t: Translator, revoke: str, worth: str) -> str:
    """Each language has its order: in Urdu a court is "won", which must not follow the offenders' names."""
    return t("{revoke} · {worth}", revoke=revoke, worth=worth)


def would_score(t: Translator, standing: Standing, team: Team, result: Result) -> str:
    """What a button would do, in words that can't be taken for a fact."""
    outcome, rules = standing.outcome(team, result), standing.rules
    if outcome.counts_as is Result.RUN:
        return t(
            "makes it {n}: {court}",
            n=outcome.in_a_row,
            court=_priced(t, rules, outcome, court_name(t, outcome)),
        )
    if outcome.court and not (rules.unit is Unit.COURTS and outcome.scored == 1):
        return joined(t.number(outcome.scored, signed=True), court_name(t, outcome))
    if outcome.court:
        return court_name(t, outcome)
    if outcome.scored:
        return t("adds {amount}", amount=amount(t, rules.unit, outcome.scored))
    if not rules.values.run:
        return t("scores nothing")
    if standing.run[team.opponents] > 1:
        return t("breaks their run of {n}", n=standing.run[team.opponents])
    return t("makes it {n} of {length}", n=outcome.in_a_row, length=rules.run_length)


def deals_won(t: Translator, standing: Standing, team: Team) -> str:
    return t.n("{n} deal won", "{n} deals won", standing.deals_won[team])


def dealer_reason(t: Translator, reason: DealerReason) -> str:
    return {
        DealerReason.FIRST_DEAL: t("The first deal of the match"),
        DealerReason.SET_BY_HAND: t("The dealer was set by hand"),
        DealerReason.DEALERS_WON: t("The deal passes on: the dealer’s team won"),
        DealerReason.CALLERS_WON: t("Same dealer: the callers won without a court"),
        DealerReason.CALLERS_COURT: t("Callers’ court: the dealer’s partner deals"),
        DealerReason.WINNERS_STAY: t("Same dealer: winners keep calling"),
        DealerReason.EVERY_DEAL: t("The deal passes on every time"),
    }[reason]


def tallies(t: Translator, standing: Standing, team: Team) -> list[str]:
    """What a team has to show beside its score."""
    courts = standing.court_deals[team] if standing.rules.unit is not Unit.COURTS else 0
    goons, bavneys = standing.goon_courts[team], standing.bavneys[team]
    return [
        text
        for count, text in (
            (courts, t.n("{n} court", "{n} courts", courts)),
            (goons, t.n("{n} goon", "{n} goons", goons)),
            (bavneys, t.n("{n} bavney", "{n} bavneys", bavneys)),
        )
        if count
    ]


def time_left(t: Translator, clock: Clock) -> str:
    minutes = math.ceil(clock.left(now()) / timedelta(minutes=1))
    if not minutes:
        return t("Time is up")
    return t("{n} min left", n=minutes) if clock.since else t("paused at {n} min", n=minutes)


def series(played: Replay, team: Team) -> list[str]:
    """A mark for each deal of a short series such as best of three: won, lost or still to come."""
    rules = played.standing.rules
    if rules.unit is not Unit.DEALS or not 1 < (rules.target or 0) <= 4 or played.standing.deals > 7:
        return []
    marks = [WON if step.outcome.winner is team else "×" for step in played.steps if step.outcome]
    return marks + ["○"] * (0 if played.standing.finished else 2 * (rules.target or 0) - 1 - len(marks))


def day_name(t: Translator, day: Day | None) -> str:
    return t("{day} {month} {year}", day=day.day, month=t.month(day), year=day.year) if day else ""


def date(t: Translator, moment: datetime | None) -> str:
    """The day where the app is running."""
    return day_name(t, moment.astimezone().date() if moment else None)
