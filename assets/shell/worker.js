// Runs the app's Python. It takes the place of Flet's worker, which waits for Flutter before it starts.
import { loadPyodide } from "./pyodide/pyodide.mjs";

const NEARLY_FULL = 2 ** 20;
const bridge = { documentUrl: new URL(".", location).href };

function slot(handle) {
  return {
    read() {
      const bytes = new Uint8Array(handle.getSize());
      handle.read(bytes, { at: 0 });
      return bytes;
    },
    write(bytes) {
      if (handle.write(bytes, { at: 0 }) !== bytes.length) throw new DOMException("Short write", "QuotaExceededError");
      handle.truncate(bytes.length);
      handle.flush();
    },
    close: () => handle.close(),
  };
}

// What hosting/device/in_browser.py stores through, or false where the browser has no OPFS.
async function openDirectory() {
  let root;
  try {
    root = await navigator.storage.getDirectory();
  } catch {
    return false;
  }
  if (!FileSystemFileHandle.prototype.createSyncAccessHandle) return false;
  const folder = (create) => root.getDirectoryHandle("court-piece", { create });
  const unlessMissing = (otherwise) => (error) => (error.name === "NotFoundError" ? otherwise : Promise.reject(error));
  return {
    async open(name) {
      const file = await (await folder(true)).getFileHandle(name, { create: true });
      // A tab that has just closed may hold its files a moment longer than its lock.
      for (let tries = 50; ; tries--) {
        try {
          return slot(await file.createSyncAccessHandle());
        } catch (error) {
          if (error.name !== "NoModificationAllowedError" || !tries) throw error;
          await new Promise((done) => setTimeout(done, 100));
        }
      }
    },
    async names() {
      const names = [];
      for await (const name of (await folder(true)).keys()) names.push(name);
      return names;
    },
    remove: async (name) => (await folder(true)).removeEntry(name).catch(unlessMissing()),
  };
}

async function nearlyFull() {
  const { quota, usage } = (await navigator.storage?.estimate?.().catch(() => null)) ?? {};
  return quota - usage < NEARLY_FULL;
}

async function start() {
  const archives = ["app.zip", "libraries.zip"];
  const [pyodide, directory, full, ...contents] = await Promise.all([
    loadPyodide(),
    openDirectory(),
    nearlyFull(),
    ...archives.map(async (name) => new Uint8Array(await (await fetch(name)).arrayBuffer())),
  ]);
  archives.forEach((name, n) => pyodide.FS.writeFile("/" + name, contents[n]));
  pyodide.registerJsModule("flet_js", bridge);
  // Starting makes many objects and frees few, so the collector only costs time until it is over.
  pyodide.runPython(`import gc, sys; gc.disable(); sys.path[:0] = ["/app.zip", "/libraries.zip"]`);
  pyodide.pyimport("scorekeeper.hosting.device.dataclass_code").reuse();
  const app = pyodide.pyimport("scorekeeper.hosting.device.in_browser");
  const hear = await app.start(directory, full, (message) => postMessage(message));
  pyodide.runPython("gc.freeze(); gc.enable()");
  await bridge.start_connection((message) => {
    const bytes = message.toJs();
    postMessage(bytes, [bytes.buffer]);
  });
  onmessage = ({ data }) => (typeof data === "string" ? hear(data) : bridge.send(data));
}

start().then(() => postMessage({ started: true }), (error) => postMessage({ failed: String(error) }));
