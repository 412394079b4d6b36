"""The order in which pages are redrawn."""

import asyncio

import pytest
from flet.messaging.connection import Connection
from flet.pubsub.pubsub_hub import PubSubHub

from scorekeeper.hosting.server.turns import PageSession, Turns


class Screen:
    """Stands for a page's root component, and notes when it is drawn."""

    def __init__(self, name, turns, drawn):
        self.name, self.drawn = name, drawn
        self.connection = Connection()
        self.connection.pubsubhub = PubSubHub()
        self.session = PageSession(self.connection, turns, guest=name != "host")
        self.session.start_updates_scheduler()

    def update(self):
        self.drawn.append(self.name)


async def table():
    turns, drawn = Turns(), []
    return {name: Screen(name, turns, drawn) for name in (*range(64), "host")}, drawn


async def change(screens, rounds=5):
    for screen in screens.values():
        screen.session.schedule_update(screen)
    for _ in range(rounds):
        await asyncio.sleep(0)


async def until(done):
    async with asyncio.timeout(10):
        while not done():
            await asyncio.sleep(0)


@pytest.mark.parametrize(("tapper", "first"), [("host", ["host"]), (40, [40, "host"])])
def test_the_host_and_whoever_tapped_are_drawn_before_any_other_guest(tapper, first):
    async def play():
        screens, drawn = await table()
        await screens[tapper].session.dispatch_event(-1, "click", None)
        await change(screens, rounds=1)
        assert drawn == first
        await until(lambda: len(drawn) == 65)
        assert drawn[len(first) :] == [guest for guest in range(64) if guest != tapper]

    asyncio.run(play())


def test_a_second_tap_goes_ahead_of_the_waiting_guests_who_are_drawn_once_for_both():
    async def play():
        screens, drawn = await table()
        await change(screens)
        await until(lambda: 9 in drawn)
        await change(screens)
        await until(lambda: drawn.count(9) == 2)
        assert drawn == ["host", *range(10), "host", *range(10, 64), *range(10)]

    asyncio.run(play())


def test_a_page_that_never_rests_does_not_shut_the_guests_out():
    async def play():
        screens, drawn = await table()
        async with asyncio.timeout(10):
            while 3 not in drawn:
                await change(screens, rounds=1)

    asyncio.run(play())
