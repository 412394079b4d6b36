"""A browser killed again and again around taps on the start-up picture."""

import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from scorekeeper.hosting.bundle.build import build_site
from tests.browser.early import kill_around_taps
from tests.browser.offline import Host, Profile
from tests.helpers import use_playwrights_node

KILLS = 30


def main():
    use_playwrights_node()
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        build_site(Path(folder, "site"), say=lambda _: None)
        host, profile = Host(Path(folder, "site")), Profile(playwright, Path(folder, "profile"))
        profile.open(host.url).start()
        profile.close()
        host.stop()
        shown, lost, doubled = kill_around_taps(profile, host.url, KILLS, longest_wait=6000)
    print(f"  {KILLS} kills around early taps: {shown} shown as recorded, {lost} lost, {doubled} doubled")
    if lost or doubled:
        raise SystemExit("an early tap was lost or doubled")
