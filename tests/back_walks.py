"""Where the phone's own Back leads. flows/test_door.py takes these walks, and so does a browser.

Each begins at the door and ends there. A step is a tap, RELOAD, or `Back(id)`: Back, which must show that control.
"""

from typing import NamedTuple


class Back(NamedTuple):
    shows: str


RELOAD = "a reload"
DOOR = Back("new-match")

WALKS = {
    "places do not pile up": ["past-matches", "records", "rule-book", DOOR],
    "a panel on the door": ["settings", DOOR, "settings", "backup", DOOR],
    "the form is not under its match": [
        "new-match",
        "house-rules",
        Back("name-south"),
        "start",
        "win-ns",
        DOOR,
    ],
    "a match's screens and panels": [
        *("resume", "sheet", "entry-1", Back("entry-1"), Back("win-ns")),
        *("menu", "rule-book", Back("win-ns"), DOOR),
    ],
    "a reload under a panel": ["resume", "menu", RELOAD, DOOR],
    "a reload beside the table": ["resume", "sheet", RELOAD, Back("win-ns"), DOOR],
    "a finished match is not under its rematch": ["resume", "menu", "end", "rematch", "win-ew", DOOR],
    "a past match": ["past-matches", "match-2", "sheet", Back("delete-match"), Back("match-2"), DOOR],
}


def walk(phone, steps):
    for step in steps:
        if isinstance(step, Back):
            phone.go_back()
            phone.sees(step.shows)
            phone.lacks("panel")
        elif step == RELOAD:
            phone.reload()
        else:
            phone.tap(step)
