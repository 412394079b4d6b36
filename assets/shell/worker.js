// Runs the app's Python. It takes the place of Flet's worker, which waits for Flutter before it starts.
import { nearlyFull, openDirectory } from "./opfs.js";
import { afresh, forget, remembered } from "./python.js";

const SETTLED = 8000; // ms, by when the first screen is drawn and the first deal entered
const bridge = { documentUrl: new URL(".", location).href };

async function start() {
  const [restored, directory, full] = await Promise.all([remembered(), openDirectory(), nearlyFull()]);
  const pyodide = restored ?? await afresh();
  pyodide.registerJsModule("flet_js", bridge);
  const app = pyodide.pyimport("scorekeeper.hosting.device.in_browser");
  const hear = await app.start(directory, full, (message) => postMessage(message));
  pyodide.runPython("gc.freeze(); gc.enable()");
  await bridge.start_connection((message) => {
    const bytes = message.toJs();
    postMessage(bytes, [bytes.buffer]);
  });
  onmessage = ({ data }) => (typeof data === "string" ? hear(data) : bridge.send(data));
  if (!restored && directory) setTimeout(() => new Worker("keep-memory.js", { type: "module" }), SETTLED);
}

start().then(() => postMessage({ started: true }), async (error) => {
  await forget(); // in case the kept memory was the cause
  postMessage({ failed: String(error) });
});
