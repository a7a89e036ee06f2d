// The tour as a game.

/** @import { TourPlayView } from "../generated/messages.js" */
/** @import { Screen } from "../screen.js" */
import { button, labelled, row } from "../controls.js";
import { h } from "../dom.js";
import { note, notices, progress } from "../feedback.js";
import { t } from "../words.js";
import { tourBoard } from "./board.js";
import { act, acting, puzzleForm, reshape, tourTabs } from "./form.js";

const DIFFICULTIES = /** @type {const} */ (["easy", "medium", "hard"]);
const KEYS = { u: acting({ type: "undo" }), r: acting({ type: "redo" }), t: acting({ type: "hint" }) };

/**
 * @param {TourPlayView} view
 * @returns {Screen}
 */
export function tourPlayScreen({ form, board, situation, squares }) {
  const visited = board.first === null ? 0 : board.digits.length + 1;
  const isOff = situation.tone === "good";
  const panel = h(
    "section.card.panel",
    {},
    tourTabs("play", form),
    h(
      "div.heading",
      {},
      h("div.spread", {}, h("h1", {}, t("visit_all")), h("span.muted", {}, `${visited} / ${squares}`)),
      h("progress", { "aria-label": t("visit_all"), value: visited / squares }),
    ),
    row(
      button(t("undo"), KEYS.u, { icon: "undo", isOff: visited === 0 }),
      button(t("redo"), KEYS.r, { icon: "redo" }),
      button(t("restart"), acting({ type: "restart" }), { icon: "first", isOff: visited === 0 }),
    ),
    row(
      button(t("hint"), KEYS.t, { icon: "hint", isOff }),
      button(t("can_finish"), acting({ type: "can_finish" }), { isOff }),
      button(t("finish"), acting({ type: "finish" }), { isOff }),
    ),
    notices(note(visited === 0 ? { tone: "plain", text: t("choose_start") } : situation)),
    progress(),
    h("div.grows"),
    labelled(
      t("new_clue_puzzle"),
      row(
        DIFFICULTIES.map((difficulty) => button(t(`clues_${difficulty}`), acting({ type: "make_puzzle", difficulty }))),
        button(t("print_puzzle"), acting({ type: "print" }), { icon: "download", isBare: true }),
        board.clues.length > 0 &&
          button(t("clear_board"), () => reshape({ type: "clear" }), { icon: "trash", isBare: true }),
      ),
    ),
    puzzleForm(form, board),
    h("p.muted", {}, t("about_exits")),
  );
  const pick = (/** @type {number} */ at) => act({ type: "move", at });
  const stage = h("div.stage", {}, tourBoard({ board, label: t("board"), showsPiece: true, pick }));
  return { title: t("visit_all"), section: "tours", content: h("div.table.of-tour", {}, stage, panel), keys: KEYS };
}
