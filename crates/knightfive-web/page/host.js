// The way to the app: a WebSocket to `knightfive web`, which is opened again whenever it is lost.

/** @import { Backups, Link, Listener } from "./link.js" */
import { recall, remember } from "./memory.js";

const RETRY_MS = 500;
/** @type {Record<number, Link>} */
const REFUSALS = { 403: "refused", 503: "full" };

const givenKey = new URLSearchParams(location.search).get("key");
// The key leaves the address, so that a copied link does not give it away.
if (givenKey && remember("localStorage", "key", givenKey)) {
  history.replaceState(null, "", location.pathname + location.hash);
}

/** @type {WebSocket | undefined} */
let socket;

function address() {
  const key = recall("localStorage", "key") ?? givenKey;
  return new URL(`socket?key=${encodeURIComponent(String(key))}`, location.href).href;
}

/** @param {Listener} listener */
export function connect(listener) {
  socket = new WebSocket(address().replace("http", "ws"));
  socket.binaryType = "arraybuffer";
  socket.onopen = () => listener.onLink("open");
  socket.onmessage = (event) => listener.onMessage(new Uint8Array(event.data));
  socket.onclose = () => reconnect(listener);
}

/** @param {Listener} listener */
async function reconnect(listener) {
  listener.onLink("connecting");
  for (;;) {
    const answer = await fetch(address()).catch(() => null);
    if (!answer?.ok) listener.onLink(REFUSALS[answer?.status ?? 0] ?? "lost");
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    if (answer?.ok) return connect(listener);
    // A hidden page draws no frame, and so rests until it is seen.
    await new Promise(requestAnimationFrame);
  }
}

/** @param {string | Blob} message */
export function post(message) {
  socket?.send(message);
}

/** @returns {Promise<unknown>} */
export async function readSettings() {
  return recall("localStorage", "settings");
}

/** @param {object} changes */
export function writeSettings(changes) {
  remember("localStorage", "settings", Object.assign({}, recall("localStorage", "settings"), changes));
}

/** The games are files on disk, which need no backups of their own. @type {Backups | null} */
export const backups = null;
