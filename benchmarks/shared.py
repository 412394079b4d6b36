"""A shared table, on loopback."""

import re
import statistics
import tempfile
import time
from contextlib import ExitStack
from itertools import cycle
from pathlib import Path

import psutil
from playwright.sync_api import sync_playwright

from scorekeeper.hosting.server.web_app import MAX_GUESTS
from tests.browser.driver import CHROMIUM, PHONE, Server
from tests.raw_client import RawClient

from .measure import Tapper, fill, in_turn, limit, probed_page, ratio


def guest_server(stack, folder):
    server = Server(fill(folder), "--share", "--host", "127.0.0.1")
    stack.callback(server.kill)
    return server, re.findall(r"http://\S+", server.said)[1]


def join(stack, url, count, route="/"):
    clients = [stack.enter_context(RawClient(url, route)) for _ in range(count)]
    for client in clients:
        client.wait_for(b"score-ns")
    return clients


def screens(stack, scratch):
    """Real phones draw on their own processors. So one screen is a browser, joined last; the rest only listen."""
    (lone, _), (busy, watchers_link) = (guest_server(stack, scratch / name) for name in ("lone", "busy"))
    browser = stack.enter_context(sync_playwright()).chromium.launch(**CHROMIUM)
    alone = Tapper(probed_page(browser.new_context(viewport=PHONE, has_touch=True), lone.url))
    (host,) = join(stack, busy.url, 1)
    join(stack, watchers_link, 2)
    join(stack, watchers_link, 1, "/match/any/board")
    watcher = probed_page(browser.new_context(viewport=PHONE), watchers_link)
    sides = cycle(("win-ns", "win-ew"))

    def elsewhere():
        watcher.evaluate("probe.reset()")
        tapped = time.time() * 1000
        host.click(next(sides))
        watcher.wait_for_timeout(900)
        return watcher.evaluate("probe.shown") - tapped

    in_turn(5, elsewhere, alone)
    ratio(
        "another screen, with four phones and a scoreboard, against a lone phone",
        *in_turn(21, elsewhere, alone),
        2,
    )


def work_per_tap(process, host, clients):
    """Milliseconds of the server's processor time."""
    before = sum(process.cpu_times()[:2])
    for side in ("win-ns", "win-ew") * 5:
        time.sleep(0.8)
        host.click(side)
        for client in (host, *clients):
            client.wait_for(b"Deal")
    return (sum(process.cpu_times()[:2]) - before) * 100


def load(stack, scratch):
    server, link = guest_server(stack, scratch / "load")
    process = psutil.Process(server.process.pid)
    (host,), watchers = join(stack, server.url, 1), join(stack, link, 4)
    five = work_per_tap(process, host, watchers)
    with ExitStack() as crowd:
        fifty = work_per_tap(process, host, watchers + join(crowd, link, 45))
        ratio("the server's work a tap, 50 connections against 5", fifty, five, 10)
        limit("its memory at 50", process.memory_info().rss / 2**20, 250, "MB")

    def after_reconnects(count):
        for _ in range(count):
            with ExitStack() as visit:
                join(visit, link, 1)
        return process.memory_info().rss / 2**20

    first = after_reconnects(300)
    ratio("its memory after 900 reconnects against 300", after_reconnects(600), first, 1.05, "MB")


def answer(host, guests, side):
    """Milliseconds until the host's socket has the new screen, and until the last guest's has."""
    time.sleep(0.8)
    tapped = time.perf_counter()
    host.click(side)
    host.wait_for(b"Deal")
    answered = time.perf_counter()
    for guest in guests:
        guest.wait_for(b"Deal")
    return (answered - tapped) * 1000, (time.perf_counter() - tapped) * 1000


def full_table(stack, scratch):
    (lone, _), (busy, link) = (guest_server(stack, scratch / name) for name in ("lone", "busy"))
    (alone,), (host,) = join(stack, lone.url, 1), join(stack, busy.url, 1)
    guests = join(stack, link, MAX_GUESTS)
    samples = [(*answer(host, guests, side), answer(alone, [], side)[0]) for side in ("win-ns", "win-ew") * 7]
    crowded, last, base = map(statistics.median, zip(*samples, strict=True))
    ratio(f"the host's answer with {MAX_GUESTS} guests against none", crowded, base, 2)
    ratio("the last guest's screen against a lone host's", last, base, MAX_GUESTS + 1)


def main():
    for measure in (screens, load, full_table):
        with tempfile.TemporaryDirectory() as scratch, ExitStack() as stack:
            measure(stack, Path(scratch))
