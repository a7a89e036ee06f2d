// Painting a tour's board. Only what is in view is drawn, so the cost does not grow with the board.

/** @import { TourBoard } from "../generated/messages.js" */
/** @import { Camera } from "./camera.js" */
/** @import { Path } from "./path.js" */
import { KNIGHT } from "../icons.js";
import { COLOURS, HOLE } from "./path.js";

/** With more squares than this in view, they are coloured by their step and the moves left out. */
const MOST_DRAWN = 6_500;
/** Smaller squares get hairlines and no discs, which is several times as quick. */
const LEAST_FULL_SIDE = 22;
/** More dashed lines than this are a tangle. */
const MOST_DASHED = 12;
const LEAST_FONT = 8;
/** Marks are at least this large, however small the squares. */
const LEAST_MARK = 18;
const KNIGHT_SHAPE = new Path2D(KNIGHT);

/**
 * @typedef {object} Scene
 * @property {TourBoard} board
 * @property {Path} path
 * @property {Camera} camera
 * @property {boolean} showsPiece at the end of the path, as in a game
 * @property {Map<number, boolean>} painted cells that are being made holes, or squares again
 * @property {number | null} cursor
 */

export class Painter {
  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {Scene} scene
   */
  constructor(pen, scene) {
    this.pen = pen;
    this.scene = scene;
    this.style = getComputedStyle(pen.canvas);
    this.side = scene.camera.scale;
  }

  /** @param {string} name of a colour of the theme */
  colour(name) {
    return this.style.getPropertyValue(`--${name}`);
  }

  paint() {
    const { pen } = this;
    const { camera, board, path } = this.scene;
    const seen = camera.visible();
    const whole = /** @type {const} */ ([camera.x, camera.y, board.cols * this.side, board.rows * this.side]);
    pen.fillStyle = this.colour("light-square");
    pen.fillRect(...whole);
    const isDetailed = (seen.bottom - seen.top) * (seen.right - seen.left) <= MOST_DRAWN;
    if (isDetailed) {
      this.#squares();
    } else {
      pen.imageSmoothingEnabled = this.side < 1;
      pen.drawImage(path.mosaic(), ...whole);
    }
    this.#fill(board.shaded, "shaded-square");
    for (const [at, isHole] of this.scene.painted) this.#fill([at], isHole ? "hole" : "light-square");
    if (isDetailed) this.#moves();
    const isFew = board.links.length <= MOST_DASHED;
    this.#lines(board.links, this.colour("fault"), isFew ? Math.max(1.5, this.side / 22) : 1.5, isFew);
    if (isDetailed) this.#steps();
    this.#symmetry();
    this.#marks();
  }

