"""Opening balances, in the home file and in a backup."""

from __future__ import annotations

from typing import Any

from ...model.balances import Balance
from ...model.limits import MAX_BALANCES
from ...model.problems import BadInput
from ...model.stamps import LONG_AGO
from ...model.values import number
from ...scoring import ByTeam
from .entries import read_seating, write_seating
from .fields import Fields, items, list_of, moment


def _read(value: Any) -> Balance:
    fields = Fields(value, ("seating", "ns", "ew", "changed"))
    seating = fields.need("seating", read_seating)
    if len(seating.players) < 4:
        raise BadInput("an opening balance needs four players")
    won = ByTeam(fields.need("ns", number()), fields.need("ew", number()))
    return Balance(seating, won, fields.get("changed", moment, LONG_AGO))


read_balances = list_of(_read, MAX_BALANCES)


def write_balances(balances: tuple[Balance, ...]) -> list[Any]:
    written = [
        {
            "seating": write_seating(b.seating),
            "ns": b.won.ns,
            "ew": b.won.ew,
            "changed": b.changed.isoformat(),
        }
        for b in balances
    ]
    return items(written, MAX_BALANCES)
