// Setting up a position with loose stones.

/** @import { Colour, EditorAction, EditorView } from "../generated/messages.js" */
/** @import { Child } from "../dom.js" */
/** @import { Screen } from "../screen.js" */
import { go, routeWith } from "../address.js";
import { send } from "../client.js";
import { button, choice, menu, row } from "../controls.js";
import { h } from "../dom.js";
import { announce, notices, trouble } from "../feedback.js";
import { rules } from "../generated/rules.js";
import { icon } from "../icons.js";
import { redraw } from "../redraw.js";
import { language, settings } from "../settings.js";
import { t } from "../words.js";
import { gomokuBoard } from "./board.js";
import { dot, other } from "./drawing.js";
import { sizeMenus } from "./size.js";

/** @type {Colour | "erase"} */
let tool = "black";

/** @param {EditorAction} action */
function edit(action) {
  send({ type: "editor", action });
}

/**
 * @param {EditorView} view
 * @returns {Screen}
 */
export function editorScreen({ board, rule, query, obstacle }) {
  const hand = tool === "erase" ? null : tool;
  const pick = (/** @type {number} */ at) => {
    const isThere = board.stones.some((stone) => stone.at === at && stone.colour === hand);
    edit({ type: "put", at, colour: isThere ? null : hand });
  };
  /** @type {[Colour, string, Child][]} */
  const colours = [
    ["black", t("black"), dot("black")],
    ["white", t("white"), dot("white")],
  ];
  const takeTool = (/** @type {typeof tool} */ chosen) => {
    tool = chosen;
    redraw();
  };
  const reopen = (/** @type {Record<string, string>} */ values) => go(routeWith(`/edit?${query}`, values));
  const playOn = routeWith(`/game?${query}`, { engine: other(board.to_move), level: settings.level });
  const isOff = obstacle !== null;
  const count = (/** @type {Colour} */ colour) => board.stones.filter((stone) => stone.colour === colour).length;
  const tally = t("stone_count", count("black"), count("white"));
  const panel = h(
    "section.card.panel",
    {},
    h("div.heading", {}, h("h1", {}, t("edit_position")), h("p.muted", {}, tally)),
    choice(t("click_does"), [...colours, ["erase", t("erase"), icon("close")]], tool, takeTool),
    choice(t("to_move"), colours, board.to_move, (colour) => colour !== board.to_move && edit({ type: "switch_turn" })),
    h(
      "div.fields",
      {},
      menu(t("rule"), rules[language()], rule, (rule) => reopen({ rule })),
      sizeMenus({ rows: String(board.rows), cols: String(board.cols) }, ({ rows, cols }) =>
        reopen({ size: `${rows}x${cols}` }),
      ),
    ),
    row(
      button(t("turn"), () => edit({ type: "turn", turn: "quarter" }), { icon: "turn" }),
      button(t("mirror"), () => edit({ type: "turn", turn: "mirror" }), { icon: "mirror" }),
      button(t("clear"), () => edit({ type: "clear" }), { icon: "trash" }),
    ),
    row(
      button(t("analyse"), `/game?${query}`, { icon: "analyse", isMain: true, isOff }),
      button(t("play_from_here"), playOn, { icon: "play", isOff }),
    ),
    notices(trouble(obstacle)),
  );
  const content = h("div.table", {}, h("div.stage", {}, gomokuBoard(board, pick, {}, hand)), panel, announce(tally));
  return { title: t("edit_position"), section: "analyse", content };
}
