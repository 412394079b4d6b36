"""What one copy of a match did that another has not seen."""

from __future__ import annotations

from dataclasses import dataclass

from ..model.stored import StoredMatch, edited_by, follow


@dataclass(frozen=True, slots=True)
class Since:
    edited: set[str]
    """The entry ids and settings that this copy has changed, taken out or brought back."""
    settled: set[str]
    """Entries that both copies once had, although no edit says what became of them."""


def descends(later: StoredMatch, earlier: StoredMatch) -> bool:
    return set(later.revisions) > set(earlier.revisions)


def went_on_from(later: StoredMatch, earlier: StoredMatch) -> bool:
    """This can be told of a link too, which names too few revisions to descend from a copy."""
    return earlier.revision in later.revisions and later.revision not in earlier.revisions


def since(copy: StoredMatch, other: StoredMatch) -> Since:
    """Version 1 kept no `edits`. Where neither copy has one for a thing, the undo steps tell.

    Each revision made one step at most, so whatever lies deeper than the unshared revisions was shared.
    """
    listed = {name for name, _ in (*copy.edits, *other.edits)}
    unshared = len(set(copy.revisions).difference(other.revisions))
    related = 0 < unshared < len(set(copy.revisions))
    edited, settled = set[str](), set[str]()
    for changes in (copy.undo, copy.redo):
        state = copy
        for depth, change in enumerate(reversed(changes)):
            if depth < unshared:
                edited |= edited_by(change, state)
            elif related and changes is copy.undo:
                dropped = state.match.entries[change.start : change.start + change.drop]
                settled |= {entry.id for entry in dropped}
            state = follow(state, change)
    return Since(
        edited - listed | {name for name, _ in set(copy.edits).difference(other.edits)}, settled - listed
    )
