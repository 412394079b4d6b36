"""A browser's storage errors, as a player reads them."""

import sys
from importlib import import_module
from types import SimpleNamespace
from unittest.mock import patch

import pytest

from scorekeeper.storage.folder import not_saved
from scorekeeper.wording.translator import Translator


class JsException(Exception):
    message = "raw"


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("QuotaExceededError", "the storage is full"),
        ("InvalidStateError", "interrupted its storage. Try again"),
    ],
)
def test_they_are_put_in_words_and_translated(name, words):
    def write(_):
        raise type("Thrown", (JsException,), {"name": name})

    with patch.dict(sys.modules, {"pyodide.ffi": SimpleNamespace(JsException=JsException, to_js=bytes)}):
        opfs = import_module("scorekeeper.hosting.device.opfs")
    with pytest.raises(OSError) as raised:
        opfs.OpfsSlot(SimpleNamespace(write=write)).write(b"")
    assert words in Translator().problem(not_saved(raised.value))
    assert "storage" not in Translator("hi").problem(not_saved(raised.value))
