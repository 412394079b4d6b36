// Listens to a live link's topic. Anyone may post there, so only a signed message that is newer than the last counts.
async function follow(relay, keys, { news, connected }) {
  const RETRY_MS = [500, 1000, 2000, 3000, 5000, 10_000, 30_000];
  const SILENT_MS = 100_000; // the relay sends a sign of life every 45 seconds
  const topic = await sealed.topic(keys);
  let newest = 0;
  let source = null;
  let timer = null;
  let failures = 0;

  async function hear(message) {
    const said = await sealed.open(keys, message);
    if (!(said?.at > newest)) return;
    newest = said.at;
    history.replaceState({ message }, ""); // so that a reload can't go back to an older one
    news(said);
  }

  function after(ms, step) {
    clearTimeout(timer);
    timer = setTimeout(step, ms);
  }

  function alive() {
    failures = 0;
    connected(true);
    after(SILENT_MS, lost);
  }

  // The browser would give up for good at an error such as 429.
  function lost() {
    source.close();
    connected(false);
    after(RETRY_MS[failures++] ?? RETRY_MS.at(-1), listen);
  }

  // It asks for all that the relay holds, since the last message may be junk.
  function listen() {
    source?.close();
    source = Object.assign(new EventSource(`${relay}${topic}/sse?since=all`), { onopen: alive, onerror: lost });
    source.addEventListener("keepalive", alive);
    source.onmessage = ({ data }) => hear(JSON.parse(data).message);
    after(20_000, lost);
  }

  addEventListener("online", listen);
  addEventListener("offline", lost);
  document.addEventListener("visibilitychange", () => document.hidden || listen());
  await hear(history.state?.message);
  listen();
}
