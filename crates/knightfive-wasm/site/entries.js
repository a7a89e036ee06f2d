// Keeps the app's copy of the games and IndexedDB alike.

/** @import { Entry, FromWorker } from "./protocol.js" */
import { openDatabase, transact, warningOf } from "./database.js";
import * as engine from "./engine.js";

const database = openDatabase();
// Each use of it reports a failure.
database.catch(() => {});

/** Each write gets a higher revision than all before, so only what is new need be read. */
let seen = 0;
/** @type {Map<string, Entry>} */
const unsaved = new Map();
let hasFailed = false;

/** @param {Entry[]} entries */
function catchUp(entries) {
  const now = new Date();
  const day = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  engine.catch_up(JSON.stringify(entries), now.getTime(), day);
}

/** @param {Entry[]} entries that an earlier worker could not write */
export function adopt(entries) {
  for (const entry of entries) unsaved.set(entry.id, entry);
  catchUp(entries);
}

/**
 * An unsaved game that another tab has since written goes on under another id.
 * @param {Entry} theirs
 */
function giveWayTo({ id, form }) {
  const own = unsaved.get(id);
  unsaved.delete(id);
  if (own && own.form !== form && id !== "progress") adopt([{ ...own, id: `${id}-${own.time}` }]);
}

/**
 * Does `act` on what is stored now, and stores what it changes. If storage fails, it is done anyway.
 * @param {() => void} act
 * @returns {Promise<FromWorker | null>} what the page must know of that
 */
export async function withEntries(act) {
  /** @type {Entry[] | undefined} */
  let changes;
  /** @param {Entry[]} newer */
  const run = (newer) => {
    changes = [];
    newer.forEach(giveWayTo);
    catchUp(newer);
    act();
    changes = /** @type {Entry[]} */ (JSON.parse(engine.take_changes()));
    for (const entry of changes) unsaved.set(entry.id, entry);
    return changes;
  };
  let revision = seen;
  try {
    await transact(database, "entries", (store) => {
      const reading = store.index("revision").getAll(IDBKeyRange.lowerBound(seen, true));
      reading.onsuccess = () => {
        revision = seen = reading.result.at(-1)?.revision ?? seen;
        run(reading.result);
        for (const entry of unsaved.values()) store.put({ ...entry, revision: ++revision });
      };
    });
  } catch (error) {
    hasFailed = true;
    return { type: "unsaved", entries: changes ?? run([]), warning: warningOf(error) };
  }
  const hasRecovered = hasFailed;
  [seen, hasFailed] = [revision, false];
  unsaved.clear();
  return hasRecovered ? { type: "saved" } : null;
}
