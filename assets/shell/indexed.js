// Slots in IndexedDB, for a browser that gives no handles to files (opfs.js).
// Python can't wait for such a write. So the page does: it hears nothing from the worker until the write is on the disk.
const STORE = "slots";
const RETRY_MS = 2000;

function connect() {
  return new Promise((done, failed) => {
    const request = indexedDB.open("court-piece-slots");
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    request.onsuccess = () => done(request.result);
    request.onerror = () => failed(request.error);
  });
}

export async function openIndexed(fail) {
  let database = await connect();

  const attempt = (mode, work) => new Promise((done, failed) => {
    const transaction = database.transaction(STORE, mode, { durability: "strict" });
    const request = work(transaction.objectStore(STORE));
    transaction.oncomplete = () => done(request?.result);
    transaction.onabort = () => failed(transaction.error ?? new Error("Aborted"));
  });
  // WebKit drops the connection when its network process restarts.
  const transact = (mode, work) => attempt(mode, work).catch(async () => {
    database.close();
    database = await connect();
    return attempt(mode, work);
  });

  function directory() {
    const post = globalThis.postMessage.bind(globalThis);
    const unsaved = new Map(); // bytes by name, or null for a slot that is removed
    const held = [];
    let saving = false;
    let trouble = null;
    globalThis.postMessage = (...message) => (saving && !trouble ? held.push(message) : post(...message));
    const release = () => held.splice(0).forEach((message) => post(...message));

    // What can't be saved is shown under a warning and tried again. Until then, further changes are refused.
    async function save() {
      while (unsaved.size) {
        const batch = [...unsaved];
        try {
          await transact("readwrite", (store) => {
            for (const [name, bytes] of batch) bytes ? store.put(bytes, name) : store.delete(name);
          });
          for (const [name, bytes] of batch) if (unsaved.get(name) === bytes) unsaved.delete(name);
        } catch (error) {
          trouble = error;
          post({ unsaved: true });
          release();
          await new Promise((done) => setTimeout(done, RETRY_MS));
        }
      }
      if (trouble) post({ unsaved: false });
      [saving, trouble] = [false, null];
      release();
    }

    function put(name, bytes) {
      if (trouble) fail(trouble);
      unsaved.set(name, bytes);
      if (!saving) queueMicrotask(save);
      saving = true;
    }

    return {
      async open(name) {
        const stored = unsaved.has(name) ? unsaved.get(name) : await transact("readonly", (store) => store.get(name)).catch(fail);
        let content = stored ?? new Uint8Array();
        return {
          read: () => content,
          write(bytes) {
            put(name, bytes);
            content = bytes;
          },
          close() {},
        };
      },
      async names() {
        const waiting = [...unsaved];
        const names = new Set(await transact("readonly", (store) => store.getAllKeys()).catch(fail));
        for (const [name, bytes] of [...waiting, ...unsaved]) bytes ? names.add(name) : names.delete(name);
        return [...names];
      },
      remove: async (name) => put(name, null),
    };
  }

  return { inUse: await transact("readonly", (store) => store.count()) > 0, directory };
}
