// The board of a tour: a canvas that is clicked, painted on, dragged and zoomed.

/** @import { TourBoard } from "../generated/messages.js" */
import { BoardInput } from "../board-input.js";
import { isSettled } from "../client.js";
import { h, render } from "../dom.js";
import { isRepeatedPress } from "../repeated-input.js";
import { t } from "../words.js";
import { Camera } from "./camera.js";
import { paintFramed } from "./canvas.js";
import { Gestures } from "./gestures.js";
import { Painter } from "./painter.js";
import { HOLE, Path } from "./path.js";

/**
 * @typedef {object} Sight
 * @property {TourBoard} board
 * @property {string} label
 * @property {boolean} [showsPiece]
 * @property {(at: number) => void} [pick]
 * @property {(cells: number[], isHole: boolean) => void} [paint] takes the place of `pick` and of dragging
 */

class TourBoardElement extends HTMLElement {
  /** @type {Sight | undefined} */
  #sight;
  /** @type {Path | undefined} */
  #path;
  #camera = new Camera();
  /** @type {Map<number, boolean>} */
  #painted = new Map();
  #gestures = new Gestures(this.#camera, {
    draw: () => this.#draw(),
    press: () => this.#painted.clear(),
    stroke: (from, to) => this.#paintAlong(from, to),
    release: (event, isClick) => this.#release(event, isClick),
  });
  #observer = new ResizeObserver(() => this.#draw());
  #input = new BoardInput({
    size: () => this.#camera.size,
    describe: (at) => this.#describe(at),
    pick: (at) => (this.#sight?.paint ? this.#sight.paint([at], !this.#isHole(at)) : this.#sight?.pick?.(at)),
    draw: () => {
      if (this.#input.hasFocus) this.#camera.bringIntoView(this.#input.cursor.at);
      this.#draw();
    },
  });

  connectedCallback() {
    this.#observer.observe(this);
  }

  disconnectedCallback() {
    this.#observer.disconnect();
  }

  /** @param {Sight} sight */
  set sight(sight) {
    const { rows, cols } = sight.board;
    if (rows !== this.#sight?.board.rows || cols !== this.#sight.board.cols) {
      this.#input.cursor.moveTo(0);
      this.#input.aim = null;
    }
    if (!this.#path?.isOf(sight.board)) this.#path = new Path(sight.board);
    if (this.#gestures.isIdle && isSettled()) this.#painted.clear();
    this.#sight = sight;
    this.#draw();
  }

  /** @param {number} at */
  #isHole(at) {
    return this.#path?.steps[at] === HOLE;
  }

  /** @param {number} at */
  #describe(at) {
    const step = this.#path?.steps[at] ?? 0;
    const exits = this.#sight?.board.choices.find(([choice]) => choice === at)?.[1];
    if (exits !== undefined) return t("move_with_exits", exits);
    const clue = this.#sight?.board.clues.find(([cell]) => cell === at)?.[1];
    if (clue && step === 0) return t("clue_step", clue);
    return step === HOLE ? t("hole") : step > 0 ? t("step_number", step) : t("empty");
  }

  /**
   * The first cell of a stroke decides whether it makes holes or fills them.
   * @param {DOMPoint} from
   * @param {DOMPoint} to
   */
  #paintAlong(from, to) {
    if (!this.#sight?.paint) return false;
    const samples = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / Math.min(4, this.#camera.scale)) || 1;
    for (let sample = 0; sample <= samples; sample++) {
      const share = sample / samples;
      const at = this.#camera.cellAt(from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share);
      if (at !== null) this.#painted.set(at, this.#painted.values().next().value ?? !this.#isHole(at));
    }
    return true;
  }

  /**
   * @param {PointerEvent} event
   * @param {boolean} isClick
   */
  #release(event, isClick) {
    if (isClick && isRepeatedPress()) this.#painted.clear();
    const [isHole] = this.#painted.values();
    const at = this.#camera.cellAt(event.offsetX, event.offsetY);
    if (isHole !== undefined) {
      this.#sight?.paint?.([...this.#painted.keys()], isHole);
    } else if (isClick && at !== null && this.#sight?.pick && !this.#sight.paint) {
      this.#input.tap(at, event, this.#camera.scale);
    }
  }

  #draw() {
    const [sight, path, camera] = [this.#sight, this.#path, this.#camera];
    if (!sight || !path) return;
    const { board, label, showsPiece = false } = sight;
    // A strip gets enough height to be zoomed in.
    this.style.setProperty("--ratio", String(Math.max(1, Math.min(board.cols / board.rows, 2.5))));
    camera.measure(board, this.clientWidth, this.clientHeight);
    const props = { ...this.#input.props(label), ...this.#gestures.props(this, Boolean(sight.paint)) };
    render(this, h("canvas", props), this.#gestures.buttons(), ...this.#input.extras());
    const { aim, hasFocus, cursor } = this.#input;
    const scene = {
      board,
      path,
      camera,
      showsPiece,
      painted: this.#painted,
      cursor: aim ?? (hasFocus ? cursor.at : null),
    };
    paintFramed(this, camera, (pen) => new Painter(pen, scene).paint());
  }
}

customElements.define("tour-board", TourBoardElement);

/** @param {Sight} sight */
export function tourBoard(sight) {
  return h("tour-board", { ".sight": sight });
}
