"""A table's rules as one value, and the presets as data."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from types import MappingProxyType

from .members import as_members
from .seats import Direction

TRICKS = 13
TO_WIN = 7


class Result(StrEnum):
    """How a deal was won. RUN is never recorded: a win counts as it when it completes a run."""

    WIN = "win"
    FIRST_SEVEN = "first_seven"
    ALL_THIRTEEN = "all_thirteen"
    REVOKE = "revoke"
    RUN = "run"
    ALL_TENS = "all_tens"


RECORDABLE = (Result.WIN, Result.FIRST_SEVEN, Result.ALL_TENS, Result.ALL_THIRTEEN, Result.REVOKE)
COURTS = (*RECORDABLE[1:], Result.RUN)


class Unit(StrEnum):
    """What the score counts."""

    COURTS = "courts"
    POINTS = "points"
    DEALS = "deals"


class Rotation(StrEnum):
    """How the deal passes."""

    CLASSIC = "classic"
    WINNERS_STAY = "winners_stay"
    EVERY_DEAL = "every_deal"


class Collection(StrEnum):
    """Whether a trick is taken at once, or piles up as in Double Sir."""

    SINGLE = "single"
    DOUBLE = "double"


class Trumps(StrEnum):
    """How trumps are chosen. It changes no score."""

    CALLED = "called"
    HIDDEN = "hidden"
    RANDOM = "random"
    BLIND = "blind"


class WonBy(StrEnum):
    """What wins a deal. In a game of tens three of them do, and two each goes by tricks or to the callers."""

    TRICKS = "tricks"
    TENS = "tens"
    TENS_OR_CALLERS = "tens_or_callers"


class FailedBavney(StrEnum):
    """Whether the first seven still stands once its team has played on and lost a trick."""

    STANDS = "stands"
    LOSES = "loses"


@dataclass(frozen=True, slots=True)
class Price:
    """What the winners score: as the callers' team, and as the dealer's team."""

    callers: int
    dealers: int


@dataclass(frozen=True, slots=True)
class Values:
    """The price of each result, read as `values[Result.RUN]`. None is unpriced."""

    win: Price
    first_seven: Price | None = None
    all_thirteen: Price | None = None
    revoke: Price | None = None
    run: Price | None = None
    all_tens: Price | None = None

    def __getitem__(self, result: Result) -> Price | None:
        price: Price | None = getattr(self, result)
        return price


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """Everything a table agrees on. House rules are `dataclasses.replace` of a preset."""

    preset: str
    unit: Unit
    values: Values
    target: int | None = None
    deals: int | None = None
    """The match also finishes once this many deals are counted."""
    rotation: Rotation = Rotation.CLASSIC
    collection: Collection = Collection.SINGLE
    direction: Direction = Direction.ANTICLOCKWISE
    run_length: int = 7
    no_pickup_after: frozenset[int] = frozenset()
    trumps: Trumps = Trumps.CALLED
    play_all: bool = False
    """The table plays all 13 tricks even once a deal is decided."""
    won_by: WonBy = WonBy.TRICKS
    partner_deals_after: frozenset[Result] = frozenset(COURTS)
    """Under the classic rotation: the results that pass the deal to the partner when the callers score them."""
    failed_bavney: FailedBavney = FailedBavney.STANDS
    name: str = ""
    """What the table calls these house rules."""
    customs: str = ""
    """What the table agrees on and the app can't score, in its own words."""

    def __post_init__(self) -> None:
        as_members(
            self, unit=Unit, rotation=Rotation, collection=Collection, direction=Direction, trumps=Trumps
        )
        as_members(self, won_by=WonBy, failed_bavney=FailedBavney)
        object.__setattr__(self, "partner_deals_after", frozenset(map(Result, self.partner_deals_after)))
        if any(n is not None and n < 1 for n in (self.run_length, *self.limits)):
            raise ValueError("run_length, target and deals must be at least 1")

    @property
    def limits(self) -> tuple[int | None, int | None]:
        """What finishes a match: the target, and the number of deals."""
        return self.target, self.deals

    @property
    def by_tens(self) -> bool:
        """A game of tens has no goon courts, and its tricks do not tell who won."""
        return self.won_by is not WonBy.TRICKS

    def counts_as(self, result: Result) -> Result:
        """An unpriced result counts as the next one down."""
        result = Result(result)
        if self.values[result] is not None:
            return result
        lesser = (Result.FIRST_SEVEN, Result.ALL_TENS) if result is Result.ALL_THIRTEEN else ()
        return next((each for each in lesser if self.values[each] is not None), Result.WIN)

    @property
    def offered(self) -> tuple[Result, ...]:
        """The results worth recording under these rules: the priced ones."""
        return tuple(result for result in RECORDABLE if self.values[result] is not None)


_NOTHING, _ONE, _COURT = Price(0, 0), Price(1, 1), Price(3, 4)

CLASSIC = Rules(
    preset="classic",
    unit=Unit.COURTS,
    values=Values(win=_NOTHING, first_seven=_ONE, all_thirteen=Price(52, 52), revoke=_ONE, run=_ONE),
)

PRESETS: Mapping[str, Rules] = MappingProxyType(
    {
        rules.preset: rules
        for rules in (
            CLASSIC,
            Rules(
                preset="points",
                unit=Unit.POINTS,
                values=Values(
                    Price(1, 2), first_seven=_COURT, all_thirteen=_COURT, revoke=_COURT, run=_COURT
                ),
                target=10,
            ),
            Rules(
                preset="double_sir",
                unit=Unit.COURTS,
                values=Values(win=_NOTHING, all_thirteen=Price(1, 3), revoke=_ONE, run=_ONE),
                collection=Collection.DOUBLE,
            ),
            Rules(preset="one_deal", unit=Unit.DEALS, values=Values(win=_ONE), target=1),
            Rules(preset="best_of_three", unit=Unit.DEALS, values=Values(win=_ONE), target=2),
            Rules(
                preset="hokm",
                unit=Unit.POINTS,
                values=Values(win=_ONE, first_seven=Price(2, 3)),
                target=7,
                rotation=Rotation.WINNERS_STAY,
            ),
            Rules(
                preset="mendikot",
                unit=Unit.POINTS,
                values=Values(win=_ONE, all_tens=Price(2, 2), all_thirteen=Price(3, 3)),
                won_by=WonBy.TENS,
                partner_deals_after=frozenset({Result.ALL_THIRTEEN}),
                trumps=Trumps.BLIND,
            ),
            Rules(
                preset="dehla_pakad",
                unit=Unit.COURTS,
                values=Values(win=_NOTHING, all_tens=_ONE, run=_ONE),
                won_by=WonBy.TENS_OR_CALLERS,
                partner_deals_after=frozenset({Result.ALL_TENS}),
                collection=Collection.DOUBLE,
            ),
            Rules(
                preset="troefcall",
                unit=Unit.POINTS,
                values=Values(win=Price(2, 2), first_seven=Price(5, 5), all_thirteen=Price(15, 15)),
                rotation=Rotation.WINNERS_STAY,
                direction=Direction.CLOCKWISE,
                failed_bavney=FailedBavney.LOSES,
            ),
        )
    }
)
