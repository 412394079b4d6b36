// Starts the app inside the browser: one tab at a time, from the files that the service worker keeps.
{
  Object.assign(flet, { pyodide: true, routeUrlStrategy: "hash" });
  $("splash").hidden = true;

  function say(text) {
    $("snapshot")?.remove();
    $("splash").hidden = false;
    $("status").textContent = text;
  }

  // Resolves once this tab is the only one. The lock is held until the page goes away.
  function beOnlyTab() {
    return new Promise((granted) => {
      if (!navigator.locks) return granted(false);
      const hold = (waited) => new Promise(() => granted(waited));
      navigator.locks.request("court-piece", { ifAvailable: true }, (lock) => {
        if (lock) return hold(false);
        say(_("Court Piece is open in another tab or window. Close that one, and this one takes over."));
        navigator.locks.request("court-piece", () => hold(true));
      }).catch(() => granted(false));
    });
  }

  // Resolves once the whole site is on the device. Where a browser allows no service worker, that is never.
  async function install() {
    if (navigator.serviceWorker?.controller) return;
    const registration = await navigator.serviceWorker?.register("service-worker.js").catch(() => null);
    if (!registration) {
      say(_("This browser can’t keep the app for offline use. It will need a connection each time."));
      return sleep(3000);
    }
    const worker = registration.installing ?? registration.waiting;
    if (registration.active || !worker) return;
    let full = false;
    const news = new BroadcastChannel(registration.scope);
    news.onmessage = ({ data }) => {
      full ||= data.full;
      if (data.fraction) $("progress").value = data.fraction;
    };
    say(_("Downloading the app. After this once, it works with no connection."));
    Object.assign($("progress"), { hidden: false, value: 0 });
    while (!["activated", "redundant"].includes(worker.state)) {
      await new Promise((changed) => (worker.onstatechange = changed));
    }
    if (worker.state === "activated") return news.close();
    await sleep(100);
    say(full
      ? _("This device’s storage is too full for the app. Free some space; the download will go on by itself.")
      : _("The download was cut off. It will go on when the connection is back."));
    await sleep(4000);
    location.reload();
    await new Promise(() => {});
  }

  // Flutter reaches Python through these two functions.
  function startPython() {
    const worker = new Worker(here("worker.js"), { type: "module" });
    function fail(cause) {
      console.error(cause);
      $("progress").hidden = true;
      say(_("The app could not start. Your matches are untouched.") + ` (${cause.match(/^\w*Error: (?!Traceback).*/m)?.[0] ?? cause})`);
      keepUpToDate(); // the next version may mend it
    }
    let deliver;
    const started = new Promise((done) => {
      worker.onerror = (event) => fail(event.message ?? "worker.js");
      worker.onmessage = ({ data }) => {
        if (typeof data === "string") hearApp(data);
        else if (data.started) done();
        else if (data.failed) fail(data.failed);
        else deliver(data);
      };
    });
    started.then(() => openLine((message) => worker.postMessage(message)));
    window.jsConnect = (id, args, onMessage) => started.then(() => void (deliver = onMessage));
    window.jsSend = (id, bytes) => worker.postMessage(bytes, [bytes.buffer]);
  }

  // Once started, the app holds its code in memory. So a new version can replace the files unnoticed, for the next start.
  async function keepUpToDate() {
    const registration = await navigator.serviceWorker?.getRegistration().catch(() => null);
    if (!registration) return;
    const adopt = () => registration.waiting?.postMessage("take over");
    const follow = () => registration.installing?.addEventListener("statechange", adopt);
    const look = () => document.hidden || registration.update().catch(() => {});
    registration.onupdatefound = follow;
    document.onvisibilitychange = look;
    adopt();
    follow();
    look();
  }

  async function start() {
    // A start must not mix the files of two versions.
    if (navigator.serviceWorker?.controller) {
      navigator.serviceWorker.oncontrollerchange = () => $("cover") && location.reload();
    }
    const waited = await beOnlyTab();
    if (early.show(await (waited ? readStored() : firstReading))) {
      // Let it be painted before the heavy work takes every core. A hidden tab paints nothing.
      await Promise.race([new Promise((done) => requestAnimationFrame(() => setTimeout(done, 20))), sleep(300)]);
    }
    await install();
    if (!$("snapshot")) {
      say(_("Starting…"));
      $("progress").hidden = false;
      $("progress").removeAttribute("value");
    }
    startPython();
    startFlutter();
    await appShown;
    navigator.storage?.persist?.().catch(() => {});
    keepUpToDate();
  }

  start();
}
