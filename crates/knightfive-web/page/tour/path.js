// A board's path in a form that is quick to draw, even with millions of squares.

/** @import { TourBoard } from "../generated/messages.js" */

/** From the start to the end; each is dark enough for white numbers. */
const GRADIENT = [
  [14, 143, 111],
  [31, 111, 208],
  [122, 69, 196],
  [204, 53, 128],
  [214, 96, 14],
];

/** Red, green and blue, at even steps along the gradient. */
export const SHADES = Array.from({ length: 128 }, (_, shade) => {
  const place = (shade / 128) * (GRADIENT.length - 1);
  const [from = [], to = []] = GRADIENT.slice(Math.floor(place));
  return from.map((value, part) => Math.round(value + ((to[part] ?? 0) - value) * (place % 1)));
});

export const COLOURS = SHADES.map((rgb) => `rgb(${rgb.join()})`);

export const HOLE = -1;

export class Path {
  /** @type {HTMLCanvasElement | undefined} */
  #mosaic;

  /** @param {TourBoard} board */
  constructor(board) {
    const { rows, cols, holes, first, digits, jumps } = board;
    this.board = board;
    this.squareCount = rows * cols - holes.length;
    /** Each cell's step from 1, or 0, or HOLE. */
    this.steps = new Int32Array(rows * cols);
    /** The cell of each step. */
    this.cells = new Uint32Array(first === null ? 0 : digits.length + 1);
    for (const hole of holes) this.steps[hole] = HOLE;
    const strides = jumps.map(([down, right]) => down * cols + right);
    for (let step = 0, at = first ?? 0; step < this.cells.length; step++) {
      this.cells[step] = at;
      this.steps[at] = step + 1;
      at += strides[digits.charCodeAt(step) & 7] ?? 0;
    }
  }

  /** @param {TourBoard} board */
  isOf({ rows, cols, holes, first, digits, jumps }) {
    const own = this.board;
    const isAlike = own.rows === rows && own.cols === cols && own.first === first && own.digits === digits;
    return isAlike && String(own.jumps) === String(jumps) && String(own.holes) === String(holes);
  }

  /**
   * Its place in SHADES.
   * @param {number} step
   */
  shade(step) {
    return Math.floor(((step - 1) / this.squareCount) * SHADES.length);
  }

  /** The board with a pixel for each square. Those off the path are clear. */
  mosaic() {
    if (this.#mosaic) return this.#mosaic;
    const { rows, cols } = this.board;
    const image = new ImageData(cols, rows);
    const pixels = new Uint32Array(image.data.buffer);
    const colours = new Uint32Array(new Uint8Array([...SHADES, [75, 79, 90]].flatMap((rgb) => [...rgb, 255])).buffer);
    for (let at = 0; at < pixels.length; at++) {
      const step = this.steps[at] ?? 0;
      if (step !== 0) pixels[at] = colours[step === HOLE ? SHADES.length : this.shade(step)] ?? 0;
    }
    this.#mosaic = Object.assign(document.createElement("canvas"), { width: cols, height: rows });
    this.#mosaic.getContext("2d")?.putImageData(image, 0, 0);
    return this.#mosaic;
  }
}
