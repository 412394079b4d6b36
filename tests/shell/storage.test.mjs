import assert from "node:assert/strict";
import { test } from "node:test";
import { openDirectory } from "./shell/opfs.js";

const bytes = (...values) => Uint8Array.from(values);
const refuse = (name) => { throw new DOMException("raw", name); };
const settle = async () => { for (let n = 0; n < 30; n++) await new Promise(setImmediate); };

// A browser's two stores. Its timers are left for the test to run.
function browser() {
  const it = { files: new Map(), rows: new Map(), posted: [], timers: [], refusals: [], era: 0, room: Infinity, handles: true };
  const handle = (name, era = it.era) => {
    const live = (work) => (...args) => (era === it.era ? work(...args) : refuse("InvalidStateError"));
    return {
      getSize: live(() => it.files.get(name).length),
      read: live((into) => (into.set(it.files.get(name)), into.length)),
      write: live((data) => it.files.set(name, data.slice(0, it.room)).get(name).length),
      truncate: live(() => {}),
      flush: live(() => it.onFlush?.()),
      close: live(() => {}),
    };
  };
  const folder = {
    getDirectoryHandle: async () => folder,
    async getFileHandle(name, { create } = {}) {
      if (!it.files.has(name)) create ? it.files.set(name, bytes()) : refuse("NotFoundError");
      return it.handles ? { createSyncAccessHandle: async () => (it.refusals.length ? refuse(it.refusals.pop()) : handle(name)) } : {};
    },
    removeEntry: async (name) => it.files.delete(name),
    keys: () => it.files.keys(),
  };
  const connection = (era = it.era) => ({
    close() {},
    transaction(store, mode, { durability }) {
      if (era !== it.era) refuse("InvalidStateError");
      assert.equal(durability, "strict");
      const rows = new Map(it.rows);
      const transaction = { objectStore: () => ({
        put: (value, key) => rows.set(key, value),
        delete: (key) => rows.delete(key),
        get: (key) => ({ result: rows.get(key) }),
        getAllKeys: () => ({ result: [...rows.keys()] }),
        count: () => ({ result: rows.size }),
      }) };
      setImmediate(() => {
        if (mode === "readonly") return transaction.oncomplete();
        if (!it.room) return Object.assign(transaction, { error: new DOMException("raw", "QuotaExceededError") }).onabort();
        it.rows = rows;
        transaction.oncomplete();
      });
      return transaction;
    },
  });
  const storage = { getDirectory: async () => (it.private ? refuse("UnknownError") : folder) };
  Object.defineProperty(globalThis, "navigator", { value: { locks: {}, storage }, configurable: true });
  Object.assign(globalThis, {
    indexedDB: { open() {
      const request = { result: connection() };
      setImmediate(() => request.onsuccess());
      return request;
    } },
    postMessage: (message) => it.posted.push(message),
    setInterval: (work) => it.timers.push(work),
    setTimeout: (work) => setImmediate(work),
  });
  return it;
}

const open = async (name) => (await openDirectory()).open(name);
const plain = (name) => (error) => error.name === name && !(error instanceof DOMException);

test("a handle that is still held is waited for, by either name", async () => {
  const it = browser();
  const directory = await openDirectory();
  it.refusals = ["InvalidStateError", "NoModificationAllowedError", "InvalidStateError"];
  (await directory.open("x")).write(bytes(1));
  assert.deepEqual([...it.files], [["x", bytes(1)]]);
});

test("a voided handle fails one write, and the next goes through", async () => {
  const it = browser();
  const slot = await open("x");
  it.era++;
  assert.throws(() => slot.write(bytes(1)), plain("InvalidStateError"));
  await settle();
  slot.write(bytes(2));
  assert.deepEqual(slot.read(), bytes(2));
});

test("a handle voided between taps is replaced before the next", async () => {
  const it = browser();
  const slot = await open("x");
  it.era++;
  it.timers.forEach((work) => work());
  await settle();
  slot.write(bytes(2));
  assert.deepEqual(it.files.get("x"), bytes(2));
});

test("a write that was taken back while the handle was void does not turn up later", async () => {
  const it = browser();
  const slot = await open("x");
  it.onFlush = () => ((it.onFlush = null), it.era++, refuse("InvalidStateError"));
  assert.throws(() => slot.write(bytes(1)));
  assert.throws(() => slot.write(bytes()));
  await settle();
  assert.deepEqual(it.files.get("x"), bytes());
});

test("a short write is a full storage", async () => {
  const it = browser();
  const slot = await open("x");
  it.room = 1;
  assert.throws(() => slot.write(bytes(1, 2)), plain("QuotaExceededError"));
});

for (const [how, state] of Object.entries({ missing: { handles: false }, refused: { refusals: ["NotSupportedError"] } })) {
  test(`with handles ${how}, matches go to IndexedDB and stay there once handles work`, async () => {
    const it = Object.assign(browser(), state);
    (await open("home.a")).write(bytes(7));
    await settle();
    it.handles = true;
    assert.deepEqual((await open("home.a")).read(), bytes(7));
    assert.equal(it.files.size, 0);
  });
}

test("matches in files are never joined by a second store", async () => {
  const it = browser();
  (await open("home.b")).write(bytes(7));
  it.refusals = ["NotSupportedError"];
  await assert.rejects(open("home.b"), plain("NotSupportedError"));
  it.private = true;
  assert.equal(await openDirectory(), false);
});

test("the page hears of a change only once IndexedDB has it, even over a lost connection", async () => {
  const it = Object.assign(browser(), { handles: false });
  const directory = await openDirectory();
  const slot = await directory.open("x");
  it.era++;
  slot.write(bytes(1));
  postMessage("recorded");
  assert.deepEqual(it.posted, []);
  await settle();
  assert.deepEqual([it.posted, it.rows.get("x")], [["recorded"], bytes(1)]);
  await directory.remove("x");
  assert.deepEqual(await directory.names(), []);
  await settle();
});

test("a full IndexedDB warns first, refuses more, and catches up", async () => {
  const it = Object.assign(browser(), { handles: false, room: 0 });
  const slot = await open("x");
  slot.write(bytes(1));
  postMessage("recorded");
  await settle();
  try {
    assert.deepEqual(it.posted.slice(0, 2), [{ unsaved: true }, "recorded"]);
    assert.throws(() => slot.write(bytes(2)), plain("QuotaExceededError"));
  } finally {
    it.room = Infinity;
  }
  await settle();
  assert.deepEqual([it.posted.at(-1), it.rows.get("x")], [{ unsaved: false }, bytes(1)]);
});
