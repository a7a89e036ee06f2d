// A Gomoku board as SVG.

/** @import { Board, Colour, Mark } from "../generated/messages.js" */
/** @import { Child } from "../dom.js" */
import { colLabel, rowLabel } from "../cursor.js";
import { h } from "../dom.js";

/** From one point to the next, and from the outer lines to the edges with and without labels. */
export const STEP = 40;
const LABELLED = 42;
const BARE = 28;
const RADIUS = 18.8;

/** @typedef {Pick<Board, "rows" | "cols" | "stars">} Grid */

/**
 * What the page adds to a board.
 * @typedef {object} Overlay
 * @property {boolean} [showsNumbers]
 * @property {boolean} [showsThreats]
 * @property {boolean} [hidesBranches]
 * @property {[number, string][]} [candidates] points with their chances, the best first
 * @property {number[]} [preview] a line to number, in place of all hints
 * @property {number | null} [better] the move that should have been played
 */

/**
 * The left, top, width and height of the wood.
 * @param {Grid} board
 * @param {boolean} hasLabels
 * @returns {[number, number, number, number]}
 */
export function extent(board, hasLabels) {
  const margin = hasLabels ? LABELLED : BARE;
  return [-margin, -BARE, (board.cols - 1) * STEP + margin + BARE, (board.rows - 1) * STEP + margin + BARE];
}

/**
 * @param {Grid} board
 * @param {number} at
 */
function place(board, at) {
  return { x: (at % board.cols) * STEP, y: Math.floor(at / board.cols) * STEP };
}

/**
 * Draws `shapes` around a point.
 * @param {Grid} board
 * @param {number} at
 * @param {string} classes
 * @param {...Child} shapes
 */
export function on(board, at, classes, ...shapes) {
  const { x, y } = place(board, at);
  return h("g", { class: classes, transform: `translate(${x} ${y})`, "data-at": at }, shapes);
}

/** @param {string | number} words */
function text(words) {
  return h("text", { class: String(words).length > 2 && "long" }, words);
}

/** @param {Colour} colour */
export function other(colour) {
  return colour === "black" ? "white" : "black";
}

/**
 * @param {Board} board
 * @param {number} at
 * @param {Colour} colour
 * @param {string} kind
 * @param {...Child} more
 */
export function stone(board, at, colour, kind, ...more) {
  const shadow = h("circle.shadow", { r: RADIUS, cx: 1, cy: 1.8 });
  return on(board, at, `${kind} ${colour}`, shadow, h("circle.face", { r: RADIUS }), ...more);
}

/**
 * The lines of the row and the column of a point.
 * @param {Board} board
 * @param {number} at
 */
export function crosshair(board, at) {
  const { x, y } = place(board, at);
  return h("path.crosshair", { d: `M0 ${y}H${(board.cols - 1) * STEP}M${x} 0V${(board.rows - 1) * STEP}` });
}

/** @param {number} count */
function upTo(count) {
  return Array.from({ length: count }, (_, index) => index);
}

/**
 * @param {Grid} board
 * @param {boolean} hasLabels
 */
export function grid(board, hasLabels) {
  const [right, bottom] = [(board.cols - 1) * STEP, (board.rows - 1) * STEP];
  const [rows, cols] = [upTo(board.rows), upTo(board.cols)];
  const lines = [...rows.map((row) => `M0 ${row * STEP}H${right}`), ...cols.map((col) => `M${col * STEP} 0V${bottom}`)];
  const labels = () => [
    ...rows.map((row) => h("text", { x: -30, y: row * STEP }, rowLabel(board, row))),
    ...cols.map((col) => h("text", { x: col * STEP, y: bottom + 29 }, colLabel(board, col))),
  ];
  return h(
    "g.grid",
    {},
    h("path", { d: lines.join("") }),
    h("rect", { width: right, height: bottom }),
    board.stars.map((at) => on(board, at, "star", h("circle", { r: 3.6 }))),
    hasLabels && labels(),
  );
}

/**
 * @param {Board} board
 * @param {number[]} points in a line
 * @param {string} classes
 */
function through(board, points, classes) {
  const corners = points.map((at) => place(board, at)).map(({ x, y }) => `${x},${y}`);
  return h("polyline", { class: classes, points: corners.join(" ") });
}

