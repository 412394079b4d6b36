// Where the worker stores: the browser's private file system, or IndexedDB where that can't be written.
// Matches stay in whichever of the two they were first put.
import { openIndexed } from "./indexed.js";

const FOLDER = "court-piece";
const NEARLY_FULL = 2 ** 20;
// A handle that a closing tab still holds, in Chromium and Firefox and then in WebKit.
const HELD = ["NoModificationAllowedError", "InvalidStateError", "UnknownError"];

// Python can read the name of an Error, but not of every browser's DOMException.
function fail({ name, message }) {
  throw Object.assign(new Error(message), { name });
}

async function handleOf(file, tries) {
  for (; ; tries--) {
    try {
      return await (await file()).createSyncAccessHandle();
    } catch (error) {
      if (!HELD.includes(error.name) || !tries) throw error;
      await new Promise((done) => setTimeout(done, 100));
    }
  }
}

// WebKit voids every handle when its network process restarts. A slot then gets itself another.
async function openSlot(file, slots) {
  let handle = await handleOf(file, 50);
  let reopening = null;
  let toBeEmptied = false;

  async function reopen() {
    try {
      handle.close();
    } catch {
      // It is void already.
    }
    handle = await handleOf(file, 50);
    if (!slots.has(slot)) handle.close();
    else if (toBeEmptied) slot.write(new Uint8Array());
  }

  const guarded = (work) => (bytes) => {
    try {
      return work(bytes);
    } catch (error) {
      if (error.name !== "QuotaExceededError") reopening ??= reopen().catch(console.warn).finally(() => (reopening = null));
      return fail(error);
    }
  };

  const slot = {
    size: guarded(() => handle.getSize()),
    read: guarded(() => {
      const bytes = new Uint8Array(handle.getSize());
      if (handle.read(bytes, { at: 0 }) !== bytes.length) fail({ name: "UnknownError", message: "Short read" });
      return bytes;
    }),
    write: guarded((bytes) => {
      toBeEmptied = !bytes.length; // that takes back a write which was reported as not saved
      if (handle.write(bytes, { at: 0 }) !== bytes.length) fail({ name: "QuotaExceededError", message: "Short write" });
      handle.truncate(bytes.length);
      handle.flush();
      toBeEmptied = false;
    }),
    close() {
      slots.delete(slot);
      try {
        handle.close();
      } catch {
        // It is void already.
      }
    },
  };
  slots.add(slot);
  return slot;
}

function opfsDirectory() {
  const slots = new Set();
  // The root is asked for each time, because it is voided with the rest.
  const folder = async () => (await navigator.storage.getDirectory()).getDirectoryHandle(FOLDER, { create: true });
  // A write can't wait for a new handle, so a void one is looked for ahead of the next tap.
  setInterval(() => slots.forEach((slot) => Promise.resolve().then(slot.size).catch(() => {})), 2000);
  return {
    open: (name) => openSlot(async () => (await folder()).getFileHandle(name, { create: true }), slots).catch(fail),
    async names() {
      const names = [];
      try {
        for await (const name of (await folder()).keys()) names.push(name);
      } catch (error) {
        fail(error);
      }
      return names;
    },
    remove: (name) => folder().then((found) => found.removeEntry(name))
      .catch((error) => error.name === "NotFoundError" || fail(error)),
  };
}

// home.b is made only once a handle to home.a has been given. In doubt, the matches are taken to be here.
function inUse(root) {
  return root.getDirectoryHandle(FOLDER).then((folder) => folder.getFileHandle("home.b"))
    .then(() => true, (error) => error.name !== "NotFoundError");
}

async function givesHandles(root) {
  const name = `${FOLDER}-trial`;
  try {
    (await handleOf(() => root.getFileHandle(name, { create: true }), 5)).close();
    return true;
  } catch {
    return false;
  } finally {
    await root.removeEntry(name).catch(() => {});
  }
}

// What hosting/device/opfs.py stores through, or false where nothing can be stored.
export async function openDirectory() {
  if (!navigator.locks) return false; // plain http, where two tabs could write over each other
  let refused = false;
  const root = await navigator.storage?.getDirectory?.().catch(() => void (refused = true));
  if (root && await inUse(root)) return opfsDirectory();
  const indexed = await openIndexed(fail).catch(() => null);
  if (indexed?.inUse) return indexed.directory();
  // A store that won't open may hold matches, so no second one is begun beside it.
  if (refused || !indexed) return false;
  return root && await givesHandles(root) ? opfsDirectory() : indexed.directory();
}

export async function nearlyFull() {
  const { quota, usage } = (await navigator.storage?.estimate?.().catch(() => null)) ?? {};
  return quota - usage < NEARLY_FULL;
}
