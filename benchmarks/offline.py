"""The static site, started with no network in a browser that has itself just started."""

import gzip
import tempfile
from functools import partial
from pathlib import Path

from playwright.sync_api import sync_playwright

from scorekeeper.hosting.bundle.build import build_site
from tests.browser.offline import Host, Profile
from tests.helpers import use_playwrights_node
from tools.chromium import on_path

from .cold_start import cold_start
from .measure import PROBE, Tapper, in_turn, limit, probed_page, ratio
from .plain_site import build_plain_site

PAINTS = """paints = {};
new PerformanceObserver((list) => list.getEntries().forEach((entry) => (paints[entry.identifier] ??= entry.renderTime)))
    .observe({ type: "element", buffered: true });"""

PAINTED = "paints.first"
LIVE = "probe.shown && probe.shown - performance.timeOrigin"
UNCOVERED = "paints.first && probe.uncovered && probe.uncovered - performance.timeOrigin"


def main():
    use_playwrights_node()
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        scratch = Path(folder)
        build_site(scratch / "ours", say=lambda _: None)
        build_plain_site(scratch / "plain")
        size = sum(
            len(gzip.compress(path.read_bytes(), 6))
            for path in (scratch / "ours").rglob("*")
            if path.is_file()
        )
        limit("the whole site, gzipped", size / 1e6, 13, "MB")

        our_host, plain_host = Host(scratch / "ours"), Host(scratch / "plain")
        ours, plain = (Profile(playwright, scratch / name, has_touch=True) for name in ("a", "b"))
        phone = ours.open(our_host.url)
        phone.start(names=("Asha", "Meera", "Imran", "Bilal"))
        phone.tap(*["win-ns", "win-ew"] * 5)
        probed_page(plain.launch(), plain_host.url).evaluate("navigator.serviceWorker.ready")
        for host, profile in ((our_host, ours), (plain_host, plain)):
            profile.close()
            host.stop()

        def start(profile, url, figure):
            executable = on_path() or playwright.chromium.executable_path
            return partial(cold_start, executable, profile.folder, url, PROBE + PAINTS, figure)

        starts = (
            start(ours, our_host.url, PAINTED),
            start(plain, plain_host.url + "bare.html", PAINTED),
            start(ours, our_host.url, UNCOVERED),
            start(plain, plain_host.url, LIVE),
        )
        in_turn(2, *starts[2:])  # the browser keeps compiled code only after a few starts
        snapshot, bare, live, button = in_turn(9, *starts)
        ratio("snapshot visible against a bare page's first paint", snapshot, bare, 1.5)
        ratio("table tappable against the one-button app's start", live, button, 0.8)

        tappers = [
            Tapper(probed_page(ours.launch(), our_host.url)),
            Tapper(probed_page(plain.launch(), plain_host.url)),
        ]
        in_turn(5, *tappers)
        ratio("tap to paint against the one-button app", *in_turn(21, *tappers), 1.5)
        ours.close()
        plain.close()
