"""Any rules, entries and matches, for the property tests."""

from dataclasses import replace

from hypothesis import strategies as st

from scorekeeper.scoring import (
    PRESETS,
    Adjust,
    Collection,
    Deal,
    Direction,
    End,
    FailedBavney,
    Match,
    Price,
    Redeal,
    Result,
    Rotation,
    Seat,
    SetDealer,
    SetRules,
    SetSeating,
    Suit,
    Team,
    Trumps,
    Unit,
    Values,
    WonBy,
)
from scorekeeper.scoring.rules import RECORDABLE

from .helpers import seating

seats, teams = st.sampled_from(Seat), st.sampled_from(Team)
prices = st.builds(Price, st.integers(0, 5), st.integers(0, 5))
trick_numbers = st.frozensets(st.integers(1, 13), max_size=2)
seatings = st.permutations(["Asha", "عمران", "मीरा", "=1+1", None, None]).map(
    lambda names: seating(*names[:4])
)

rules = st.sampled_from(list(PRESETS.values())) | st.builds(
    replace,
    st.sampled_from(list(PRESETS.values())),
    unit=st.sampled_from(Unit),
    values=st.builds(Values, prices, *[st.none() | prices] * 5),
    target=st.none() | st.integers(1, 40),
    rotation=st.sampled_from(Rotation),
    collection=st.sampled_from(Collection),
    direction=st.sampled_from(Direction),
    run_length=st.integers(1, 7),
    no_pickup_after=trick_numbers,
    trumps=st.sampled_from(Trumps),
    play_all=st.booleans(),
    won_by=st.sampled_from(WonBy),
    partner_deals_after=st.frozensets(st.sampled_from(Result)),
    failed_bavney=st.sampled_from(FailedBavney),
    customs=st.sampled_from(["", "No aces\n=हारे तो चाय"]),
)
deals = st.builds(
    Deal,
    teams,
    st.sampled_from(RECORDABLE),
    trumps=st.none() | st.sampled_from(Suit),
    trick_winners=st.lists(seats, max_size=13).map(tuple),
    held=trick_numbers,
    tricks=st.none() | st.integers(7, 13),
)


def entries(unit):
    others = st.one_of(
        st.builds(
            Adjust, st.integers(-3, 3), st.integers(-3, 3), st.none() | st.tuples(teams, st.integers(0, 6))
        ),
        st.builds(SetDealer, seats),
        st.builds(SetRules, rules.map(lambda found: replace(found, unit=unit))),
        st.builds(SetSeating, seatings),
        st.sampled_from([Redeal(), Redeal(), End()]),
    )
    return st.integers(0, 3).flatmap(lambda n: deals if n < 3 else others)


@st.composite
def matches(draw):
    agreed = draw(rules)
    log = draw(st.lists(entries(agreed.unit), max_size=25))
    numbered = tuple(replace(entry, id=f"e{n}") for n, entry in enumerate(log))
    return Match(first_dealer=draw(seats), rules=agreed, seating=draw(seatings), entries=numbered)