/** @param {Mark} mark */
function markShape(mark) {
  switch (mark.type) {
    case "triangle":
      return h("path", { d: "M0-11 10 7H-10z" });
    case "square":
      return h("path", { d: "M-8.5-8.5h17v17h-17z" });
    case "circle":
      return h("circle.ring", { r: 9.5 });
    case "cross":
      return h("path", { d: "M-8-8 8 8M8-8-8 8" });
    case "label":
      return text([...mark.text].slice(0, 3).join(""));
  }
}

/**
 * All that lies on the grid.
 * @param {Board} board
 * @param {Overlay} overlay
 */
export function pieces(board, overlay) {
  const colours = new Map(board.stones.map(({ at, colour }) => [at, colour]));
  const marked = new Set(board.marks.map(([at]) => at));
  const placed = (/** @type {Board["stones"][0]} */ { at, colour, number }) => {
    const hasNumber = overlay.showsNumbers && number !== null && !marked.has(at);
    const isLast = at === board.last;
    const last =
      isLast && (hasNumber || marked.has(at) ? h("circle.last-ring", { r: 17 }) : h("circle.last", { r: 6 }));
    return stone(board, at, colour, "stone", last, hasNumber && text(number));
  };
  const mark = (/** @type {[number, Mark]} */ [at, shape]) =>
    on(
      board,
      at,
      `mark on-${colours.get(at) ?? "wood"}`,
      !colours.has(at) && h("circle.clearing", { r: 14 }),
      markShape(shape),
    );
  const square = h("rect", { x: -STEP / 2, y: -STEP / 2, width: STEP, height: STEP });
  const cross = h("path", { d: "M-7-7 7 7M7-7-7 7" });
  const threats = overlay.showsThreats ? board.threats : [];
  const shade = board.barred
    .map((at) => place(board, at))
    .map(({ x, y }) => `M${x - STEP / 2} ${y - STEP / 2}h${STEP}v${STEP}h${-STEP}z`);
  return [
    h("path.barred", { d: shade.join("") }),
    h(
      "g",
      {},
      board.highlight.map((at) => on(board, at, "highlight", square)),
    ),
    h(
      "g",
      {},
      threats.map((threat) => through(board, threat.stones, "threat")),
    ),
    board.winning_line.length > 0 && through(board, board.winning_line, "five"),
    h("g", {}, board.stones.map(placed)),
    h(
      "g",
      {},
      board.fouls.map((at) => on(board, at, "foul", cross)),
    ),
    h(
      "g",
      {},
      board.offers.map((at, index) => stone(board, at, "black", "planned offer", text(index + 1))),
    ),
    h("g", {}, board.marks.map(mark)),
    h("g", {}, hints(board, overlay, marked)),
    board.pending !== null && stone(board, board.pending, board.to_move, "stone pending"),
    board.refused !== null && stone(board, board.refused, board.to_move, "ghost wrong", cross),
  ];
}

/**
 * @param {Board} board
 * @param {Overlay} overlay
 * @param {Set<number>} marked
 */
function hints(board, overlay, marked) {
  const line = overlay.preview ?? board.suggestion;
  const pointAt = (/** @type {number} */ at) =>
    on(board, at, "suggested", h("circle", { r: 15 }), h("circle.eye", { r: 5 }));
  if (line.length === 1 && !overlay.preview) return line.map(pointAt);
  if (line.length > 0) {
    const colour = (/** @type {number} */ index) => (index % 2 ? other(board.to_move) : board.to_move);
    return line.map((at, index) => stone(board, at, colour(index), "planned", text(index + 1)));
  }
  const candidates = (overlay.candidates ?? []).map(([at, label], index) =>
    marked.has(at) ? null : on(board, at, index ? "candidate" : "candidate best", h("circle", { r: 18 }), text(label)),
  );
  const taken = new Set([...marked, ...(overlay.candidates ?? []).map(([at]) => at)]);
  const branches = (overlay.hidesBranches ? [] : board.branches).map((at, index) => {
    const letter = text(index < 26 ? String.fromCharCode("A".charCodeAt(0) + index) : "·");
    return taken.has(at) ? null : on(board, at, "branch", h("circle", { r: 12 }), letter);
  });
  return [...branches, ...candidates, overlay.better != null && pointAt(overlay.better)];
}

/**
 * A board that is only looked at.
 * @param {Board} board
 */
export function thumbnail(board) {
  const props = { viewBox: extent(board, false).join(" "), "aria-hidden": true };
  return h("svg.wood.thumbnail", props, grid(board, false), pieces({ ...board, fouls: [] }, {}));
}

/**
 * A stone among words.
 * @param {Colour} colour
 */
export function dot(colour) {
  return h("span.dot", { class: colour });
}
