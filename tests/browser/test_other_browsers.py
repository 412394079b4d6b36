"""What other phones and other sites do to the offline app, acted out in Chromium."""

import pytest
from playwright.sync_api import expect

# As on an iPhone: sharing works only inside the tap.
IPHONE = """
Object.defineProperty(Navigator.prototype, "userAgent", { value: navigator.userAgent.replace("X11", "iPhone") });
shared = [];
for (const kind of ["pointerup", "click"]) addEventListener(kind, () => {
    window.inTap = true;
    setTimeout(() => (inTap = false));
}, true);
Navigator.prototype.canShare = () => true;
Navigator.prototype.share = async ({ text, files }) => {
    if (!window.inTap) throw new DOMException("", "NotAllowedError");
    shared.push(files ? await files[0].slice(1, 4).text() : text);
};
addEventListener("DOMContentLoaded", () => {
    if (typeof line === "undefined") return;
    const { picture } = line.handlers;
    onApp("picture", (value) => (window.prepared = picture(value)));
});"""
CLEAR = "caches.keys().then((names) => Promise.all(names.map((name) => caches.delete(name))))"
WHOLE = "async () => (await (await caches.open((await caches.keys())[0] ?? '')).keys()).length"


def test_an_old_browser_is_told_so_and_downloads_nothing(host, profile):
    phone = profile.tab()
    phone.page.add_init_script("WebAssembly.validate = () => false")
    phone.page.goto(host.url, wait_until="commit")
    expect(phone.page.locator("#status")).to_contain_text("too old")
    expect(phone.page.locator("#status")).to_be_visible()
    assert phone.page.evaluate("typeof startFlutter") == "undefined"
    assert "service-worker.js" not in host.served


@pytest.mark.long
def test_a_dropped_download_a_foreign_worker_a_cleared_cache_and_sharing_inside_the_tap(
    host, profile, tmp_path
):
    (tmp_path / "theirs.js").write_text("onactivate = (event) => event.waitUntil(clients.claim())")
    (tmp_path / "index.html").write_text("<script>navigator.serviceWorker.register('theirs.js')</script>")
    site, host.folder = host.folder, tmp_path
    phone = profile.tab()
    page, status = phone.page, phone.page.locator("#status")
    page.add_init_script(IPHONE)
    page.goto(host.url)
    page.wait_for_function("() => navigator.serviceWorker.controller")

    host.folder = site
    host.cut_off.add("python/app.bin")
    page.reload()
    expect(status).to_contain_text("cut off", timeout=60_000)
    host.stop()
    page.wait_for_timeout(4500)  # it tries again, with no network at all
    expect(status).to_contain_text("cut off")
    host.cut_off.clear()
    host.start()
    page.wait_for_event("load", timeout=60_000)
    phone.wait_until_live()
    phone.sees("install-notice", "Add to Home Screen")

    phone.tap("start", "first-seven-ns", "menu", "end")
    phone.tap("share", "as-text", "share-text", "as-picture")
    page.wait_for_function("() => window.prepared")
    page.wait_for_timeout(700)  # for the button to be given its action
    phone.tap("share-picture")
    page.wait_for_function("() => shared.length === 2")
    text, picture = page.evaluate("shared")
    assert ("We won" in text, picture) == (True, "PNG")

    files = page.evaluate(WHOLE)
    page.evaluate(CLEAR)
    host.stop()
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(page.locator("#veil")).to_contain_text("cleared the app’s files")
    other = profile.tab().page
    other.goto(host.url)
    expect(other.locator("#status")).to_contain_text("cleared the app’s files")
    other.close()
    host.start()
    page.bring_to_front()
    page.evaluate("dispatchEvent(new Event('online'))")
    for _ in range(150):
        if page.evaluate(WHOLE) < files:
            page.wait_for_timeout(200)
    assert page.evaluate(WHOLE) == files > 20
