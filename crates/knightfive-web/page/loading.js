// What is shown until the app has answered.

/** @import { Screen } from "./screen.js" */
import { client } from "./client.js";
import { h } from "./dom.js";
import { extent, grid } from "./gomoku/drawing.js";
import { t } from "./words.js";

const EMPTY_BOARD = { rows: 15, cols: 15, stars: [48, 56, 112, 168, 176] };

/** @returns {Screen} */
export function loadingScreen() {
  if (client.loaded === null) return { title: "", section: null, content: h("h1.unseen", {}, "Knightfive") };
  const board = h(
    "svg.wood",
    { viewBox: extent(EMPTY_BOARD, true).join(" "), "aria-hidden": true },
    grid(EMPTY_BOARD, true),
  );
  const bar = h("progress", { "aria-label": t("loading_engine"), value: client.loaded });
  const panel = h("section.card.panel", {}, h("h1", {}, t("loading_engine")), bar);
  return {
    title: "",
    section: null,
    content: h("div.table.loading", {}, h("div.stage", {}, h("div.still-board", {}, board)), panel),
  };
}
