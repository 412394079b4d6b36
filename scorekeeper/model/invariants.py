"""What holds for every stored match. The reader and the gate both ask here."""

from __future__ import annotations

from ..scoring import Match, Player, Seating, SetRules
from ..scoring.entries import Reseating, reseated
from .limits import MAX_ENTRIES
from .problems import BadInput, Problem, within


def check_match(match: Match) -> None:
    """Raises BadInput, which names the entry at fault."""
    if len(match.entries) > MAX_ENTRIES:
        raise BadInput("A match holds at most {limit} entries. Start a new one.", limit=MAX_ENTRIES)
    seating, unit, ids = check_seating(match.seating), match.rules.unit, set()
    for place, entry in enumerate(match.entries, 1):
        try:
            if not entry.id or entry.id in ids:
                raise BadInput("another entry has the id {id}", id=entry.id)
            ids.add(entry.id)
            if isinstance(entry, Reseating):
                seating = check_seating(reseated(seating, entry))
            elif isinstance(entry, SetRules) and entry.rules.unit is not unit:
                raise BadInput(
                    "new rules may not change the unit from {old} to {new}", old=unit, new=entry.rules.unit
                )
        except BadInput as error:
            raise within(Problem("entry {number}", number=place), error) from None


def check_seating(seating: Seating) -> Seating:
    if player := seated_twice(seating):
        raise BadInput("{name} has two seats", name=player.name)
    return seating


def seated_twice(seating: Seating) -> Player | None:
    ids = [player.id for player in seating.players]
    return next((player for player in seating.players if ids.count(player.id) > 1), None)
