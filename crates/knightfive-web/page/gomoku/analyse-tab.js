// Analysing: the engine's lines, the variations, comments and marks.

/** @import { Evaluation, GameView, Line, Mark } from "../generated/messages.js" */
/** @import { TabParts } from "./tab.js" */
import { routeWith } from "../address.js";
import { client, defer, send } from "../client.js";
import { button, segments, textOf, toggle } from "../controls.js";
import { nameOf } from "../cursor.js";
import { h } from "../dom.js";
import { limits } from "../generated/limits.js";
import { icon } from "../icons.js";
import { redraw } from "../redraw.js";
import { settings } from "../settings.js";
import { t } from "../words.js";
import { act, acting } from "./act.js";
import { other } from "./drawing.js";
import { moveTree } from "./tree.js";

/** @type {"stone" | Mark["type"]} */
let tool = "stone";
/** The line that is pointed at, by its first move, and the position that it is of. */
let previewed = { first: -1, query: "" };
/** It stays until the next position has been judged, so that the bar moves smoothly. */
let blackChance = 0.5;

/**
 * @param {GameView} game
 * @param {number} first
 */
function preview(game, first) {
  previewed = { first, query: game.query };
  redraw();
}

/**
 * @param {GameView} game
 * @param {Line} line
 */
function lineRow(game, { outlook, moves }) {
  const [first = 0] = moves;
  const isShown = previewed.query === game.query && previewed.first === first;
  const byMouse = (/** @type {number} */ at) => (/** @type {PointerEvent} */ event) =>
    event.pointerType === "mouse" && preview(game, at);
  const [name, ...rest] = moves.map((at) => nameOf(game.board, at));
  const onclick = (/** @type {PointerEvent} */ event) =>
    preview(game, isShown && event.pointerType !== "mouse" ? -1 : first);
  return h(
    "li",
    { onpointerenter: byMouse(first), onpointerleave: byMouse(-1) },
    h(
      "button.point",
      { type: "button", title: t("play_point", name ?? ""), onclick: acting({ type: "play", at: first }) },
      name,
    ),
    h(
      "button.line",
      { type: "button", title: t("show_line"), "aria-pressed": isShown, onclick },
      h("b", {}, outlook),
      h("span", {}, rest.join(" ")),
    ),
  );
}

/** @param {GameView} game */
function engineBox(game) {
  const { evaluation } = game;
  const isThinking = client.view?.work?.kind === "evaluate";
  const more = isThinking
    ? button(t("stop"), () => send({ type: "stop" }))
    : button(t("deeper"), acting({ type: "deepen" }), { isOff: !game.board.is_open });
  return h(
    "div.engine",
    { class: isThinking && "thinking" },
    h(
      "div.spread",
      {},
      toggle(t("engine"), evaluation !== null, acting({ type: "switch_evaluation" })),
      h("span.muted", {}, evaluation?.depth != null && t("depth", evaluation.depth)),
      evaluation && more,
    ),
    evaluation &&
      h(
        "ol.lines",
        { "aria-label": t("best_moves") },
        evaluation.lines.map((line) => lineRow(game, line)),
      ),
  );
}

/** @param {Evaluation | null} evaluation */
function evaluationBar(evaluation) {
  blackChance = evaluation?.black_chance ?? blackChance;
  const percent = Math.round(100 * blackChance);
  const props = {
    role: "meter",
    "aria-label": t("blacks_chances"),
    "aria-valuenow": percent,
    title: evaluation?.outlook,
  };
  return h(
    "div.evaluation-bar",
    { ...props, class: !evaluation && "off", style: { "--share": `${percent}%` } },
    h("div"),
  );
}

/**
 * Puts the tool's mark on a point, or takes it off.
 * @param {GameView} game
 * @param {Mark["type"]} type
 * @param {number} at
 */
function mark({ board }, type, at) {
  const used = board.marks.map(([, mark]) => mark.type === "label" && mark.text);
  const text = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].find((letter) => !used.includes(letter)) ?? "?";
  const isThere = board.marks.some(([marked, mark]) => marked === at && mark.type === type);
  act({ type: "mark", at, mark: isThere ? null : type === "label" ? { type, text } : { type } });
}

function tools() {
  /** @type {[typeof tool, string, import("../dom.js").Child][]} */
  const options = [
    ["stone", t("place_stones"), icon("stone")],
    ["triangle", t("mark_triangle"), icon("triangle")],
    ["square", t("mark_square"), icon("square")],
    ["circle", t("mark_circle"), icon("circle")],
    ["cross", t("mark_cross"), icon("close")],
    ["label", t("mark_label"), icon("label")],
  ];
  const choose = (/** @type {typeof tool} */ chosen) => {
    tool = chosen;
    redraw();
  };
  return segments(t("click_does"), options, tool, choose, true);
}

/** @param {GameView} game */
function commentBox({ comment, query }) {
  const oninput = (/** @type {Event} */ event) =>
    defer({ type: "game", action: { type: "comment", text: textOf(event) } });
  const words = { "aria-label": t("comment"), placeholder: t("comment_here"), maxlength: limits.comment_chars };
  return h("textarea", { key: query, rows: 2, ".value": comment, oninput, ...words });
}

/**
 * @param {GameView} game
 * @returns {TabParts}
 */
export function analyseTab(game) {
  const { evaluation, board, query } = game;
  const lines = evaluation?.lines ?? [];
  const shown = lines.find((line) => previewed.query === query && line.moves[0] === previewed.first);
  const playOn = routeWith(`/game?${query}`, { engine: other(board.to_move), level: settings.level, tab: "play" });
  const marking = tool;
  return {
    actions: [
      h(
        "div.joined.snug",
        {},
        game.is_walking
          ? button(t("leave_proof"), acting({ type: "dismiss" }), { icon: "close" })
          : button(t("forced_win"), acting({ type: "prove" }), { icon: "win" }),
        button(t("play_from_here"), playOn, { icon: "play", isBare: true, isOff: !board.is_open }),
        button(t("edit_position"), `/edit?${query}`, { icon: "edit", isBare: true }),
        button(t("turn"), acting({ type: "turn", turn: "quarter" }), { icon: "turn", isBare: true }),
        button(t("mirror"), acting({ type: "turn", turn: "mirror" }), { icon: "mirror", isBare: true }),
      ),
    ],
    content: [
      !game.is_walking && engineBox(game),
      moveTree(game),
      h(
        "div.joined",
        {},
        tools(),
        button(t("promote"), acting({ type: "promote" }), {
          icon: "promote",
          isBare: true,
          isOff: !game.is_in_variation,
        }),
        button(t("delete"), acting({ type: "delete" }), {
          icon: "trash",
          isBare: true,
          isOff: game.moves.length === 0,
        }),
      ),
      commentBox(game),
    ],
    overlay: {
      candidates: lines.map(({ moves, label }) => [moves[0] ?? 0, label]),
      ...(shown && { preview: shown.moves }),
    },
    beside: evaluationBar(evaluation),
    ...(marking !== "stone" && { pick: (at) => mark(game, marking, at) }),
  };
}
