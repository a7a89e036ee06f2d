// The moves of a game, with each variation on lines of its own.

/** @import { GameView, TreeMove } from "../generated/messages.js" */
/** @import { Child } from "../dom.js" */
import { nameOf } from "../cursor.js";
import { h } from "../dom.js";
import { t } from "../words.js";
import { act } from "./act.js";
import { dot } from "./drawing.js";

const DEEPEST_INDENT = 6;

/** @type {Element | null} */
let followed = null;

/** Scrolls the list, and not the page, when another move has become the current one. */
function followCurrent() {
  const [list, current] = [document.querySelector(".tree"), document.querySelector(".tree [aria-current]")];
  if (!list || !current || current === followed) return;
  followed = current;
  const [outer, inner] = [list.getBoundingClientRect(), current.getBoundingClientRect()];
  list.scrollTop += Math.max(0, inner.bottom - outer.bottom + 8) + Math.min(0, inner.top - outer.top - 8);
}

/** @param {GameView} game */
export function moveTree({ tree, board }) {
  /** @param {TreeMove} last */
  const show = (last) => {
    const moves = [];
    for (let /** @type {TreeMove | undefined} */ move = last; move; move = tree[move.parent ?? -1])
      moves.unshift(move.at);
    act({ type: "show", moves });
  };
  /** @type {{ depth: number, moves: Child[] }[]} */
  const lines = [];
  for (const [index, move] of tree.entries()) {
    if (move.is_fork || move.parent !== index - 1) lines.push({ depth: move.depth, moves: [] });
    // The arrow keys reach every move, so Tab need not stop at each.
    const props = { type: "button", tabindex: -1, "aria-current": move.is_current || null, onclick: () => show(move) };
    const comment = move.has_comment && h("span.has-comment", { title: t("comment") }, "*");
    const entry = h("button", props, h("small", {}, move.number), dot(move.colour), nameOf(board, move.at), comment);
    lines.at(-1)?.moves.push(entry);
  }
  queueMicrotask(followCurrent);
  const line = (/** @type {(typeof lines)[0]} */ { depth, moves }) =>
    h("div", { class: depth > 0 && "variation", style: { "--depth": Math.min(depth, DEEPEST_INDENT) } }, moves);
  const content = lines.length > 0 ? lines.map(line) : h("p.muted", {}, t("no_moves"));
  return h("div.tree", { role: "group", "aria-label": t("moves"), tabindex: 0 }, content);
}
