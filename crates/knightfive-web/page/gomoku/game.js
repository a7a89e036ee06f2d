// The screen of a game: the board, and beside it one of four tabs.

/** @import { GameView, Tab } from "../generated/messages.js" */
/** @import { Screen } from "../screen.js" */
import { button } from "../controls.js";
import { h } from "../dom.js";
import { announce, note, notices, progress, trouble } from "../feedback.js";
import { settings } from "../settings.js";
import { t } from "../words.js";
import { act, acting } from "./act.js";
import { analyseTab } from "./analyse-tab.js";
import { gomokuBoard } from "./board.js";
import { clockOf } from "./clock.js";
import { dot } from "./drawing.js";
import { collect, exploreTab } from "./explore-tab.js";
import { importFiles } from "./import.js";
import { playTab } from "./play-tab.js";
import { reviewTab } from "./review-tab.js";
import { openShare } from "./share.js";

const TABS = { play: playTab, analyse: analyseTab, review: reviewTab, explore: exploreTab };

const KEYS = {
  ArrowLeft: acting({ type: "back" }),
  ArrowRight: acting({ type: "forward" }),
  "[": acting({ type: "back" }),
  "]": acting({ type: "forward" }),
  Home: acting({ type: "first" }),
  End: acting({ type: "last" }),
  "{": acting({ type: "branch", offset: -1 }),
  "}": acting({ type: "branch", offset: 1 }),
  u: acting({ type: "undo" }),
  r: acting({ type: "redo" }),
  t: acting({ type: "hint" }),
  w: acting({ type: "prove" }),
  Escape: acting({ type: "dismiss" }),
};

/** @param {GameView} game */
function tabs(game) {
  const entry = (/** @type {Tab} */ tab) =>
    h(
      "button",
      { type: "button", "aria-current": tab === game.tab || null, onclick: acting({ type: "set_tab", tab }) },
      t(tab),
    );
  return h("nav.tabs", { "aria-label": t("this_game") }, /** @type {Tab[]} */ (Object.keys(TABS)).map(entry));
}

/** @param {GameView} game */
function heading({ players, status, setting, board, clock, is_in_variation, is_over, is_looking_back, tab }) {
  const player = (/** @type {"black" | "white"} */ colour, /** @type {string} */ name) =>
    h(
      "p.name",
      { class: colour === board.to_move && (!is_over || is_looking_back) && "has-turn" },
      dot(colour),
      h("span.unseen", {}, t(colour)),
      h("bdi", {}, name),
      clock && clockOf(clock, colour),
    );
  return h(
    "div.heading",
    {},
    h("div.spread", {}, h("h1", {}, status), h("span.muted", {}, is_in_variation ? t("variation") : setting)),
    tab !== "analyse" &&
      tab !== "explore" &&
      h("div.players", {}, player("black", players[0]), player("white", players[1])),
  );
}

/** @param {GameView} game */
function toolbar(game) {
  const [isAtStart, isAtEnd] = [game.moves.length === 0, !game.has_ahead];
  return h(
    "div.toolbar",
    {},
    button(t("first"), KEYS.Home, { icon: "first", isBare: true, isOff: isAtStart }),
    button(t("back"), KEYS.ArrowLeft, { icon: "back", isBare: true, isOff: isAtStart }),
    button(t("forward"), KEYS.ArrowRight, { icon: "forward", isBare: true, isOff: isAtEnd }),
    button(t("last"), KEYS.End, { icon: "last", isBare: true, isOff: isAtEnd && !game.is_looking_back }),
    button(t("undo"), KEYS.u, { icon: "undo", isBare: true }),
    button(t("redo"), KEYS.r, { icon: "redo", isBare: true }),
    button(t("share"), () => openShare(game), { icon: "share", isBare: true }),
  );
}

/**
 * @param {GameView} game
 * @returns {Screen}
 */
export function gameScreen(game) {
  const parts = TABS[game.tab](game);
  const overlay = { showsThreats: settings.showsThreats, ...parts.overlay };
  const board = parts.pick
    ? gomokuBoard(game.board, parts.pick, overlay, null)
    : gomokuBoard(game.board, (at) => act({ type: "play", at }), overlay);
  const choices = game.choices.map(([choice, label]) =>
    button(label, acting({ type: "choose", choice }), { isMain: true }),
  );
  const panel = h(
    "section.card.panel",
    {},
    tabs(game),
    heading(game),
    toolbar(game),
    choices.length > 0 && h("div.row.single-use", {}, choices),
    h("div.stack", { key: game.tab, class: game.tab === "play" && "single-use" }, parts.actions),
    notices(trouble(game.trouble), note(game.guide ? { tone: "plain", text: game.guide } : null)),
    progress("move", "evaluate"),
    h("div.stack.grows", { key: game.tab }, parts.content),
    h("p.muted.threats", { "aria-live": "polite" }, settings.showsThreats && game.threats),
  );
  return {
    title: t(game.tab),
    section: game.tab === "play" ? "play" : "analyse",
    content: h("div.table.of-game", {}, h("div.stage", {}, parts.beside, board), panel, announce(game.announcement)),
    keys: KEYS,
    // Text that is pasted is a game to look up, and not a collection.
    ...(game.tab === "explore" && { takeFiles: (files) => (files[0]?.name ? collect(files) : importFiles(files)) }),
  };
}
