"""Each game's own words for its feats."""

from __future__ import annotations

from ..scoring import Rules
from ..scoring.games import Feat, game_of
from .translator import Translator


def game_name(t: Translator, rules: Rules) -> str:
    return {
        "court_piece": t("Court Piece"),
        "mendikot": t("Mendikot"),
        "dehla_pakad": t("Dehla Pakad"),
        "troefcall": t("Troefcall"),
    }[game_of(rules).key]


def title(t: Translator, feat: Feat) -> str:
    return {
        Feat.COURT: t("Court"),
        Feat.GOON: t("Goon court"),
        Feat.BAVNEY: t("Bavney"),
        Feat.MENDIKOT: t("Mendikot"),
        Feat.WHITEWASH: t("Whitewash"),
        Feat.KOT: t("Kot"),
        Feat.KAP: t("Kap"),
        Feat.BAUNIE: t("Baunie"),
    }[feat]


def noun(t: Translator, feat: Feat) -> str:
    """For the middle of a sentence, whose translations must not depend on its gender."""
    return title(t, feat).lower()


def court(t: Translator, rules: Rules) -> str:
    """What these rules call a court."""
    return noun(t, game_of(rules).court)


def won(t: Translator, feat: Feat) -> str:
    """What a deal came to. In Urdu it says "won", since a bare court is one that a team suffers."""
    return {
        Feat.COURT: t("court"),
        Feat.GOON: t("goon court"),
        Feat.BAVNEY: t("bavney"),
        Feat.MENDIKOT: t("mendikot"),
        Feat.WHITEWASH: t("whitewash"),
        Feat.KOT: t("kot"),
        Feat.KAP: t("kap"),
        Feat.BAUNIE: t("baunie"),
    }[feat]


def would_win(t: Translator, feat: Feat) -> str:
    """For a button. English needs only the name, but Urdu has to say who wins it, and that it has not happened yet."""
    if feat is Feat.GOON:  # with a verb there is room for one word
        return t("{goon_to_be_won} court", goon_to_be_won=t("goon"))
    return t("{court_to_be_won}", court_to_be_won=noun(t, feat))


def cheer(t: Translator, feat: Feat) -> str:
    return {
        Feat.COURT: t("Court!"),
        Feat.GOON: t("Goon court!"),
        Feat.BAVNEY: t("Bavney!"),
        Feat.MENDIKOT: t("Mendikot!"),
        Feat.WHITEWASH: t("Whitewash!"),
        Feat.KOT: t("Kot!"),
        Feat.KAP: t("Kap!"),
        Feat.BAUNIE: t("Baunie!"),
    }[feat]


def heading(t: Translator, feat: Feat) -> str:
    """Over a count of them."""
    return {
        Feat.COURT: t("Courts won"),
        Feat.GOON: t("Goon courts"),
        Feat.BAVNEY: t("Bavneys"),
        Feat.MENDIKOT: t("Mendikots"),
        Feat.WHITEWASH: t("Whitewashes"),
        Feat.KOT: t("Kots"),
        Feat.KAP: t("Kaps"),
        Feat.BAUNIE: t("Baunies"),
    }[feat]


def count(t: Translator, feat: Feat, n: int) -> str:
    return {
        Feat.COURT: t.n("{n} court", "{n} courts", n),
        Feat.GOON: t.n("{n} goon", "{n} goons", n),
        Feat.BAVNEY: t.n("{n} bavney", "{n} bavneys", n),
        Feat.MENDIKOT: t.n("{n} mendikot", "{n} mendikots", n),
        Feat.WHITEWASH: t.n("{n} whitewash", "{n} whitewashes", n),
        Feat.KOT: t.n("{n} kot", "{n} kots", n),
        Feat.KAP: t.n("{n} kap", "{n} kaps", n),
        Feat.BAUNIE: t.n("{n} baunie", "{n} baunies", n),
    }[feat]
