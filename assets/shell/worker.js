// Runs the app's Python. It takes the place of Flet's worker, which waits for Flutter before it starts.
import { nearlyFull, openDirectory } from "./opfs.js";
import { loadPyodide } from "./pyodide/pyodide.mjs";

const bridge = { documentUrl: new URL(".", location).href };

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
