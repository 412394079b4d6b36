"""Opens a page in a newly started Chromium that no debugger watches.

Playwright can't time a start. It has the browser record a stack for every request, for which V8 parses Flutter's
10 MB script twice more, and it holds each worker until it has attached.
"""

import json
import subprocess
import time
from functools import partial
from itertools import count

from websockets.sync.client import connect

from tests.browser.driver import CHROMIUM, PHONE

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


def cold_start(executable, profile, url, script, figure):
    """Runs `script` before the page's own, and returns the expression `figure` once it is truthy."""
    address = profile / "DevToolsActivePort"
    address.unlink(missing_ok=True)
    command = [executable, *FLAGS, f"--user-data-dir={profile}", "about:blank"]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as browser:
        try:
            port, path = _until(lambda: address.exists() and address.read_text().split())
            time.sleep(3)  # the browser's own start is not ours to time
            with connect(f"ws://127.0.0.1:{port}{path}", proxy=None) as socket:
                found = _visit(partial(_call, socket), url, script, figure)
                _call(socket, None, "Browser.close")
            browser.wait(30)
        finally:
            browser.kill()
    return found


def _visit(call, url, script, figure):
    target = next(t for t in call(None, "Target.getTargets")["targetInfos"] if t["type"] == "page")
    session = call(None, "Target.attachToTarget", targetId=target["targetId"], flatten=True)["sessionId"]
    page = partial(call, session)
    page("Emulation.setDeviceMetricsOverride", **PHONE, deviceScaleFactor=1, mobile=False)
    page("Page.enable")
    page("Page.addScriptToEvaluateOnNewDocument", source=script)
    page("Page.navigate", url=url)
    return _until(
        lambda: page("Runtime.evaluate", expression=figure, returnByValue=True)["result"].get("value")
    )


def _call(socket, session, method, **params):
    request = {"id": next(_ids), "method": method, "params": params}
    socket.send(json.dumps(request | ({"sessionId": session} if session else {})))
    while (answer := json.loads(socket.recv(60))).get("id") != request["id"]:
        pass
    return answer["result"]


def _until(found):
    for _ in range(120):
        time.sleep(0.5)
        if value := found():
            return value
    raise TimeoutError("the browser never got there")
