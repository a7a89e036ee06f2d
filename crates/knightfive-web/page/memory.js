// What the browser keeps for the page. A browser may refuse, and the page then works without.

/** @typedef {"localStorage" | "sessionStorage"} Shelf */

/**
 * @param {Shelf} shelf
 * @param {string} name
 * @returns {unknown}
 */
export function recall(shelf, name) {
  try {
    return JSON.parse(window[shelf].getItem(`knightfive.${name}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * Says whether it was kept.
 * @param {Shelf} shelf
 * @param {string} name
 * @param {unknown} value
 */
export function remember(shelf, name, value) {
  try {
    // An older value must not come back in place of one that did not fit.
    window[shelf].removeItem(`knightfive.${name}`);
    window[shelf].setItem(`knightfive.${name}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/**
 * The kept fields that are of the same type as the `usual` ones, and the usual for the rest.
 * @template {Record<string, unknown>} T
 * @param {T} usual
 * @param {unknown} fields
 * @returns {T}
 */
export function withKept(usual, fields) {
  const kept = Object.entries(fields ?? {});
  return { ...usual, ...Object.fromEntries(kept.filter(([key, it]) => typeof it === typeof usual[key])) };
}

/**
 * Files are too large for the storage above.
 * @param {string} name
 * @param {File[]} [files] replace those that are kept
 * @returns {Promise<File[]>} those that were kept before
 */
export function keptFiles(name, files) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("knightfive-files", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("files");
    opening.onerror = reject;
    opening.onsuccess = () => {
      const transaction = opening.result.transaction("files", "readwrite");
      const reading = transaction.objectStore("files").get(name);
      if (files) transaction.objectStore("files").put(files, name);
      transaction.oncomplete = () => resolve(reading.result ?? []);
      transaction.onabort = reject;
      opening.result.close();
    };
  }).catch(() => []);
}
