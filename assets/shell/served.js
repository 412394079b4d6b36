// The link to the server. When it drops, even silently, the screen says so, takes no taps,
// and loads afresh as soon as the server answers.
{
  const HEARTBEAT = 2;
  const LINE = 3;
  const EVENT = 3;
  const TABLE_FULL = 1013;
  const STALE_MS = 3000;
  const DEAD_MS = 6000;
  let heard = null;
  let unanswered = false;
  let recovering = false;

  // A passing message lets taps through.
  function veil(text, passing = false) {
    $("veil").hidden = !text;
    $("veil").classList.toggle("passing", passing);
    if ($("veil").firstChild.textContent !== text) $("veil").firstChild.textContent = text;
  }
  const blocked = () => !$("veil").hidden && !$("veil").classList.contains("passing");
  const sayStale = () => veil(_("Reconnecting… This score may be out of date, and taps are not recorded."));

  async function recover(full) {
    if (recovering) return;
    recovering = true;
    sayStale();
    if (full) {
      veil(_("This table has all the screens it can take. This one joins when another leaves."));
      await sleep(10000);
    }
    for (;;) {
      await sleep(400);
      try {
        await fetch(here("health"), { signal: AbortSignal.timeout(2000) });
        if (unanswered) history.replaceState({ ...history.state, lostTap: true }, "");
        return location.reload();
      } catch {
        // Still out of reach.
      }
    }
  }

  function check() {
    const silence = heard === null || recovering ? 0 : Date.now() - heard;
    if (silence > STALE_MS) sayStale();
    if (silence > DEAD_MS && !document.hidden) {
      // A busy page hears nothing either: give waiting frames their turn first.
      setTimeout(() => Date.now() - heard > DEAD_MS && recover(), 500);
    }
  }

  window.WebSocket = class extends WebSocket {
    constructor(url, protocols) {
      super(url, protocols);
      // Flet would reconnect by itself, to a screen that then freezes. So it never hears of the drop.
      this.addEventListener("error", (event) => event.stopImmediatePropagation());
      this.addEventListener("close", (event) => {
        event.stopImmediatePropagation();
        recover(event.code === TABLE_FULL);
      });
      this.addEventListener("message", (event) => {
        heard = Date.now();
        unanswered = false;
        if (!recovering && blocked()) veil("");
        const frame = new Uint8Array(event.data);
        if (frame[0] === HEARTBEAT || frame[0] === LINE) event.stopImmediatePropagation();
        if (frame[0] === LINE) hearApp(new TextDecoder().decode(frame.subarray(1)));
      });
      this.addEventListener("open", () => {
        openLine((message) => this.send(new TextEncoder().encode(String.fromCharCode(LINE) + message)));
      });
    }

    send(frame) {
      unanswered ||= frame[2] === EVENT && /\bname.(tap|click)/.test(new TextDecoder("latin1").decode(frame));
      super.send(frame);
    }
  };

  if (history.state?.lostTap) {
    history.replaceState({ ...history.state, lostTap: false }, "");
    appShown.then(async () => {
      veil(_("The connection dropped as you tapped. Check whether that tap was recorded."), true);
      await sleep(8000);
      if (!blocked()) veil("");
    });
  }
  addEventListener("keydown", (event) => blocked() && event.stopImmediatePropagation(), true);
  document.addEventListener("visibilitychange", check);
  setInterval(check, 500);
  startFlutter();
}
