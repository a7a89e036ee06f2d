// The Gomoku board that is played on.

/** @import { Board, Colour } from "../generated/messages.js" */
/** @import { Overlay } from "./drawing.js" */
import { BoardInput } from "../board-input.js";
import { client, isSettled } from "../client.js";
import { h, render } from "../dom.js";
import { settings } from "../settings.js";
import { t } from "../words.js";
import { crosshair, extent, grid, on, pieces, STEP, stone } from "./drawing.js";

/**
 * @typedef {object} Sight
 * @property {Board} board
 * @property {Overlay} overlay
 * @property {Colour | null} hand the stone that a click on an empty point is sure to place
 * @property {(at: number) => void} pick
 */

class GomokuBoard extends HTMLElement {
  /** @type {Sight | undefined} */
  #sight;
  /** @type {number | null} */
  #hover = null;
  /** A stone that is shown before the app has answered. @type {[number, Colour] | null} */
  #early = null;
  #input = new BoardInput({
    size: () => this.#board,
    describe: (at) => this.#describe(at),
    pick: (at) => this.#pick(at),
    draw: () => this.#draw(),
  });

  get #board() {
    return /** @type {Sight} */ (this.#sight).board;
  }

  /** @param {Sight} sight */
  set sight(sight) {
    const [old, { rows, cols, last }] = [this.#sight?.board, sight.board];
    if (old?.rows !== rows || old.cols !== cols) {
      this.#input.cursor.moveTo(last ?? Math.floor(rows / 2) * cols + Math.floor(cols / 2));
      [this.#input.aim, this.#hover] = [null, null];
    } else if (old.last !== last) {
      this.#input.aim = null;
    }
    if (isSettled() || client.link !== "open") this.#early = null;
    this.#sight = sight;
    this.#draw();
  }

  /** @param {number} at */
  #describe(at) {
    const { stones, fouls, marks, barred, offers } = this.#board;
    const colour = stones.find((stone) => stone.at === at)?.colour;
    const mark = marks.find(([marked]) => marked === at)?.[1];
    const chance = this.#sight?.overlay.candidates?.find(([candidate]) => candidate === at)?.[1];
    const marking = mark && (mark.type === "label" ? mark.text : t(`mark_${mark.type}`));
    const ruling = offers.includes(at) ? t("offered") : !colour && barred.includes(at) && t("barred");
    return [t(colour ?? (fouls.includes(at) ? "foul" : "empty")), ruling, marking, chance].filter(Boolean).join(", ");
  }

  /**
   * The stone that a click on `at` would place.
   * @param {number} at
   */
  #handAt(at) {
    const { stones, fouls, to_move, barred } = this.#board;
    const isBarred =
      barred.includes(at) || stones.some((stone) => stone.at === at) || (to_move === "black" && fouls.includes(at));
    return isBarred || this.#early || client.link !== "open" ? null : this.#sight?.hand;
  }

  /** @param {number} at */
  #pick(at) {
    const colour = this.#handAt(at);
    if (colour) this.#early = [at, colour];
    this.#sight?.pick(at);
  }

  /** @param {MouseEvent} event */
  #pointOf(event) {
    const { rows, cols } = this.#board;
    const toScreen = /** @type {SVGSVGElement} */ (event.currentTarget).getScreenCTM() ?? new DOMMatrix();
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toScreen.inverse());
    const [row, col] = [Math.round(y / STEP), Math.round(x / STEP)];
    const isOnBoard = row >= 0 && row < rows && col >= 0 && col < cols;
    return { at: isOnBoard ? row * cols + col : null, pixels: toScreen.a * STEP };
  }

  /**
   * Captures the pointer, which marks the press as one on the board until its release.
   * @param {PointerEvent} event
   */
  #handlePress(event) {
    if (event.button === 0 && event.isPrimary && this.#pointOf(event).at !== null)
      /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
  }

  /** @param {PointerEvent} event */
  #handleRelease(event) {
    const { at, pixels } = this.#pointOf(event);
    const wasPressedOnBoard = /** @type {Element} */ (event.currentTarget).hasPointerCapture(event.pointerId);
    if (wasPressedOnBoard && at !== null && event.button === 0) this.#input.tap(at, event, pixels);
  }

  /** @param {number | null} at */
  #hoverOver(at) {
    if (at === this.#hover) return;
    this.#hover = at;
    this.#draw();
  }

  #draw() {
    if (!this.#sight) return;
    const { board, overlay } = this.#sight;
    const { aim, cursor, hasFocus } = this.#input;
    const box = extent(board, true);
    const pointed = aim ?? this.#hover;
    const ghost = pointed !== null && this.#handAt(pointed);
    const props = {
      ...this.#input.props(t("board")),
      viewBox: box.join(" "),
      onpointermove: (/** @type {PointerEvent} */ event) =>
        this.#hoverOver(event.pointerType === "mouse" ? this.#pointOf(event).at : null),
      onpointerleave: () => this.#hoverOver(null),
      onpointerdown: (/** @type {PointerEvent} */ event) => this.#handlePress(event),
      onpointerup: (/** @type {PointerEvent} */ event) => this.#handleRelease(event),
    };
    this.style.setProperty("--ratio", String(box[2] / box[3]));
    const frame = h("path", { d: "M-20-9v-11h11M9-20h11v11M20 9v11H9M-9 20h-11V9" });
    const picture = h(
      "svg.wood",
      props,
      grid(board, true),
      aim !== null && crosshair(board, aim),
      pieces(board, { showsNumbers: settings.showsNumbers, ...overlay }),
      ghost && pointed !== null && stone(board, pointed, ghost, "ghost"),
      this.#early && stone(board, ...this.#early, "stone early"),
      (hasFocus || aim !== null) && on(board, aim ?? cursor.at, "cursor", frame),
    );
    render(this, picture, ...this.#input.extras());
  }
}

customElements.define("gomoku-board", GomokuBoard);

/**
 * @param {Board} board
 * @param {(at: number) => void} pick
 * @param {Overlay} [overlay]
 * @param {Colour | null} [hand]
 */
export function gomokuBoard(board, pick, overlay = {}, hand = board.is_open ? board.to_move : null) {
  return h("gomoku-board", { ".sight": { board, pick, overlay, hand } });
}
