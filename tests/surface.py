"""Describes a module's public names, in the form that tests/data/released-surface.json holds."""

import enum
import inspect
import typing
from collections.abc import Mapping


def describe(thing):
    """Positional arguments in order, and a sorted list of all else that a caller may rely on."""
    positional, required, parts = [], [], []
    if isinstance(thing, enum.EnumType):
        parts = [f"{member.name}={member.value}" for member in thing]
    elif isinstance(thing, Mapping):
        parts = list(thing)
    elif members := typing.get_args(thing):
        parts = [member.__name__ for member in members]
    elif callable(thing):
        arguments = inspect.signature(thing).parameters.values()
        positional = [each.name for each in arguments if each.kind is not each.KEYWORD_ONLY]
        required = [each.name for each in arguments if each.default is each.empty]
        parts = [f"{each.name}=" for each in arguments if each.kind is not each.POSITIONAL_ONLY]
    if inspect.isclass(thing):
        ours = [base for base in thing.__mro__ if base.__module__.startswith("scorekeeper")]
        parts += [f".{name}" for base in ours for name in vars(base) if not name.startswith("_")]
        parts += [f".{name}" for name in getattr(thing, "__dataclass_fields__", ())]
    return {"positional": positional, "required": required, "parts": sorted(set(parts))}
