// Tells the app where its links lead, and sends the views that it has made live (ui/kit/live.py) to the relay.
// Only the latest view waits to be sent. The keys are stored, so a link outlives a reload.
{
  const { address, relay } = /* site */ null;
  const STORE = `court-piece live ${here("./")}`;
  const MOST_BYTES = 4095;
  const LAPSES_MS = 12 * 3600_000;
  const SLOW_MS = 2000;
  const RETRY_MS = [1000, 2000, 5000, 10_000, 30_000, 60_000];
  const able = Boolean(relay && crypto.subtle && self.CompressionStream);
  let casts = []; // each { key, keys, secret, view, at, sent, stopped }
  let failures = 0;
  let slow = false;
  let sending = false;
  let retry = null;
  let told = "{}";

  function load() {
    try {
      casts = JSON.parse(localStorage.getItem(STORE)) ?? [];
    } catch {} // with site data blocked, they last as long as the page
  }

  function changed() {
    casts = casts.filter(({ at, stopped, sent }) => Date.now() - at < LAPSES_MS && !(stopped && sent));
    try {
      if (casts.length) localStorage.setItem(STORE, JSON.stringify(casts));
      else localStorage.removeItem(STORE);
    } catch {}
    const live = Object.fromEntries(casts.filter(({ stopped }) => !stopped)
      .map(({ key, keys, sent }) => [key, { keys, behind: !sent && (slow || failures > 0) }]));
    if (told !== (told = JSON.stringify(live))) tellApp("live", live);
  }

  const find = (key) => casts.find((cast) => cast.key === key && !cast.stopped);

  function amend(cast, news) {
    // Followers go by this time, so it never runs backwards.
    Object.assign(cast, news, { at: Math.max(Date.now(), cast.at + 1), sent: false });
    changed();
    send();
  }

  async function post({ keys, secret, view, at, stopped }) {
    const [language, heading, about, blocks] = JSON.parse(view);
    const close = () => sealed.close(fromBase64(keys), secret, { at, stopped, view: [language, heading, about, blocks] });
    let body = await close();
    while (body.length > MOST_BYTES && blocks.pop()) body = await close();
    const response = await fetch(`${relay}${await sealed.topic(fromBase64(keys))}?firebase=no`, {
      method: "POST", body, credentials: "omit", referrerPolicy: "no-referrer", signal: AbortSignal.timeout(15_000),
    });
    if (!response.ok) throw new Error(response.status);
  }

  async function send() {
    const cast = casts.find(({ sent }) => !sent);
    if (sending || !cast) return;
    clearTimeout(retry);
    sending = true;
    const { keys, at } = cast;
    const patience = setTimeout(() => changed(slow = true), SLOW_MS);
    failures = await post(cast).then(() => 0, () => failures + 1);
    clearTimeout(patience);
    sending = slow = false;
    if (!failures) casts.forEach((each) => (each.sent ||= each.keys === keys && each.at === at));
    changed();
    if (failures) retry = setTimeout(send, RETRY_MS[failures - 1] ?? RETRY_MS.at(-1));
    else send();
  }

  tellApp("site", { address: flet.pyodide ? here("./") : address, live: able });
  onApp("visit", (url) => location.assign(url));
  if (able) {
    onApp("go-live", async ([key, view]) => {
      const { keys, secret } = await sealed.newKeys();
      if (!find(key)) casts.push({ key, keys: toBase64(keys), secret, at: Date.now() });
      amend(find(key), { view });
      return true;
    });
    onApp("live-view", ([key, view]) => {
      changed(); // it may have lapsed
      if (find(key) && find(key).view !== view) amend(find(key), { view });
    });
    onApp("stop-live", (key) => find(key) && amend(find(key), { stopped: true }));
    addEventListener("storage", ({ key }) => key === STORE && changed(load()));
    addEventListener("online", send);
    document.addEventListener("visibilitychange", () => document.hidden || send(changed()));
    load();
    changed();
    send();
  }
}
