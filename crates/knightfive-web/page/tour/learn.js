// The textbook searches, side by side.

/** @import { Lane, LearnView } from "../generated/messages.js" */
/** @import { Screen } from "../screen.js" */
import { client, isSettled } from "../client.js";
import { button, figures, row, textOf } from "../controls.js";
import { h } from "../dom.js";
import { note, notices } from "../feedback.js";
import { limits } from "../generated/limits.js";
import { redraw } from "../redraw.js";
import { grouped, t } from "../words.js";
import { tourBoard } from "./board.js";
import { act, acting, puzzleForm, reshape, tourTabs } from "./form.js";

/** Steps a second. */
const SPEEDS = [1, 2, 5, 10, 30, 100, 1_000, 10_000, 100_000, Number.POSITIVE_INFINITY];
/** The time while the page was hidden is not made up for. */
const LONGEST_FRAME_MS = 250;

/** On a phone the form comes last, so that the searches are in view beside their buttons. */
const narrowness = matchMedia("(max-width: 640px)");

let speed = 2;
/** The request for the next frame, while the searches run. */
let frame = 0;

/**
 * @param {number} steps
 * @param {boolean} is_running
 */
function advance(steps, is_running) {
  act({ type: "advance", steps, is_running });
}

function run() {
  let [before, due] = [performance.now(), 1];
  const tick = () => {
    const screen = client.view?.screen;
    if (screen?.type !== "learn" || screen.is_over || client.link !== "open") return pause();
    const now = performance.now();
    due = Math.min(
      due + ((SPEEDS[speed] ?? 1) * Math.min(now - before + 1e-3, LONGEST_FRAME_MS)) / 1000,
      limits.steps_at_once,
    );
    before = now;
    if (due >= 1 && isSettled()) {
      advance(Math.floor(due), true);
      due %= 1;
    }
    frame = requestAnimationFrame(tick);
  };
  frame = requestAnimationFrame(tick);
  redraw();
}

function pause(steps = 0) {
  cancelAnimationFrame(frame);
  frame = 0;
  advance(steps, false);
  redraw();
}

function speedSlider() {
  const steps = SPEEDS[speed] ?? 1;
  const words = Number.isFinite(steps) ? t("steps_a_second", steps) : t("full_speed");
  const oninput = (/** @type {Event} */ event) => {
    speed = Number(textOf(event));
    redraw();
  };
  const props = {
    type: "range",
    max: SPEEDS.length - 1,
    ".value": speed,
    "aria-label": t("speed"),
    "aria-valuetext": words,
    oninput,
  };
  return h("div.field.speed", {}, h("span", { "aria-hidden": true }, words), h("input", props));
}

/** @param {Lane} lane */
function laneCard({ name, summary, board, calls, dead_ends, deepest, result }) {
  return h(
    "section.card.lane",
    {},
    h("div", {}, h("h2", {}, name), h("p.muted", {}, summary)),
    tourBoard({ board, label: name, showsPiece: true, pick: (at) => reshape({ type: "start", at }) }),
    figures([t("calls"), grouped(calls)], [t("dead_ends"), grouped(dead_ends)], [t("longest_path"), grouped(deepest)]),
    h("div", { role: "status" }, note(result)),
  );
}

/**
 * @param {LearnView} view
 * @returns {Screen}
 */
export function learnScreen({ form, lanes, is_over }) {
  const step = () => pause(1);
  const stepBack = () => {
    pause();
    act({ type: "step_back" });
  };
  const fields = lanes[0] && puzzleForm(form, lanes[0].board);
  const below = narrowness.matches && h("section.card.panel", {}, fields);
  const controls = h(
    "section.card.panel",
    {},
    tourTabs("learn", form),
    h("div.row", {}, h("h1", {}, t("watch_searches")), h("p.muted", {}, t("about_learning"))),
    h(
      "div.learn-controls",
      {},
      row(
        frame
          ? button(t("pause"), () => pause(), { icon: "pause", isMain: true })
          : button(t("run"), run, { icon: "run", isMain: true, isOff: is_over }),
        button(t("step_back"), stepBack, { icon: "first" }),
        button(t("one_step"), step, { icon: "last", isOff: is_over }),
        button(t("restart"), acting({ type: "restart" }), { icon: "undo" }),
      ),
      speedSlider(),
      !narrowness.matches && fields,
    ),
    notices(),
  );
  const content = h("div.page.learning", {}, controls, h("div.lanes", {}, lanes.map(laneCard)), below);
  return {
    title: t("watch_searches"),
    section: "tours",
    content,
    keys: { ArrowRight: step, "]": step, ArrowLeft: stepBack, "[": stepBack },
  };
}
