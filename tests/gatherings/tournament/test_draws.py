from collections import Counter
from itertools import combinations

import pytest

from scorekeeper.gatherings.happenings import Format
from scorekeeper.gatherings.tournament.draws import berger, bracket, group_of, qualifiers
from scorekeeper.gatherings.tournament.plan import Plan, fits, group_counts, propose, through_counts

SIZES = range(3, 65)


def test_six_pairs_get_bergers_table():
    assert [" ".join(f"{a}-{b}" for a, b in round) for round in berger(6)] == [
        "1-6 2-5 3-4",
        "6-4 5-3 1-2",
        "2-6 3-1 4-5",
        "6-5 1-4 2-3",
        "3-6 4-2 5-1",
    ]


def test_everyone_meets_once_in_the_fewest_rounds():
    for n in SIZES:
        rounds, everyone = berger(n), set(range(1, n + 1))
        assert len(rounds) == n - 1 + n % 2
        assert sorted(tuple(sorted(two)) for round in rounds for two in round) == list(
            combinations(sorted(everyone), 2)
        )
        out = [seed for round in rounds for seed in everyone.difference(*round)]
        assert sorted(out) == (sorted(everyone) if n % 2 else [])


def test_the_bracket_is_seeded_as_is_standard_and_byes_go_to_the_top():
    assert bracket(8) == (1, 8, 4, 5, 2, 7, 3, 6)
    for n in SIZES:
        seeds = bracket(n)
        byes = [one for one, other in zip(seeds[::2], seeds[1::2], strict=True) if other > n]
        assert sorted(byes) == list(range(1, len(seeds) - n + 1))
        assert n <= len(seeds) < 2 * n


def test_groups_are_filled_back_and_forth():
    assert [group_of(seed, 3) for seed in range(1, 9)] == [0, 1, 2, 2, 1, 0, 0, 1]


def test_winners_are_seeded_first_and_a_group_is_spread_over_the_bracket():
    choices = {(g, k) for n in SIZES for g in group_counts(n) for k in through_counts(n, g)}
    for groups, through in choices:
        seeded, order = qualifiers(groups, through), bracket(groups * through)
        assert seeded[:groups] == tuple((group, 0) for group in range(groups))
        assert [place for _, place in seeded] == sorted(place for _, place in seeded)
        assert len(set(seeded)) == groups * through
        for parts in (2, 4, 8, 16, 32):
            crowd = Counter(
                (at * parts // len(order), seeded[seed - 1][0])
                for at, seed in enumerate(order)
                if seed <= len(seeded)
            )
            assert max(crowd.values()) == -(-through // parts), (groups, through, parts)


@pytest.mark.parametrize(
    ("pairs", "tables", "plan"),
    [
        (5, 2, Plan(Format.LEAGUE)),
        (8, 2, Plan(Format.GROUPS, 2, 2)),
        (12, 3, Plan(Format.GROUPS, 4, 2)),
        (12, 1, Plan(Format.KNOCKOUT)),
        (64, 4, Plan(Format.KNOCKOUT)),
        (64, 16, Plan(Format.GROUPS, 16, 2)),
    ],
)
def test_the_proposal_suits_the_pairs_and_the_tables(pairs, tables, plan):
    assert propose(pairs, tables) == plan


def test_every_proposal_fits():
    assert all(fits(propose(n, tables), n) for n in SIZES for tables in range(1, 33))
