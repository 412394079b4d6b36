// Keeps one whole version of the site, and fetches the next behind it.
// A version is used only once every file of it is here and checked, and never by an app that is already running.
const SITE = /* site */ null;

// Several sites may share an origin, as on GitHub Pages.
const PREFIX = `court-piece ${registration.scope} `;
const CACHE = PREFIX + SITE.version;
const TYPES = { html: "text/html", js: "text/javascript", mjs: "text/javascript", wasm: "application/wasm" };

const address = (name) => new URL(`${name}?v=${SITE.files[name][0]}`, registration.scope).href;

async function download(name, count) {
  const response = await fetch(address(name), { cache: "no-store" });
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  const counter = new TransformStream({
    transform(chunk, out) {
      count(chunk.length);
      out.enqueue(chunk);
    },
  });
  const bytes = await new Response(response.clone().body.pipeThrough(counter)).arrayBuffer();
  const digest = [...new Uint8Array(await crypto.subtle.digest("SHA-256", bytes))];
  if (!digest.map((byte) => byte.toString(16).padStart(2, "0")).join("").startsWith(SITE.files[name][0])) {
    throw new Error(`${name} is not the file of version ${SITE.version}`);
  }
  // The browser keeps compiled code only for a response as it came. So one is rebuilt only if it would be
  // refused: with the wrong type, or after a redirect.
  const type = TYPES[name.split(".").pop()] ?? "";
  const usable = !response.redirected && (response.headers.get("Content-Type") ?? "").includes(type.replace(/.*\//, ""));
  return usable ? response : new Response(bytes, { headers: { "Content-Type": type } });
}

async function install() {
  const cache = await caches.open(CACHE);
  const news = new BroadcastChannel(registration.scope);
  const total = Object.values(SITE.files).reduce((sum, [, size]) => sum + size, 0);
  let done = 0;
  const count = (bytes) => news.postMessage({ fraction: (done += bytes) / total });
  // Every download runs to its end even if one fails, so that the next try has less to fetch.
  const results = await Promise.allSettled(Object.keys(SITE.files).map(async (name) => {
    const kept = await caches.match(address(name));
    if (kept) count(SITE.files[name][1]);
    await cache.put(address(name), kept ?? await download(name, count));
  }));
  const failure = results.find((result) => result.reason)?.reason;
  if (!failure) return;
  news.postMessage({ full: failure.name === "QuotaExceededError" });
  throw failure;
}

async function activate() {
  // Caches are listed oldest first. A later one belongs to a version that is still downloading.
  const ours = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  await Promise.all(ours.slice(0, ours.indexOf(CACHE)).map((name) => caches.delete(name)));
  await clients.claim();
}

async function respond(request, name) {
  return await caches.match(address(name), { cacheName: CACHE }) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("message", () => skipWaiting());
addEventListener("fetch", (event) => {
  const name = event.request.url.slice(registration.scope.length).split(/[?#]/)[0] || "index.html";
  if (event.request.url.startsWith(registration.scope) && Object.hasOwn(SITE.files, name)) {
    event.respondWith(respond(event.request, name));
  }
});
