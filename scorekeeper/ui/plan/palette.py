"""The colours, by their job. Each is a slot of Material's colour scheme, so a change of theme redraws nothing."""

from __future__ import annotations

from ...scoring import Team

PAGE = "surface"
CARD = "surfacecontainer"
RAISED = "surfacecontainerhigh"
INK = "onsurface"
MUTED = "onsurfacevariant"
LINE = "outlinevariant"
EDGE = "outline"
ACTION = "primary"
ON_ACTION = "onprimary"
DANGER = "error"
ON_DANGER = "onerror"
WON = "inverseprimary"
"""For wins in the records, where no team has a colour."""
ON_TEAM = "onsecondarycontainer"
TEAM = {Team.NS: "secondary", Team.EW: "tertiary"}
"""A team's colour for text and outlines."""
TEAM_FILL = {Team.NS: "secondarycontainer", Team.EW: "tertiarycontainer"}

FELT = "#1D6A4B"
FELT_SPOT = "#16513A"
RIM = "#4A3220"
ON_FELT = "#F4F0E4"
FAINT_ON_FELT = "#A5D2BC"
GOLD = "#F6B93F"
RED_SUIT = "#B81F2D"
BLACK_SUIT = "#16221D"

SCHEME = {
    # slot: (light, dark)
    "surface": ("#F6F2E7", "#0E1A16"),
    "surface_container": ("#FFFFFF", "#1A2A24"),
    "surface_container_high": ("#FBF8F0", "#23362E"),
    "on_surface": ("#16221D", "#F4F0E4"),
    "on_surface_variant": ("#4F5F57", "#A9BAB1"),
    "outline": ("#78867E", "#70877C"),
    "outline_variant": ("#E0DBCB", "#2C4038"),
    "primary": ("#17573E", "#DDE6DF"),
    "on_primary": ("#FFFFFF", "#0E1A16"),
    "secondary": ("#855200", "#F6B93F"),
    "secondary_container": ("#F6B93F", "#F6B93F"),
    "on_secondary_container": ("#17140C", "#17140C"),
    "tertiary": ("#0B5A94", "#7EC3F6"),
    "tertiary_container": ("#7EC3F6", "#7EC3F6"),
    "inverse_primary": ("#1D7A54", "#5FCB9A"),
    "error": ("#B3261E", "#FFA297"),
    "on_error": ("#FFFFFF", "#2B0A06"),
}
BY_NAME = {slot.replace("_", ""): pair for slot, pair in SCHEME.items()}
