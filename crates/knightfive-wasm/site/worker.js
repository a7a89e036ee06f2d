// The app's thread. It takes the page's requests in order, and runs the app's job between them.

/** @import { FromWorker, Order, ToWorker } from "./protocol.js" */
import init, * as engine from "./engine.js";
import { adopt, withEntries } from "./entries.js";
import { callPausable, nextTask, pausing, useSuspending } from "./pause.js";

// `cargo xtask site` fills this in. A host that compresses tells only the compressed length.
const ENGINE_BYTES = Number("{ENGINE_BYTES}");
const REPORT_MS = 100;

/** @type {import("./engine.js").InitOutput} */
let wasm;
let queue = Promise.resolve();
let waiting = 0;
let isRunningJobs = false;
let reportedAt = 0;

/** @param {FromWorker} message */
function tell(message) {
  postMessage(message);
}

/** @param {Uint8Array} bytes */
function tellEvent(bytes) {
  tell({ type: "event", bytes: /** @type {Uint8Array<ArrayBuffer>} */ (bytes) });
}

function report() {
  reportedAt = performance.now();
  for (const message of engine.take_events()) tellEvent(message.into_bytes());
}

/**
 * After a panic or a lack of memory the app cannot go on, and the page starts another.
 * @param {unknown} error
 */
function die(error) {
  console.warn(error);
  tell({ type: "died" });
  close();
}

/** @param {() => Promise<void>} step is done after all earlier ones */
function enqueue(step) {
  waiting += 1;
  const finish = () => {
    waiting -= 1;
    if (waiting > 0) return;
    report();
    runJobs().catch(die);
  };
  queue = queue.then(step).then(finish).catch(die);
  return queue;
}

/** @param {() => void} act */
async function store(act) {
  const news = await withEntries(act);
  if (news) tell(news);
}

async function drain() {
  while (waiting > 0) await queue;
}

async function runJobs() {
  if (isRunningJobs) return;
  isRunningJobs = true;
  for (;;) {
    await nextTask();
    await drain();
    const least = engine.next_job();
    if (least === undefined) break;
    const pace = least > 0 && new Promise((resolve) => setTimeout(resolve, least));
    await callPausable(wasm.run_job);
    await pace;
    await enqueue(() => store(engine.finish_job));
  }
  isRunningJobs = false;
}

async function download() {
  const { ok, body, status } = await fetch(new URL("engine_bg.wasm", import.meta.url));
  if (!ok || !body) throw new Error(`the engine's file has status ${status}`);
  let length = 0;
  const counting = new TransformStream({
    transform(chunk, stream) {
      length += chunk.length;
      tell({ type: "loading", share: length / ENGINE_BYTES });
      stream.enqueue(chunk);
    },
  });
  // Not every host knows this type.
  return new Response(body.pipeThrough(counting), { headers: { "Content-Type": "application/wasm" } });
}

/**
 * The browser lets go of the lock when this worker ends in any way, and so the page learns of it.
 * @param {string} name
 * @returns {Promise<boolean>} false where there are no locks
 */
function holdLock(name) {
  return new Promise((resolve, reject) => {
    navigator.locks.request(name, () => new Promise(() => resolve(true))).catch(reject);
  }).catch(() => false);
}

/** @param {string | Blob} content */
async function bytesOf(content) {
  return typeof content === "string" ? new TextEncoder().encode(content) : new Uint8Array(await content.arrayBuffer());
}

/** @param {Order} order */
async function obey(order) {
  switch (order.type) {
    case "start": {
      if (order.canSuspend) useSuspending();
      wasm = await init({ module_or_path: download() });
      engine.start(crypto.getRandomValues(new BigUint64Array(1))[0] ?? 0n);
      adopt(order.unsaved);
      return tell({ type: "ready", holdsLock: await holdLock(order.lock) });
    }
    case "request": {
      const bytes = await bytesOf(order.message);
      return store(() => engine.receive(bytes));
    }
    case "back_up":
      return store(() => tellEvent(engine.back_up(JSON.stringify(order.settings))));
    case "restore": {
      const bytes = await bytesOf(order.file);
      return store(() => tell({ type: "restored", ...JSON.parse(engine.restore(bytes, order.language)) }));
    }
  }
}

pausing.drain = drain;
pausing.report = () => performance.now() - reportedAt >= REPORT_MS && report();

addEventListener("message", (/** @type {MessageEvent<ToWorker>} */ { data }) => {
  pausing.flag = data.flag;
  enqueue(() => obey(data));
});
addEventListener("error", (event) => {
  event.preventDefault();
  die(event.error);
});
