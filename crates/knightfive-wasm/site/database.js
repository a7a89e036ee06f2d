// The site's IndexedDB, which the page and the worker both open. See docs/site.md.

/** Raise this to change the stores, and convert those of every earlier version. */
const VERSION = 1;

/** @returns {Promise<IDBDatabase>} */
export function openDatabase() {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("knightfive", VERSION);
    opening.onupgradeneeded = () => {
      opening.result.createObjectStore("entries", { keyPath: "id" }).createIndex("revision", "revision");
      opening.result.createObjectStore("settings", { keyPath: "name" });
    };
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      // A later version in another tab must not have to wait.
      opening.result.onversionchange = () => opening.result.close();
      resolve(opening.result);
    };
  });
}

/**
 * Runs `use` in one transaction, which no other tab's can overlap.
 * @param {Promise<IDBDatabase>} database
 * @param {"entries" | "settings"} name
 * @param {(store: IDBObjectStore) => void} use
 * @returns {Promise<void>}
 */
export async function transact(database, name, use) {
  const transaction = (await database).transaction(name, "readwrite");
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error);
    use(transaction.objectStore(name));
  });
}

/**
 * What to tell the user of a failure.
 * @param {unknown} error
 */
export function warningOf(error) {
  return error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "denied";
}
