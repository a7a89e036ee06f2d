// A game on its way out: as a link, as moves, as a record or as a picture.

/** @import { GameFormat, GameView } from "../generated/messages.js" */
import { button, downloads, labelled, openDialog, pictureDownloads } from "../controls.js";
import { nameOf } from "../cursor.js";
import { h } from "../dom.js";
import { redraw } from "../redraw.js";
import { t } from "../words.js";
import { act } from "./act.js";

let copied = "";

/**
 * @param {string} label
 * @param {string} text
 */
function copyable(label, text) {
  const copy = async () => {
    await navigator.clipboard.writeText(text);
    copied = text;
    redraw();
  };
  const onfocus = (/** @type {Event} */ event) => /** @type {HTMLInputElement} */ (event.target).select();
  const field = h("input.code", { "aria-label": label, readonly: true, ".value": text, onfocus });
  const isCopied = copied === text;
  const fallBack = () =>
    /** @type {HTMLElement | null} */ (document.activeElement?.previousElementSibling ?? null)?.focus();
  const look = isCopied ? { icon: /** @type {const} */ ("check") } : {};
  // Where the browser refuses, the text is selected for the user to copy.
  return labelled(
    label,
    h(
      "div.joined",
      {},
      field,
      button(t(isCopied ? "copied" : "copy"), () => copy().catch(fallBack), look),
    ),
  );
}

/** @param {GameFormat} format */
function save(format) {
  act({ type: "export", format });
}

/** @param {GameView} game */
export function openShare({ board, moves, query }) {
  copied = "";
  /** @type {[GameFormat, string][]} */
  const records = [
    ["sgf", "SGF"],
    ["psq", "psq"],
    ["json", "JSON"],
    ["txt", t("moves")],
  ];
  const content = () => [
    copyable(t("link_to_position"), new URL(`#/game?${query}`, location.origin + location.pathname).href),
    moves.length > 0 && copyable(t("moves"), moves.map((at) => nameOf(board, at)).join(" ")),
    downloads(t("record"), records, save),
    h("p.muted", {}, t("only_sgf")),
    pictureDownloads(save),
  ];
  openDialog(() => t("share"), content);
}
