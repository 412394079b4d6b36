"""Failures that a player should read about."""

from __future__ import annotations


class Problem(Exception):
    """A message for the player: an English template, which the page translates, and its values.

    A value may itself be a Problem.
    """

    def __init__(self, template: str, **values: object) -> None:
        super().__init__(template)
        self.template = template
        self.values = values

    def __str__(self) -> str:
        return self.template.format(**self.values)


class BadInput(Problem):
    """A file or a field holds something that can't be read."""


class TooNew(Problem):
    """A file comes from a later version of the app. It is left untouched."""


class NotSaved(Problem):
    """A write failed. What was stored before is whole."""


class Unreadable(Problem):
    """The system would not open a file. It is left untouched."""


class Refused(Problem):
    """A command was turned down. Nothing changed."""


def within(place: object, error: BadInput) -> BadInput:
    return BadInput("{place}: {cause}", place=place, cause=error)


def too_large(limit: int) -> BadInput:
    """For a file of more than `limit` bytes."""
    return BadInput("the file is larger than the limit of {limit} MB", limit=limit // 2**20)
