"""The rule book. This match's own rules come first, since they settle most arguments."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial

import flet as ft

from ....scoring import Rules
from ....wording import rule_words, words
from ....wording.translator import Translator
from ...kit.frames import place, screen
from ...kit.places import Tab
from ...kit.ui import Ui
from ...kit.widgets import card, column, component, named, prose, text
from ...plan import palette as c


@component
def RuleBook(ui: Ui, rules: Rules, table: str | None = None) -> ft.Control:
    """Opened from a match, it leads back to that `table`. Otherwise it is one of the four places."""
    t = ui.t

    def section(id: str, title: str, parts: Iterable[ft.Control]) -> ft.Control:
        return card(
            named(None, text(title, 18, bold=True), header=True),
            named(id, column(*parts, gap=10)),
            gap=10,
            pad=16,
        )

    def lines(id: str, title: str, sentences: Iterable[str]) -> ft.Control:
        return section(id, title, (prose(t, sentence) for sentence in sentences))

    terms = (column(text(term, bold=True), prose(t, meaning, c.MUTED), gap=2) for term, meaning in _terms(t))
    frame = partial(screen, ui, back_to=table) if table else partial(place, ui, Tab.RULES)
    return frame(
        t("Rule book"),
        lines(
            "book-scoring",
            t("Scoring: {rules}", rules=words.rules_name(t, rules)),
            rule_words.scoring(t, rules),
        ),
        lines("book-rotation", t("Who deals next"), rule_words.rotation(t, rules)),
        lines("book-play", t("Trumps and tricks"), rule_words.play(t, rules)),
        beside=[
            lines("book-dealing", t("How to deal"), _dealing(t)),
            lines("book-playing", t("How to play"), _playing(t)),
            section("book-terms", t("The words"), terms),
            lines("book-tips", t("Tips for a newcomer"), _tips(t)),
        ],
        gap=10,
    )


def _dealing(t: Translator) -> list[str]:
    return [
        t("Four play, in two teams, with partners opposite. Use all 52 cards; aces are high."),
        t(
            "The dealer shuffles, and the caller cuts. Everyone gets five cards, and trumps are chosen "
            "from those alone. The rest go out four at a time, until each player holds thirteen."
        ),
        t(
            "After a misdeal the same player deals again. Some tables also redeal when the caller’s first "
            "five are all below the jack."
        ),
    ]


def _playing(t: Translator) -> list[str]:
    return [
        t("The caller leads any card. You must follow suit if you can; if you can’t, play anything."),
        t(
            "The highest trump takes the trick. With no trump in it, the highest card of the suit led "
            "does. Its winner leads next."
        ),
        t("Seven tricks win the deal, and play usually stops there."),
        t(
            "A team that takes the first seven may play on for all thirteen. If it fails, its court still stands."
        ),
    ]


def _terms(t: Translator) -> list[tuple[str, str]]:
    return [
        (t("Caller"), t("The player after the dealer, who chooses trumps and leads first.")),
        (
            t("Court"),
            t("The big score: for the first seven tricks, a run of deals, or an opponent’s revoke."),
        ),
        (
            t("Goon court"),
            t(
                "The first seven, or all thirteen, taken by the dealer’s team, although the others chose trumps."
            ),
        ),
        (t("Bavney"), t("All thirteen tricks, by a team that played on after its first seven.")),
        (t("Run"), t("Deals won one after another. A lost deal ends it, and so does any court.")),
        (
            t("Revoke"),
            t(
                "Not following suit when you could. Mend it before the trick is turned, or the other team "
                "wins the deal."
            ),
        ),
    ]


def _tips(t: Translator) -> list[str]:
    return [
        t("Call your longest suit, even if another has a higher card."),
        t("Count the trumps as they fall. There are thirteen."),
        t("If your partner is winning the trick, keep your high card."),
        t("With a poor hand, make sure of one early trick. It stops the first seven."),
    ]
