// What the page and its worker send each other.

/**
 * A game, or the puzzle progress.
 * @typedef {{ id: string, form: string, time: number, date: string }} Entry
 */

/**
 * `flag` is an address that is revoked once the page has sent more; see pause.js.
 * @typedef {{ flag: string } & Order} ToWorker
 * @typedef {{ type: "start", lock: string, canSuspend: boolean, unsaved: Entry[] }
 *   | { type: "request", message: string | Blob }
 *   | { type: "back_up", settings: object }
 *   | { type: "restore", file: Blob, language: string }} Order
 */

/**
 * `unsaved` has the entries that could not be written, and `saved` says that all now are.
 * @typedef {{ type: "loading", share: number }
 *   | { type: "ready", holdsLock: boolean }
 *   | { type: "event", bytes: Uint8Array<ArrayBuffer> }
 *   | { type: "unsaved", entries: Entry[], warning: "full" | "denied" }
 *   | { type: "saved" }
 *   | { type: "restored", settings: object | null, text: string }
 *   | { type: "died" }} FromWorker
 */

export {};
