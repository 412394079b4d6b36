"""A walk through every screen and panel, from the table of a running classic match with named players."""

# The taps that lead to a stop, a control that shows there, and the taps that lead on.
STOPS = {
    "more": (["more-ns"], "revoke-ns", ["close"]),
    "seat": (["seat-west"], "swap-east", ["close"]),
    "menu": (["menu"], "redeal", []),
    "adjust": (["adjust"], "add-ns", ["close"]),
    "change-rules": (["menu", "change-rules"], "read-back", ["close"]),
    "time": (["menu", "time"], "minutes", ["close"]),
    "counter": (["menu", "count-tricks", "seat-north"], "tricks-ns", ["undo", "undo"]),
    "rule-book": (["menu", "rule-book"], "book-scoring", ["back"]),
    "scoreboard": (["menu", "scoreboard"], "back", ["back"]),
    "settings": (["menu", "settings"], "theme-dark", ["close"]),
    "who-deals": (["menu", "who-deals"], "dealt-east", ["back"]),
    "new-match": (["menu", "new-match"], "start", ["back"]),
    "sheet": (["sheet"], "entry-1", []),
    "correction": (["entry-2", "winner-ns"], "preview", ["close", "back"]),
    "past-matches": (["menu", "past-matches"], "match-1", ["back"]),
    "records": (["menu", "records"], "player-1", []),
    "player": (["player-1"], "deals-won", []),
    "rename": (["edit-player"], "name", ["close", "back", "back"]),
    "backup": (["menu", "backup"], "export", ["back"]),
    "result": (["menu", "end"], "chart", []),
    "share": (["share"], "copy", []),
    "share-picture": (["as-picture"], "share-picture", ["close"]),
    "new-partners": (["swap-partners"], "partner-west", ["close", "undo"]),
}


def visit_every_screen(phone, look=lambda name: None):
    for name, (there, landmark, onward) in STOPS.items():
        phone.tap(*there)
        phone.sees(landmark)
        look(name)
        phone.tap(*onward)
    phone.sees("win-ns")
