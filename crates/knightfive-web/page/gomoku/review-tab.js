// The review of a game: its chart, its errors with their reasons, and retrying them.

/** @import { GameView, JudgedMove, ReviewView } from "../generated/messages.js" */
/** @import { TabParts } from "./tab.js" */
import { client } from "../client.js";
import { button, row } from "../controls.js";
import { nameOf } from "../cursor.js";
import { h } from "../dom.js";
import { note } from "../feedback.js";
import { t } from "../words.js";
import { act, acting } from "./act.js";
import { chart, verdictIcon } from "./chart.js";
import { dot } from "./drawing.js";

/**
 * @param {ReviewView} review
 * @param {number} number
 */
function show(review, number) {
  act({ type: "show", moves: review.line.slice(0, number) });
}

/**
 * @param {GameView} game
 * @param {ReviewView} review
 * @param {JudgedMove} move
 * @param {boolean} isCurrent
 */
function verdictRow(game, review, { number, colour, verdict, reason }, isCurrent) {
  const name = nameOf(game.board, review.line[number - 1] ?? 0);
  const heading = h(
    "b",
    {},
    dot(colour),
    `${number}. ${name}`,
    h("span.badge", {}, verdictIcon(verdict), t(`verdict_${verdict}`)),
  );
  const props = { type: "button", "aria-current": isCurrent || null, onclick: () => show(review, number) };
  return h("li", {}, h("button", props, heading, reason));
}

/**
 * @param {GameView} game
 * @returns {TabParts}
 */
export function reviewTab(game) {
  const { review, moves } = game;
  if (!review) return { actions: [], content: [h("p.muted", {}, t("nothing_to_review"))] };
  const next = acting({ type: "review" });
  if (review.retry) {
    return {
      actions: [
        row(button(t("show_answer"), next, { icon: "hint" }), button(t("stop_retrying"), acting({ type: "dismiss" }))),
        h("div", { role: "status" }, note({ tone: "plain", text: review.retry })),
      ],
      content: [],
    };
  }
  const departure = moves.findIndex((at, index) => at !== review.line[index]);
  const current = departure < 0 ? moves.length : departure;
  const judged = departure < 0 ? review.judged.find((move) => move.number === current) : undefined;
  const errors = review.judged.filter((move) => move.better !== null);
  const isStopped = !review.is_done && client.view?.work?.kind !== "review";
  const rows = errors.map((move) => verdictRow(game, review, move, move === judged));
  const main = isStopped
    ? button(t("review_game"), next, { isMain: true })
    : button(t(review.has_begun_retrying ? "next_mistake" : "retry_mistakes"), next, {
        icon: "puzzle",
        isMain: true,
        isOff: !review.is_done || errors.length === 0,
      });
  const verdict = judged && t("verdict_on_move", judged.number, t(`verdict_${judged.verdict}`));
  return {
    actions: [
      chart(review, current, (number) => show(review, number)),
      h("div.spread", {}, main, h("span.muted", {}, verdict)),
    ],
    content: [
      review.summary && h("p.summary", {}, review.summary),
      review.is_done && errors.length === 0 && note({ tone: "good", text: t("no_errors") }),
      h("ol.verdicts", { "aria-label": t("errors") }, rows),
    ],
    overlay: { hidesBranches: true, better: judged?.better ?? null },
  };
}
