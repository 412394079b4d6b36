import pytest

from scorekeeper.hosting.bundle.imports import imported_by

SOURCE = b'''"""Use it so:

import docstring
"""
import a.b as c, d
from e.f import (
    g,
)
from . import h
from .i import j
def later():
    try:
        import k
    except ImportError:
        from l import m
'''


def test_imports_are_found_at_any_depth_and_not_in_text():
    assert imported_by(SOURCE) == {"a", "d", "e", "k", "l"}


@pytest.mark.parametrize("newer", [b"class Box[T]: ...", b"not yet $ python"])
def test_no_import_is_missed_in_a_file_for_a_newer_python(newer):
    assert imported_by(SOURCE + newer) >= {"a", "d", "e", "k", "l"}
