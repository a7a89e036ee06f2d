// The way to the app on the static site: a Web Worker, which is started again if it dies.

/** @import { Backups, Listener } from "./link.js" */
/** @import { Entry, FromWorker, Order } from "./protocol.js" */
import { openDatabase, transact, warningOf } from "./database.js";

/** A worker that dies so soon after the last has been killed by the page's address. */
const CRASH_LOOP_MS = 5000;
/** Some browsers never answer the opening of a database. */
const SETTINGS_WAIT_MS = 1000;

const database = openDatabase();
/** What could not be stored, kept here for the next worker. @type {Map<string, Entry>} */
const unsaved = new Map();

/** @type {Worker | null} */
let worker = null;
/** @type {Listener} */
let listener;
let flag = "";
let diedAt = Number.NEGATIVE_INFINITY;
/** @type {(answer: { settings: object | null, text: string }) => void} */
let onRestored = () => {};

/** @param {Order} order */
function order(order) {
  URL.revokeObjectURL(flag);
  flag = URL.createObjectURL(new Blob(["."]));
  worker?.postMessage({ ...order, flag });
}

/** @param {Listener} pageListener */
export function connect(pageListener) {
  listener = pageListener;
  // While this is held, the service worker keeps the files of this version.
  const folder = new URL(".", import.meta.url).href;
  navigator.locks?.request(folder, { mode: "shared" }, () => new Promise(() => {})).catch(() => {});
  listener.onLoading(0);
  startWorker();
}

function startWorker() {
  const own = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  const lock = `knightfive-worker-${Math.random()}`;
  let isReady = false;
  const onDeath = () => {
    if (worker !== own) return;
    own.terminate();
    worker = null;
    if (isReady) restart();
    else listener.onLink("failed");
  };
  own.onerror = onDeath;
  own.onmessage = (/** @type {MessageEvent<FromWorker>} */ { data }) => {
    if (data.type === "died") return onDeath();
    if (data.type === "ready") {
      isReady = true;
      if (data.holdsLock) navigator.locks.request(lock, onDeath);
    }
    hear(data);
  };
  worker = own;
  order({ type: "start", lock, canSuspend: "Suspending" in WebAssembly, unsaved: [...unsaved.values()] });
}

function restart() {
  listener.onLink("connecting");
  listener.onWarning("restarted");
  if (performance.now() - diedAt < CRASH_LOOP_MS) location.hash = "/";
  diedAt = performance.now();
  startWorker();
}

/** @param {FromWorker} message */
function hear(message) {
  switch (message.type) {
    case "loading":
      return listener.onLoading(message.share);
    case "ready":
      // Without a service worker the site still works, online.
      navigator.serviceWorker?.register("service-worker.js").catch(() => {});
      return listener.onLink("open");
    case "event":
      return listener.onMessage(message.bytes);
    case "unsaved":
      for (const entry of message.entries) unsaved.set(entry.id, entry);
      return listener.onWarning(message.warning);
    case "saved":
      unsaved.clear();
      return listener.onWarning(null);
    case "restored":
      return onRestored(message);
  }
}

/** @param {string | Blob} message */
export function post(message) {
  order({ type: "request", message });
}

/** @returns {Promise<unknown>} */
export function readSettings() {
  return new Promise((resolve) => {
    setTimeout(resolve, SETTINGS_WAIT_MS);
    const read = (/** @type {IDBObjectStore} */ store) => {
      const reading = store.getAll();
      reading.onsuccess = () => resolve(Object.fromEntries(reading.result.map(({ name, value }) => [name, value])));
    };
    transact(database, "settings", read).catch(() => resolve(null));
  });
}

/** @param {object} changes */
export function writeSettings(changes) {
  const write = (/** @type {IDBObjectStore} */ store) => {
    for (const [name, value] of Object.entries(changes)) store.put({ name, value });
  };
  transact(database, "settings", write).catch((error) => listener.onWarning(warningOf(error)));
}

/** @type {Backups | null} */
export const backups = {
  save: (settings) => order({ type: "back_up", settings }),
  restore: (file, language) =>
    new Promise((resolve) => {
      onRestored = resolve;
      order({ type: "restore", file, language });
    }),
};
