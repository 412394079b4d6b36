"""Following live, with the offline site as the scorer and the relay on loopback."""

import statistics
import tempfile
from contextlib import ExitStack
from pathlib import Path

from playwright.sync_api import sync_playwright

from scorekeeper.hosting.bundle.build import build_site
from tests.browser.driver import CHROMIUM, PHONE, Phone
from tests.browser.offline import Host
from tests.browser.relay import Relay, go_live
from tests.outside.ntfy import Ntfy

from .measure import Tapper, in_turn, probed_page, ratio

# As probe.js: `shown` is when the frame after the one that drew the new view began.
FOLLOWER_PROBE = """() => {
    window.probe = { shown: 0, reset: () => (probe.shown = 0) };
    const note = () => (probe.shown ||= performance.timeOrigin + performance.now());
    new MutationObserver(() => requestAnimationFrame(note)).observe(stage, { childList: true });
}"""


def main():
    with tempfile.TemporaryDirectory() as scratch, ExitStack() as stack:
        try:
            relay, name = Ntfy(Path(scratch)), "ntfy"
        except FileNotFoundError:
            relay, name = Relay(), "a stand-in (`make test-outside` installs ntfy)"
        stack.callback(relay.stop)
        build_site(Path(scratch, "site"), lambda _: None, relay=relay.url)
        host = Host(Path(scratch, "site"))
        stack.callback(host.stop)
        browser = stack.enter_context(sync_playwright()).chromium.launch(**CHROMIUM)
        context = browser.new_context(viewport=PHONE, has_touch=True)
        phone = Phone(context.new_page(), host.url)
        phone.start(names=("Asha", "Meera", "Imran", "Bilal"))
        boxes = [phone[id].bounding_box() for id in ("win-ns", "win-ew")]
        spots = [(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2) for box in boxes]
        link = go_live(phone)
        phone.page.close()

        follower = browser.new_page(viewport=PHONE)
        follower.goto(link)
        follower.wait_for_selector(".score")
        follower.evaluate(FOLLOWER_PROBE)
        scorer = probed_page(context, host.url)
        scorer.wait_for_selector("#cover", state="detached")
        tapper = Tapper(scorer, spots, [follower])
        in_turn(5, tapper)
        own, followed = map(statistics.median, zip(*(tapper.tap() for _ in range(21)), strict=True))
        ratio(f"a follower's screen, through {name}, against the scorer's own", followed, own, 3)
