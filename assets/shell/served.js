// The link to the server. When it drops, even silently, the screen says so, takes no taps,
// and loads afresh as soon as the server answers.
{
  const HEARTBEAT = 2;
  const STALE_MS = 3000;
  const DEAD_MS = 6000;
  let heard = null;
  let recovering = false;

  function veil(shown) {
    $("veil").hidden = !shown;
    $("veil").firstChild.textContent = shown
      ? _("Reconnecting… This score may be out of date, and taps are not recorded.") : "";
  }

  async function recover() {
    if (recovering) return;
    recovering = true;
    veil(true);
    for (;;) {
      await sleep(400);
      try {
        await fetch(here("health"), { signal: AbortSignal.timeout(2000) });
        return location.reload();
      } catch {
        // Still out of reach.
      }
    }
  }

  function check() {
    const silence = heard === null ? 0 : Date.now() - heard;
    if (silence > STALE_MS) veil(true);
    if (silence > DEAD_MS && !document.hidden) {
      // A busy page hears nothing either: give waiting frames their turn first.
      setTimeout(() => Date.now() - heard > DEAD_MS && recover(), 500);
    }
  }

  window.WebSocket = class extends WebSocket {
    constructor(url, protocols) {
      super(url, protocols);
      // Flet would reconnect by itself, to a screen that then freezes. So it never hears of the drop.
      for (const type of ["error", "close"]) {
        this.addEventListener(type, (event) => {
          event.stopImmediatePropagation();
          recover();
        });
      }
      this.addEventListener("message", (event) => {
        heard = Date.now();
        if (!recovering && !$("veil").hidden) veil(false);
        if (new Uint8Array(event.data)[0] === HEARTBEAT) event.stopImmediatePropagation();
      });
    }
  };

  addEventListener("keydown", (event) => $("veil").hidden || event.stopImmediatePropagation(), true);
  document.addEventListener("visibilitychange", check);
  setInterval(check, 500);
  startFlutter();
}