  /**
   * @param {number} margin
   * @param {(at: number, step: number, isDark: boolean) => void} visit
   */
  #eachVisible(margin, visit) {
    const { camera, board, path } = this.scene;
    const { top, bottom, left, right } = camera.visible(margin);
    for (let row = top; row < bottom; row++) {
      for (let col = left; col < right; col++) {
        const at = row * board.cols + col;
        // As in chess, a1 is dark.
        visit(at, path.steps[at] ?? 0, (board.rows - row + col) % 2 === 1);
      }
    }
  }

  /**
   * @param {number[]} cells
   * @param {string} colour
   */
  #fill(cells, colour) {
    const { pen, side } = this;
    pen.fillStyle = this.colour(colour);
    for (const at of cells) {
      const [x, y] = this.scene.camera.centre(at);
      const [left, top] = [Math.round(x - side / 2), Math.round(y - side / 2)];
      pen.fillRect(left, top, Math.round(x + side / 2) - left || 1, Math.round(y + side / 2) - top || 1);
    }
  }

  #squares() {
    /** @type {[number[], number[]]} */
    const [dark, holes] = [[], []];
    this.#eachVisible(0, (at, step, isDark) => (step === HOLE ? holes.push(at) : isDark && dark.push(at)));
    this.#fill(dark, "dark-square");
    this.#fill(holes, "hole");
  }

  /**
   * @param {number[][]} pairs of cells
   * @param {string} colour
   * @param {number} width
   */
  #lines(pairs, colour, width, isDashed = false) {
    const { pen } = this;
    Object.assign(pen, { strokeStyle: colour, lineWidth: width });
    pen.setLineDash(isDashed ? [2 * width, 2.5 * width] : []);
    for (const [from = 0, to = 0] of pairs) {
      pen.beginPath();
      // The dashes of a move that is there in both directions fall on each other.
      pen.moveTo(...this.scene.camera.centre(Math.min(from, to)));
      pen.lineTo(...this.scene.camera.centre(Math.max(from, to)));
      pen.stroke();
    }
    pen.setLineDash([]);
  }

  #moves() {
    const { board, path } = this.scene;
    const width = this.side < LEAST_FULL_SIDE ? 1 : this.side / 18;
    /** @type {number[][][]} */
    const byShade = COLOURS.map(() => []);
    // A move from outside the view may cross it.
    const reach = Math.min(Math.max(...board.jumps.flat()), 20);
    this.#eachVisible(reach, (at, step) => {
      if (step > 1) byShade[path.shade(step)]?.push([path.cells[step - 2] ?? at, at]);
    });
    for (const [shade, pairs] of byShade.entries()) this.#lines(pairs, COLOURS[shade] ?? "", width);
    const ends = [path.cells[0] ?? 0, path.cells.at(-1) ?? 0];
    if (board.is_closed) this.#lines([ends], this.colour("board-ink"), width * 0.75, true);
  }

  /**
   * @param {number} at
   * @param {number} radius
   * @param {string | null} fill
   * @param {string} [rim]
   */
  #disc(at, radius, fill, rim, width = Math.max(1.5, radius / 7)) {
    const { pen } = this;
    pen.beginPath();
    pen.arc(...this.scene.camera.centre(at), radius, 0, 2 * Math.PI);
    Object.assign(pen, { fillStyle: fill ?? "transparent", strokeStyle: rim, lineWidth: width });
    pen.fill();
    if (rim) pen.stroke();
  }

  /**
   * @param {number} at
   * @param {number} reach
   * @param {string} colour
   */
  #frame(at, reach, colour, width = Math.max(2, reach / 8)) {
    const [x, y] = this.scene.camera.centre(at);
    Object.assign(this.pen, { strokeStyle: colour, lineWidth: width });
    this.pen.strokeRect(x - reach, y - reach, 2 * reach, 2 * reach);
  }

  /**
   * @param {number} at
   * @param {number | string} number
   * @param {string} colour
   */
  #number(at, number, colour) {
    const [x, y] = this.scene.camera.centre(at);
    this.pen.fillStyle = colour;
    this.pen.fillText(String(number), x, y + this.side / 80);
  }

  /** @param {number} pixels */
  #font(pixels) {
    this.pen.font = `600 ${pixels}px ${this.style.fontFamily}`;
  }

  #steps() {
    const { path } = this.scene;
    const digits = String(path.squareCount).length;
    const radius = this.side * (digits < 3 ? 0.29 : digits < 5 ? 0.35 : 0.42);
    const pixels = (2.7 * radius) / Math.max(digits, 2.6);
    const isNumbered = pixels >= LEAST_FONT;
    if (this.side < LEAST_FULL_SIDE) return;
    this.#font(pixels);
    this.#eachVisible(0, (at, step) => {
      if (step <= 0) return;
      this.#disc(at, isNumbered ? radius : this.side / 8, COLOURS[path.shade(step)] ?? "");
      if (isNumbered) this.#number(at, step, "#fff");
    });
  }

  /** A line for each mirror, and an eye for the centre of a turn. */
  #symmetry() {
    const { pen, side } = this;
    const { board, camera } = this.scene;
    const point = (/** @type {[number, number]} */ [down, right]) =>
      /** @type {const} */ ([camera.x + right * side, camera.y + down * side]);
    const width = Math.max(2, side / 24);
    Object.assign(pen, {
      strokeStyle: this.colour("board-ink"),
      fillStyle: this.colour("light-square"),
      lineWidth: width,
    });
    for (const [from, to] of board.axes) {
      pen.beginPath();
      pen.moveTo(...point(from));
      pen.lineTo(...point(to));
      pen.stroke();
    }
    for (const radius of [3.5 * width, 0.5 * width]) {
      pen.beginPath();
      if (board.pivot) pen.arc(...point(board.pivot), radius, 0, 2 * Math.PI);
      pen.fill();
      pen.stroke();
    }
  }

  /** The start has a ring and the end a frame, so they differ without colour. */
  #marks() {
    const { board, path, showsPiece, cursor } = this.scene;
    const [side, ink, fault] = [Math.max(this.side, LEAST_MARK), this.colour("board-ink"), this.colour("fault")];
    const head = path.cells.at(-1);
    const start = board.first ?? board.start;
    const end = board.end ?? (path.cells.length === path.squareCount && !showsPiece ? head : undefined);
    if (start !== null) this.#disc(start, side * 0.39, null, ink);
    if (end !== undefined) this.#frame(end, side * 0.39, ink);
    this.#font(this.side * 0.3);
    for (const [at, step] of board.clues) {
      const isReached = path.steps[at] === step;
      this.#disc(
        at,
        this.side * 0.33,
        isReached ? null : this.colour("light-square"),
        ink,
        Math.max(1, this.side / 30),
      );
      if (!isReached) this.#number(at, step, ink);
    }
    for (const [at, exits] of board.choices) {
      const isHint = at === board.hint;
      const [radius, accent] = [this.side * (isHint ? 0.4 : 0.29), this.colour("accent")];
      this.#disc(at, radius, isHint ? accent : this.colour("surface"), accent);
      if (this.side * 0.3 >= LEAST_FONT - 2)
        this.#number(at, `+${exits}`, this.colour(isHint ? "on-accent" : "accent"));
    }
    if (showsPiece && head !== undefined) this.#piece(head);
    for (const at of board.faulty) this.#cross(at, side, fault);
    if (cursor !== null) this.#frame(cursor, side / 2 - 1.5, this.colour("focus"), 3);
  }

  /** @param {number} at */
  #piece(at) {
    const { pen, side } = this;
    const [x, y] = this.scene.camera.centre(at);
    this.#disc(at, side * 0.42, this.colour("board-ink"));
    pen.save();
    pen.translate(x, y);
    pen.scale(side / 36, side / 36);
    pen.translate(-11.8, -12.4);
    pen.fillStyle = this.colour("light-square");
    pen.fill(KNIGHT_SHAPE);
    pen.restore();
  }

  /**
   * A cross in the corner, which leaves a number readable.
   * @param {number} at
   * @param {number} side
   * @param {string} colour
   */
  #cross(at, side, colour) {
    const { pen } = this;
    this.#frame(at, side * 0.46, colour);
    const [centreX, centreY] = this.scene.camera.centre(at);
    const isTaken = (this.scene.path.steps[at] ?? 0) > 0;
    const [shift, reach] = isTaken ? [side * 0.3, side * 0.08] : [0, side * 0.17];
    const [x, y] = [centreX + shift, centreY - shift];
    pen.beginPath();
    for (const slope of [-reach, reach]) {
      pen.moveTo(x - reach, y - slope);
      pen.lineTo(x + reach, y + slope);
    }
    pen.stroke();
  }
}
