"""What a change does further on, and where a late entry can go."""

from __future__ import annotations

from dataclasses import dataclass, replace

from .board import Board
from .facts import Tie, Tournament
from .fixtures import Fixture
from .plan import MOST, Format

LAST_SEED = 2 * MOST


@dataclass(frozen=True, slots=True)
class Effects:
    redrawn: tuple[tuple[Fixture, Fixture], ...]
    """Knockout fixtures that lose a pair, as they were and as they would be."""
    dropped: tuple[Fixture, ...]
    """Those of them that were played or begun, and would no longer count."""
    uncrowned: bool
    """The champions would no longer be."""

    def __bool__(self) -> bool:
        return bool(self.redrawn or self.uncrowned)


def effects(before: Board, after: Board) -> Effects:
    redrawn = tuple(
        (was, now)
        for was in before.knockout.values()
        if (now := after.knockout.get(was.id))
        and any(isinstance(old, str) and old != new for old, new in ((was.ns, now.ns), (was.ew, now.ew)))
    )
    dropped = tuple(was for was, _ in redrawn if was.tie in before.tournament.scores)
    return Effects(redrawn, dropped, before.champion not in (None, after.champion))


def seated(board: Board) -> dict[int, Tie]:
    """Kept with each change, so that nobody who has been called to a table is moved from it."""
    return {table: fixture.tie for table, fixture in board.tables.items() if fixture.tie}


def late_seed(board: Board, pair: str) -> int | None:
    """The first free seed that undoes no match, if possible not even one just called. None if it is too late.

    That is the smallest group; or, in a knockout, a bye, and failing that an extra round.
    """
    tournament = replace(board.tournament, seated=seated(board))
    taken = set(tournament.seeds.values())
    if len(taken) >= MOST or board.over:
        return None
    last = LAST_SEED if board.plan.format is Format.KNOCKOUT else max(taken) + 2 * len(board.groups)
    fallback = None
    for seed in (seed for seed in range(1, min(last, LAST_SEED) + 1) if seed not in taken):
        after = Board(entered(tournament, pair, seed))
        group = after.group_of(pair)
        if effects(board, after).dropped or (group and not _may_grow(board, group.number)):
            continue
        if all(after.find(tie) for tie in tournament.seated.values()):
            return seed
        fallback = fallback or seed
    return fallback


def entered(tournament: Tournament, pair: str, seed: int) -> Tournament:
    return replace(tournament, seeds={**tournament.seeds, pair: seed})


def _may_grow(board: Board, group: int) -> bool:
    """Groups stay near-equal."""
    sizes = [len(each.pairs) for each in board.groups]
    return sizes[group] == min(sizes) and group not in board.tournament.held
