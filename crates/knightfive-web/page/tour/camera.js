// Which part of a board is in view, and how large.

/** @import { Size } from "../cursor.js" */
import { clamp } from "../cursor.js";

/** The most pixels that zooming gives a square. */
const CLOSEST = 96;
/** A board whose squares are this large needs no zooming. */
const ROOMY = 20;
const LABEL_ROOM = 22;
const DIGIT_WIDTH = 7;

export class Camera {
  /** Pixels a square, and the place of the board's top left corner. */
  scale = 1;
  x = 0;
  y = 0;
  /** The part of the canvas that is not for labels. */
  frame = { left: 0, top: 0, right: 1, bottom: 1 };
  size = { rows: 0, cols: 0 };
  #fitted = 1;

  /**
   * Shows the whole board, if it or the canvas has another size.
   * @param {Size} size
   * @param {number} width
   * @param {number} height
   */
  measure({ rows, cols }, width, height) {
    const left = 12 + DIGIT_WIDTH * String(rows).length;
    const frame = { left, top: 2, right: width - 2, bottom: height - LABEL_ROOM };
    if (JSON.stringify([frame, rows, cols]) === JSON.stringify([this.frame, this.size.rows, this.size.cols])) return;
    [this.frame, this.size] = [frame, { rows, cols }];
    this.#fitted = Math.max(Math.min((frame.right - left) / cols, (frame.bottom - frame.top) / rows), 1e-12);
    this.fit();
  }

  get canZoom() {
    return this.#fitted < ROOMY;
  }

  get isZoomed() {
    return this.scale > this.#fitted;
  }

  fit() {
    this.scale = this.#fitted;
    this.pan(0, 0);
  }

  /**
   * A board that fits stays in the middle, and a larger one keeps the frame filled.
   * @param {number} right
   * @param {number} down
   */
  pan(right, down) {
    const within = (/** @type {number[]} */ ...[at = 0, length = 0, from = 0, to = 0]) =>
      length <= to - from ? (from + to - length) / 2 : clamp(at, to - length, from);
    const { frame, size, scale } = this;
    this.x = within(this.x + right, size.cols * scale, frame.left, frame.right);
    this.y = within(this.y + down, size.rows * scale, frame.top, frame.bottom);
  }

  /**
   * What is at `x` and `y` stays there.
   * @param {number} factor
   */
  zoom(factor, x = (this.frame.left + this.frame.right) / 2, y = (this.frame.top + this.frame.bottom) / 2) {
    const scale = clamp(this.scale * factor, this.#fitted, Math.max(CLOSEST, this.#fitted));
    const growth = scale / this.scale - 1;
    this.scale = scale;
    this.pan((this.x - x) * growth, (this.y - y) * growth);
  }

  /**
   * @param {number} at
   * @returns {[number, number]}
   */
  centre(at) {
    const { cols } = this.size;
    return [this.x + ((at % cols) + 0.5) * this.scale, this.y + (Math.floor(at / cols) + 0.5) * this.scale];
  }

  /**
   * Has a square in the middle, as large as it gets.
   * @param {[number, number]} square its row and column
   */
  closeIn([row, col]) {
    const { left, top, right, bottom } = this.frame;
    this.scale = Math.max(CLOSEST, this.#fitted);
    [this.x, this.y] = [(left + right) / 2 - (col + 0.5) * this.scale, (top + bottom) / 2 - (row + 0.5) * this.scale];
    this.pan(0, 0);
  }

  /** @param {number} at */
  bringIntoView(at) {
    const [[x, y], { left, top, right, bottom }, half] = [this.centre(at), this.frame, this.scale / 2];
    this.pan(clamp(x, left + half, right - half) - x, clamp(y, top + half, bottom - half) - y);
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  cellAt(x, y) {
    const square = this.squareAt(x, y);
    return square && square[0] * this.size.cols + square[1];
  }

  /**
   * @param {number} x
   * @param {number} y
   * @returns {[number, number] | null} its row and column
   */
  squareAt(x, y) {
    const [row, col] = [Math.floor((y - this.y) / this.scale), Math.floor((x - this.x) / this.scale)];
    const { rows, cols } = this.size;
    return row >= 0 && row < rows && col >= 0 && col < cols ? [row, col] : null;
  }

  /** The rows and columns in view, and `margin` more. Each end is one past the last. */
  visible(margin = 0) {
    const { frame, size, scale } = this;
    return {
      top: Math.max(0, Math.floor((frame.top - this.y) / scale) - margin),
      bottom: Math.min(size.rows, Math.ceil((frame.bottom - this.y) / scale) + margin),
      left: Math.max(0, Math.floor((frame.left - this.x) / scale) - margin),
      right: Math.min(size.cols, Math.ceil((frame.right - this.x) / scale) + margin),
    };
  }
}
