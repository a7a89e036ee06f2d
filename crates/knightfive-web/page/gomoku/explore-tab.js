// What was played from the position, in the user's games or in files of records.

/** @import { Continuation, GameView } from "../generated/messages.js" */
/** @import { TabParts } from "./tab.js" */
import { currentRoute, go, routeWith } from "../address.js";
import { client, complain, send } from "../client.js";
import { button, fileButton, row, textField } from "../controls.js";
import { nameOf } from "../cursor.js";
import { h } from "../dom.js";
import { limits } from "../generated/limits.js";
import { keptFiles } from "../memory.js";
import { grouped, t } from "../words.js";
import { act, acting } from "./act.js";

const MARKED_ON_BOARD = 8;

/** The connection whose app has been sent the files. */
let suppliedTo = 0;

/** @param {File[]} files */
function supply(files) {
  send({ type: "clear_collection" });
  for (const file of files) send({ type: "collect", name: file.name }, file);
  act({ type: "explore" });
}

/**
 * Explores `picked` from now on, or the user's own games if there are none.
 * @param {File[]} picked
 */
export async function collect(picked) {
  const files = picked.filter((file) => !/(^|\/)\./.test(file.webkitRelativePath));
  const bytes = files.reduce((sum, file) => sum + file.size, 0);
  if (files.length > limits.collected_files || bytes > limits.collected_bytes) {
    return complain(t("collection_too_large", limits.collected_files, limits.collected_bytes >> 20));
  }
  await keptFiles("collection", files);
  supply(files);
}

/** After a reload or a restart, the app has the files no longer. */
async function supplyKeptFiles() {
  if (suppliedTo === client.connection) return;
  suppliedTo = client.connection;
  const files = await keptFiles("collection");
  if (files.length > 0) supply(files);
}

/**
 * @param {GameView} game
 * @param {Continuation} next
 */
function tableRow(game, { at, games, black_wins, draws, white_wins, players }) {
  const percent = (/** @type {number} */ count) => Math.round((100 * count) / games);
  const part = (/** @type {string} */ name, /** @type {number} */ count) =>
    h("span", { class: name, style: { "flex-grow": count } }, percent(count) >= 18 && `${percent(count)}%`);
  const label = t("results_in_words", percent(black_wins), percent(draws), percent(white_wins));
  const open = games - black_wins - draws - white_wins;
  const parts = [
    part("black", black_wins),
    part("drawn", draws),
    h("span", { style: { "flex-grow": open } }),
    part("white", white_wins),
  ];
  return h(
    "tr",
    {},
    h("td", {}, h("button.point", { type: "button", onclick: acting({ type: "play", at }) }, nameOf(game.board, at))),
    h("td", {}, grouped(games)),
    h(
      "td",
      {},
      h("div.results", { role: "img", "aria-label": label, title: label }, parts),
      players && h("p.muted", {}, players),
    ),
  );
}

/**
 * @param {GameView} game
 * @returns {TabParts}
 */
export function exploreTab(game) {
  const { explorer } = game;
  if (!explorer) return { actions: [], content: [] };
  supplyKeptFiles();
  const { files, next, is_ready, reaching, collected } = explorer;
  const heading = h(
    "tr",
    {},
    [t("move"), t("games_column"), t("results")].map((name) => h("th", {}, name)),
  );
  const share = (/** @type {Continuation} */ move) => `${Math.max(1, Math.round((100 * move.games) / reaching))}%`;
  return {
    actions: [
      row(
        fileButton(t("files"), collect, { multiple: true }),
        fileButton(t("folder"), collect, { webkitdirectory: true }),
        files > 0 && button(t("my_games"), () => collect([])),
      ),
      textField(t("player"), explorer.player, (player) => go(routeWith(currentRoute(), { player })), {
        type: "search",
      }),
    ],
    content: [
      h("p.muted", {}, is_ready && t(files > 0 ? "reaching_in_files" : "reaching_in_own", reaching, collected)),
      !is_ready && !client.view?.work && button(t("try_again"), acting({ type: "explore" })),
      h(
        "div.scrolls",
        {},
        next.length > 0 &&
          h(
            "table.explorer",
            {},
            h("thead", {}, heading),
            h(
              "tbody",
              {},
              next.map((move) => tableRow(game, move)),
            ),
          ),
        explorer.remarks.map((remark) => h("p.muted", {}, remark)),
        is_ready && files === 0 && h("p.muted", {}, t("about_explorer")),
      ),
    ],
    overlay: { candidates: next.slice(0, MARKED_ON_BOARD).map((move) => [move.at, share(move)]) },
  };
}
