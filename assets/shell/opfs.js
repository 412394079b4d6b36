// The browser's private file system, as the worker stores in it.
const NEARLY_FULL = 2 ** 20;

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

// What hosting/device/opfs.py stores through, or false where the browser has no OPFS.
export async function openDirectory() {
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

export async function nearlyFull() {
  const { quota, usage } = (await navigator.storage?.estimate?.().catch(() => null)) ?? {};
  return quota - usage < NEARLY_FULL;
}
