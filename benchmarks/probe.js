// Times any Flet page from outside. `shown` is when the frame after the one that drew a patch began.
{
  const now = () => performance.timeOrigin + performance.now();
  const frame = requestAnimationFrame.bind(window);
  const probe = (window.probe = { tapped: 0, shown: 0, paints: {}, reset: () => (probe.shown = 0) });
  const PATCH = [0x00, 0x92, 0x02];
  let patched = false;
  try {
    localStorage.setItem("court-piece.hands", "finger"); // so no semantics tree is built (assets/shell/reader.js)
  } catch {
    // A blank page has no storage.
  }

  function heard({ data }) {
    if (!(data instanceof ArrayBuffer || data instanceof Uint8Array) || data.byteLength < 3) return;
    const bytes = data instanceof Uint8Array ? data : new Uint8Array(data);
    if (PATCH.every((byte, at) => bytes[at] === byte) && probe.wanted(bytes)) patched = true;
  }
  // The first screen is the first patch that holds the main button.
  let landmark = /win-ns|one-button|score-ns/;
  probe.wanted = (bytes) => {
    if (landmark?.test(new TextDecoder("latin1").decode(bytes))) landmark = null;
    return !landmark;
  };
  // Times the way to another screen, which has arrived once a patch holds `identifier`.
  probe.go = (hash, identifier) => {
    landmark = new RegExp(identifier);
    Object.assign(probe, { shown: 0, tapped: now() });
    location.hash = hash;
  };
  new PerformanceObserver((list) => {
    for (const { identifier, renderTime } of list.getEntries()) probe.paints[identifier] ??= renderTime;
  }).observe({ type: "element", buffered: true });

  for (const name of ["WebSocket", "Worker"]) {
    window[name] = class extends window[name] {
      constructor(...args) {
        super(...args);
        this.addEventListener("message", heard);
      }
    };
  }
  window.requestAnimationFrame = (draw) => frame((time) => {
    const shows = patched;
    patched = false;
    if (shows) frame(() => (probe.shown ||= now()));
    draw(time);
  });
  // Our page shell takes taps until it removes its cover.
  new MutationObserver((changes) => {
    if (changes.some(({ removedNodes }) => removedNodes[0]?.id === "cover")) probe.uncovered = now();
  }).observe(document, { childList: true, subtree: true });
  addEventListener("pointerup", ({ timeStamp }) => (probe.tapped = performance.timeOrigin + timeStamp), true);
}
