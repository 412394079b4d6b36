"""Runs the real server and drives the real screens. The benchmarks and the screenshots use it too."""

import io
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from PIL import Image
from playwright.sync_api import expect

from tools.chromium import on_path

PHONE = {"width": 390, "height": 844}
# table.test is a plain-http origin on loopback. The browser can reach nothing else.
CHROMIUM = {
    "executable_path": on_path(),
    "args": [
        "--host-resolver-rules=MAP table.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
        "--disable-background-networking",
        "--disable-component-update",
    ],
}
DOUBLE_TAP = 0.6
# A celebration may be over before a busy machine gets round to looking, so the page keeps a list of them.
NOTE_CHEERS = """cheers = new Set();
new MutationObserver(() => {
    const node = document.querySelector('[flt-semantics-identifier="celebration"]');
    if (node) cheers.add(node.textContent.trim());
}).observe(document, { childList: true, subtree: true, characterData: true });"""
expect.set_options(timeout=15_000)


class Server:
    """`scorekeeper` in a process of its own, on a free port that it keeps over restarts."""

    def __init__(self, data_dir, *flags, command=(sys.executable, "-m", "scorekeeper"), cwd=None):
        self.data_dir, self.port, self._cwd = Path(data_dir), 0, cwd
        self._command = [*command, "--no-browser", "--data-dir", str(data_dir), *flags]
        self._log = tempfile.TemporaryFile("w+")  # noqa: SIM115
        self.start()

    def start(self):
        command = [*self._command, "--port", str(self.port)]
        self.process = subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=self._log, text=True, cwd=self._cwd
        )
        self.said = ""
        for line in self.process.stdout:
            self.said += line
            if "Ctrl+C" in line:
                break
        found = re.search(r"(http://[\d.]+:(\d+))\S*", self.said)
        assert found, self.errors
        self.url, self.origin, self.port = found[0], found[1], int(found[2])

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    @property
    def errors(self):
        self._log.seek(0)
        return self._log.read()


class Phone:
    """A page with the app on it. Controls are found by their Semantics identifiers."""

    def __init__(self, page, url=None):
        self.page, self.errors, self.requests = page, [], []
        self._ready_at = 0
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda m: "Traceback" in m.text and self.errors.append(m.text))
        page.on("request", lambda request: self.requests.append(request.url))
        # Flutter builds its semantics tree only when asked, and has to be asked again after every load.
        page.add_init_script(
            "setInterval(() => document.querySelector('flt-semantics-placeholder')?.click(), 100)"
        )
        page.add_init_script(NOTE_CHEERS)
        if url:
            self.open(url)

    def open(self, url):
        self.page.goto(url)
        self.wait_until_live()

    def wait_until_live(self):
        expect(self.page.locator("#cover")).to_have_count(0, timeout=90_000)
        expect(self.page.locator("[flt-semantics-identifier]").first).to_be_attached()

    def __getitem__(self, id):
        return self.page.locator(f'[flt-semantics-identifier="{id}"]')

    def reach(self, id):
        """Scrolls until the control is well inside the screen, as a finger would."""
        expect(self[id]).to_be_attached()
        self[id].evaluate("node => node.scrollIntoView({block: 'nearest'})")
        return self[id]

    def tap(self, *ids):
        """Single taps: each waits until it can't be taken for the second half of a double tap."""
        for id in ids:
            self.pause()
            self.reach(id).click()
            self.page.wait_for_timeout(200)
            self.page.evaluate(
                "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
            )
            self._ready_at = time.monotonic() + DOUBLE_TAP

    def double_tap(self, id, stall=0):
        """Two taps that the finger made 250 ms apart, however long the page takes over the first, plus `stall` ms."""
        self.pause()
        box, browser = self[id].bounding_box(), self.page.context.new_cdp_session(self.page)
        first = time.time()
        for at in (first, first + 0.25):
            for kind in ("mousePressed", "mouseReleased"):
                spot = {"x": box["x"] + 30, "y": box["y"] + 25, "button": "left", "clickCount": 1}
                browser.send("Input.dispatchMouseEvent", {"type": kind, "timestamp": at, **spot})
            self.page.wait_for_timeout(250 + stall)
        self.page.wait_for_timeout(750)

    def pause(self):
        self.page.wait_for_timeout(max(0, self._ready_at - time.monotonic()) * 1000)

    def type(self, id, text):
        self.pause()
        field = self.reach(id).locator("input, textarea").first
        field.click(position={"x": 20, "y": 20})
        self.page.wait_for_timeout(200)
        field.fill(text)
        self.page.wait_for_timeout(200)

    def text(self, id):
        return self[id].evaluate(
            """node => [node, ...node.querySelectorAll('[aria-label]')].map(n => n.getAttribute('aria-label') ?? '')
                .concat(node.textContent).join(' ').replace(/[\\u2066-\\u2069]/g, '').replace(/\\s+/g, ' ').trim()"""
        )

    def sees(self, id, pattern=""):
        """Waits until the control's text holds `pattern`, a string or a regular expression."""
        expect(self[id]).to_be_attached()
        pattern = re.compile(re.escape(pattern)) if isinstance(pattern, str) else pattern
        deadline = time.monotonic() + 15
        while not pattern.search(text := self.text(id)):
            assert time.monotonic() < deadline, f"{id} shows {text!r}, not {pattern.pattern!r}"
            self.page.wait_for_timeout(50)

    def cheered(self, title):
        self.page.wait_for_function("(title) => cheers.delete(title)", arg=title, polling=50)

    def lacks(self, id):
        expect(self[id]).to_have_count(0)

    def sees_score(self, ns, ew):
        self.sees("score-ns", re.compile(rf"^{ns}\b"))
        self.sees("score-ew", re.compile(rf"^{ew}\b"))

    def start(self, *taps, names=(), dealer="east"):
        """From the new-match screen. Names go north, east, south, west."""
        for seat, name in zip(("north", "east", "south", "west"), names, strict=False):
            self.type(f"name-{seat}", name)
        self.tap(*taps, "options", f"first-dealer-{dealer}", "start")
        self.sees("score-ns")

    def pixels(self, id=None):
        shot = self.page.screenshot(clip=self[id].bounding_box() if id else None)
        return Image.open(io.BytesIO(shot)).convert("RGB")
