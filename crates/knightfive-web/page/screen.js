// What each screen gives the frame around it.

/**
 * @typedef {object} Screen
 * @property {string} title
 * @property {"play" | "analyse" | "puzzles" | "games" | "tours" | null} section of the menu
 * @property {import("./dom.js").Child} content
 * @property {Record<string, () => void>} [keys] work wherever nothing is being typed
 * @property {(files: File[]) => void} [takeFiles] gets what is dropped or pasted, in place of Open
 */

export {};
