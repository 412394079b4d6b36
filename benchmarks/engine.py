"""Replay, and storage under `kill -9`."""

import random
import tempfile
from pathlib import Path

from scorekeeper.scoring import replay
from tests.helpers import new_match
from tests.kill import kill_repeatedly

from .measure import deals, in_turn, ratio, timed


def main():
    short, long = (new_match(entries=tuple(deals(count, random.Random(3)))) for count in (1_000, 10_000))
    ten, one = in_turn(15, lambda: timed(lambda: replay(long)) / 10, lambda: timed(lambda: replay(short)))
    ratio("replay, an entry of 10,000 against one of 1,000", ten, one, 1.25, "µs")

    with tempfile.TemporaryDirectory() as folder:
        acknowledged, lost, damaged = kill_repeatedly(Path(folder), 200)
    print(
        f"  200 kills while writing: {acknowledged} deals acknowledged, {lost} lost, {damaged} files damaged"
    )
