// What the screens of tours share: their tabs, and the form of a puzzle.

/** @import { ShapeEdit, TourAction, TourBoard, TourForm } from "../generated/messages.js" */
/** @import { Label } from "../words.js" */
import { send } from "../client.js";
import { menu, textField, toggle } from "../controls.js";
import { h } from "../dom.js";
import { redraw } from "../redraw.js";
import { t } from "../words.js";

/** @type {[string, Label][]} */
const PIECES = [
  ["1,2", "knight"],
  ["1,3", "camel"],
  ["2,3", "zebra"],
  ["1,4", "giraffe"],
  ["0,1", "wazir"],
];

/** Whether the user has asked to type the jump of a piece. */
let typesLeaper = false;

/** @param {ShapeEdit} edit */
export function reshape(edit) {
  send({ type: "shape", edit });
}

/**
 * Says whether the request went out.
 * @param {TourAction} action
 * @param {Blob} [file]
 */
export function act(action, file) {
  return send({ type: "tour", action }, file);
}

/**
 * The same, for a button or a key.
 * @param {TourAction} action
 */
export function acting(action) {
  return () => void act(action);
}

/**
 * @param {"solve" | "learn" | "play" | "check" | "giant"} current
 * @param {TourForm} [form] goes along to the other tabs
 */
export function tourTabs(current, form) {
  const routes = {
    solve: `/tour?${form?.query ?? ""}`,
    learn: `/tour/learn?${form?.watched_query ?? ""}`,
    play: `/tour/play?${form?.watched_query ?? ""}`,
    check: "/tour/check",
    giant: "/tour/giant",
  };
  const entry = (/** @type {typeof current} */ tab) =>
    h("a", { href: `#${routes[tab]}`, "aria-current": tab === current ? "page" : null }, t(`tour_${tab}`));
  return h(
    "nav.tabs",
    { "aria-label": t("knights_tours") },
    /** @type {(typeof current)[]} */ (Object.keys(routes)).map(entry),
  );
}

/**
 * @param {TourForm} form
 * @param {TourBoard} board
 */
export function puzzleForm({ leaper, is_closed }, { rows, cols }) {
  const size = `${rows}x${cols}`;
  const isTyped = typesLeaper || !PIECES.some(([jump]) => jump === leaper);
  const pieces = PIECES.map(([value, name]) => ({ value, name: `${t(name)} (${value})` }));
  const choose = (/** @type {string} */ chosen) => {
    typesLeaper = chosen === "";
    if (typesLeaper) redraw();
    else reshape({ type: "board", size, leaper: chosen });
  };
  return h(
    "div.fields",
    {},
    textField(t("board_size"), size, (size) => reshape({ type: "board", size, leaper })),
    menu(t("piece"), [...pieces, { value: "", name: t("other_piece") }], isTyped ? "" : leaper, choose),
    isTyped && textField(t("jump"), leaper, (leaper) => reshape({ type: "board", size, leaper })),
    toggle(t("closed_tour"), is_closed, (is_closed) => reshape({ type: "closed", is_closed })),
  );
}
