"""Opens a page in a newly started Chromium that no debugger watches.

Playwright can't time a start. It has the browser record a stack for every request, for which V8 parses Flutter's
10 MB script twice more, and it holds each worker until it has attached.
"""

import json
import subprocess
import time
from contextlib import contextmanager
from functools import partial
from itertools import count

from websockets.sync.client import connect

from tests.browser.driver import CHROMIUM, PHONE

from .measure import PROBE

FLAGS = (
    "--headless",
    "--no-sandbox",
    "--no-first-run",
    "--disable-dev-shm-usage",
    "--enable-unsafe-swiftshader",
    "--remote-debugging-port=0",
    *CHROMIUM["args"],
)
_ids = count(1)


@contextmanager
def cold_start(executable, profile, url, confine):
    """Gives the tab as soon as it has set out for `url`. `confine` is given the browser's process first."""
    address = profile / "DevToolsActivePort"
    address.unlink(missing_ok=True)
    command = [executable, *FLAGS, f"--user-data-dir={profile}", "about:blank"]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as browser:
        try:
            port, path = _until(lambda: address.exists() and address.read_text().split(), 0.1)
            time.sleep(2)  # the browser's own start is not ours to time
            with connect(f"ws://127.0.0.1:{port}{path}", proxy=None) as socket:
                tab = Tab(partial(_call, socket))
                confine(browser.pid)
                tab.call("Page.navigate", url=url)
                yield tab
                _call(socket, None, "Browser.close")
            browser.wait(30)
        finally:
            browser.kill()


class Tab:
    def __init__(self, call):
        target = next(t for t in call(None, "Target.getTargets")["targetInfos"] if t["type"] == "page")
        session = call(None, "Target.attachToTarget", targetId=target["targetId"], flatten=True)["sessionId"]
        self.call = partial(call, session)
        self.call("Emulation.setDeviceMetricsOverride", **PHONE, deviceScaleFactor=1, mobile=False)
        self.call("Emulation.setTouchEmulationEnabled", enabled=True)
        self.call("Page.enable")
        self.call("Page.addScriptToEvaluateOnNewDocument", source=PROBE)

    def evaluate(self, expression):
        answer = self.call("Runtime.evaluate", expression=expression, returnByValue=True)
        return answer["result"].get("value")

    def until(self, expression, every=0.4):
        """Its value, once that is truthy. The page keeps the times, so looking seldom disturbs them least."""
        try:
            return _until(partial(self.evaluate, expression), every)
        except TimeoutError:
            raise TimeoutError(f"the page never got to {expression}") from None

    def tap(self, x, y):
        self.call("Input.dispatchTouchEvent", type="touchStart", touchPoints=[{"x": x, "y": y}])
        self.call("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])


def _call(socket, session, method, **params):
    request = {"id": next(_ids), "method": method, "params": params}
    socket.send(json.dumps(request | ({"sessionId": session} if session else {})))
    while (answer := json.loads(socket.recv(60))).get("id") != request["id"]:
        pass
    return answer["result"]


def _until(found, every):
    for _ in range(round(60 / every)):
        time.sleep(every)
        if value := found():
            return value
    raise TimeoutError("the browser never started")
