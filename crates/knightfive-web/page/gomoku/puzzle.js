// The puzzle trainer.

/** @import { PuzzleAction, PuzzleView } from "../generated/messages.js" */
/** @import { Screen } from "../screen.js" */
import { go } from "../address.js";
import { send } from "../client.js";
import { button, figures, fileButton, menu, row } from "../controls.js";
import { h } from "../dom.js";
import { announce, notices, progress, trouble } from "../feedback.js";
import { t } from "../words.js";
import { gomokuBoard } from "./board.js";
import { dot } from "./drawing.js";

/**
 * @param {PuzzleAction} action
 * @param {File} [file]
 */
function act(action, file) {
  send({ type: "puzzle", action }, file);
}

/** @param {File[]} files */
function load([file]) {
  if (file) act({ type: "load", name: file.name }, file);
}

/**
 * @param {PuzzleView} view
 * @returns {Screen}
 */
export function puzzleScreen(view) {
  const { board, posed, set } = view;
  const [reveal, next] = [() => act({ type: "reveal" }), () => act({ type: "next" })];
  /** @type {PuzzleView["set"][]} */
  const offered = ["all", "freestyle", "renju", "mistakes", ...(set === "file" ? [set] : [])];
  const sets = offered.map((value) => ({ value, name: t(`set_${value}`, view.waiting) }));
  const question = posed && (posed.is_solved ? t("solved") : posed.question);
  const panel = h(
    "section.card.panel",
    {},
    h(
      "div.heading",
      {},
      h("h1.name", {}, posed && !posed.is_solved && dot(board.to_move), question ?? t("puzzles")),
      h("p.muted", {}, posed && `${posed.name} · ${posed.setting}`),
      h("p.muted", {}, posed?.rating),
    ),
    row(
      button(t("next_puzzle"), next, { icon: "forward", isMain: !posed || posed.is_solved }),
      button(t("answer"), reveal, { icon: "hint", isOff: !board.is_open }),
      button(t("analyse"), `/game?${posed?.query}`, { icon: "analyse", isOff: !posed }),
    ),
    notices(trouble(view.trouble)),
    progress(),
    h("div.grows"),
    figures([t("your_rating"), String(view.rating)], [t("solved_count"), `${view.solved} / ${view.tried}`]),
    h(
      "div.joined",
      {},
      menu(t("puzzle_set"), sets, set, (set) => go(`/puzzles?set=${set}`)),
      fileButton(t("own_puzzles"), load),
    ),
  );
  const stage = h(
    "div.stage",
    {},
    gomokuBoard(board, (at) => act({ type: "play", at })),
  );
  const content = h("div.table", {}, stage, panel, announce(question ?? ""));
  return { title: t("puzzles"), section: "puzzles", content, keys: { t: reveal, p: next }, takeFiles: load };
}
