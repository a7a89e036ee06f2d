// What the page and its host.js agree on. `knightfive web` has one such file, and the static site another.

/**
 * @typedef {"connecting" | "open" | "lost" | "refused" | "full" | "failed"} Link
 * @typedef {"full" | "denied" | "restarted"} Warning
 */

/**
 * @typedef {object} Listener
 * @property {(link: Link) => void} onLink is told "open" for each new app
 * @property {(bytes: Uint8Array<ArrayBuffer>) => void} onMessage
 * @property {(share: number) => void} onLoading
 * @property {(warning: Warning | null) => void} onWarning
 */

/**
 * For a host that keeps the games in the browser. The settings of a refused file are null.
 * @typedef {object} Backups
 * @property {(settings: object) => void} save
 * @property {(file: Blob, language: string) => Promise<{ settings: object | null, text: string }>} restore
 */

export {};
