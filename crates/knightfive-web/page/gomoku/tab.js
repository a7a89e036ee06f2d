// What each tab adds to the screen of a game.

/**
 * @typedef {object} TabParts
 * @property {import("../dom.js").Child[]} actions stand above the notices, so that those never move them
 * @property {import("../dom.js").Child[]} content
 * @property {import("./drawing.js").Overlay} [overlay]
 * @property {import("../dom.js").Child} [beside] the board
 * @property {(at: number) => void} [pick] what a click does, if it places no stone
 */

export {};
