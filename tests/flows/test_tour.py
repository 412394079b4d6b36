"""Every screen and panel, in every language."""

import json
import unicodedata
from functools import cache

import pytest
from fontTools.ttLib import TTFont

from scorekeeper.wording.translator import LANGUAGES, Translator

from ..flet_client import walk
from ..helpers import ROOT
from ..organiser import set_up
from ..pages import spoken
from ..tour import EVENING_STOPS, FURTHER_STOPS, SCRIPTS, STOPS, TOURNAMENT_STOPS, visit_every_screen


@cache
def glyphs(family):
    files = (ROOT / "assets" / "fonts").glob(f"{family}-*.woff2")
    return {chr(code) for path in files for code in TTFont(path).getBestCmap()}


def missing_glyphs(page):
    """The letters on screen that no font of their own text's style has."""
    theme, missing = page.tree["theme"]["text_theme"]["body_medium"], set()
    for control, _ in walk(page.tree):
        if control["_c"] in ("Text", "TextField"):
            style = theme | control.get("style", {})
            fonts = [glyphs(family) for family in (style["font_family"], *style["font_family_fallback"])]
            drawn = "".join(control.get(key) or "" for key in ("value", "label", "hint_text", "error"))
            missing |= {letter for letter in drawn if not any(letter in font for font in fonts)}
    return sorted(letter for letter in missing if unicodedata.category(letter)[0] != "C")


def unlabelled(page):
    found = []
    for control, above in page.controls():
        if control.get("on_click") or control.get("action") or control["_c"] == "TextField":
            named = next(each for each in reversed(above) if each["_c"] == "Semantics")
            if not any(map(str.isalnum, spoken(named))):
                found.append(named.get("identifier"))
    return found


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_control_is_labelled_and_every_letter_has_a_glyph(sharing, language):
    page, faults = sharing.open(language=language), {}

    def look(name):
        faults[name] = unlabelled(page) + missing_glyphs(page)

    page.sees("start", Translator(language)("Start"))
    page.tap("new-match", "carry-on")
    page.type("add-ns", "۱۲")
    page.start(names=SCRIPTS)
    page.tap("first-seven-ew", "win-ns")
    page.sees_score(12, 1)
    visit_every_screen(page, look, STOPS | FURTHER_STOPS)

    file = sharing.folder / f"match-{sharing.library.home.running}.json"
    sharing.stop()
    stored = json.loads(file.read_text())
    stored["scorekeeper"]["1"]["match"]["changed"] = "2020-01-01T20:00:00+00:00"
    file.write_text(json.dumps(stored))
    sharing.start()
    page.sees("start-anew")
    look("welcome-back")
    page.tap("continue")
    page.go_to("place-play")
    visit_every_screen(page, look, EVENING_STOPS)
    page.go_to("place-play")
    set_up(page, 6, "format-groups", "fewer-tables")
    visit_every_screen(page, look, TOURNAMENT_STOPS)
    assert {name: found for name, found in faults.items() if found} == {}


def test_a_letter_that_no_font_has_is_noticed(page):
    page.start(names=("漢",))
    assert missing_glyphs(page) == ["漢"]


@pytest.mark.parametrize("reduced", [True, False])
def test_reduced_motion_stills_the_celebration_and_the_panels(computer, reduced):
    page = computer.open(reduced_motion=reduced)

    def slides():
        return any(
            name.startswith("animate") and how.get("duration", 0) > 1
            for each, _ in walk(page.tree)
            for name, how in each.items()
        )

    page.tap("start", "first-seven-ns")
    page.sees("celebration")
    assert slides() is not reduced
    computer.wait(10)
    page.lacks("celebration")
    page.tap("menu")
    assert slides() is not reduced
