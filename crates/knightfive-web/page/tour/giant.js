// A tour of up to a billion squares a side, zoomed down to its squares.

/** @import { GiantView, Viewport } from "../generated/messages.js" */
/** @import { Screen } from "../screen.js" */
import { isSettled } from "../client.js";
import { textField, toggle } from "../controls.js";
import { h, render } from "../dom.js";
import { note, notices } from "../feedback.js";
import { limits } from "../generated/limits.js";
import { t } from "../words.js";
import { Camera } from "./camera.js";
import { paintFramed } from "./canvas.js";
import { act, reshape, tourTabs } from "./form.js";
import { Gestures, ZOOM_STEP } from "./gestures.js";
import { paintGiant } from "./giant-painter.js";

const LEAST_TILE_PIXELS = 4;
/** A move from so far outside the view may cross it. */
const MARGIN = 2;
const PAN_PIXELS = 96;

/** @type {Record<string, (camera: Camera) => void>} */
const KEYS = {
  ArrowUp: (camera) => camera.pan(0, PAN_PIXELS),
  ArrowDown: (camera) => camera.pan(0, -PAN_PIXELS),
  ArrowLeft: (camera) => camera.pan(PAN_PIXELS, 0),
  ArrowRight: (camera) => camera.pan(-PAN_PIXELS, 0),
  "+": (camera) => camera.zoom(ZOOM_STEP),
  "=": (camera) => camera.zoom(ZOOM_STEP),
  "-": (camera) => camera.zoom(1 / ZOOM_STEP),
};

/** @param {string} text */
function lookUp(text) {
  act({ type: "look_up", text });
}

/**
 * The tiles in view. Their side is a power of two, so that they stay in place while the board moves.
 * @param {Camera} camera
 * @returns {Viewport}
 */
function viewportOf(camera) {
  const { top, bottom, left, right } = camera.visible(MARGIN);
  const least = Math.max(
    1,
    LEAST_TILE_PIXELS / camera.scale,
    Math.max(bottom - top, right - left) / (limits.tiles_a_side - 1),
  );
  const side = 2 ** Math.ceil(Math.log2(least));
  const [row, col] = [top - (top % side), left - (left % side)];
  return { row, col, rows: Math.ceil((bottom - row) / side), cols: Math.ceil((right - col) / side), side };
}

class GiantBoardElement extends HTMLElement {
  /** @type {GiantView | undefined} */
  #view;
  #camera = new Camera();
  /** The square that the camera need not go to, since it has been there or the square was clicked. */
  #visited = "null";
  #observer = new ResizeObserver(() => this.#draw());
  #gestures = new Gestures(this.#camera, {
    draw: () => this.#draw(),
    release: (event, isClick) => {
      const square = this.#camera.squareAt(event.offsetX, event.offsetY);
      if (!isClick || !square) return;
      this.#visited = String(square);
      lookUp(String(square.map((index) => index + 1)));
    },
  });

  connectedCallback() {
    this.#observer.observe(this);
  }

  disconnectedCallback() {
    this.#observer.disconnect();
  }

  /** @param {GiantView} view */
  set view(view) {
    this.#view = view;
    this.#draw();
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (!KEYS[event.key] || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    KEYS[event.key]?.(this.#camera);
    this.#draw();
  }

  #draw() {
    const [view, camera] = [this.#view, this.#camera];
    if (!view || this.clientWidth === 0) return;
    camera.measure(view, this.clientWidth, this.clientHeight);
    if (view.found && String(view.found) !== this.#visited && isSettled()) {
      this.#visited = String(view.found);
      camera.closeIn(view.found);
    }
    const onkeydown = (/** @type {KeyboardEvent} */ event) => this.#key(event);
    const props = {
      role: "application",
      tabindex: 0,
      "aria-label": t("board"),
      onkeydown,
      ...this.#gestures.props(this),
    };
    render(this, h("canvas", props), this.#gestures.buttons());
    paintFramed(this, camera, (pen) => paintGiant(pen, camera, view));
    const viewport = viewportOf(camera);
    const isShown = JSON.stringify(viewport) === JSON.stringify(view.tiles?.viewport);
    // Each answer draws again, so one request at a time catches up with the camera.
    if (!isShown && view.result.tone === "good" && isSettled()) act({ type: "survey", viewport });
  }
}

customElements.define("giant-board", GiantBoardElement);

/**
 * @param {GiantView} view
 * @returns {Screen}
 */
export function giantScreen(view) {
  const size = view.rows === view.cols ? String(view.rows) : `${view.rows}x${view.cols}`;
  const panel = h(
    "section.card.panel",
    {},
    tourTabs("giant"),
    h("div.heading", {}, h("h1", {}, t("giant_tour"))),
    textField(t("board_size"), size, (size) => reshape({ type: "board", size, leaper: "" })),
    toggle(t("closed_tour"), view.is_closed, (is_closed) => reshape({ type: "closed", is_closed })),
    textField(t("look_up"), "", lookUp, { placeholder: "123456789" }),
    notices(note(view.result)),
    h("div.grows"),
    h("p.muted", {}, t("about_giant")),
  );
  // A copy has the board painted again, as it must be in another theme.
  const stage = h("div.stage", {}, h("giant-board", { ".view": { ...view } }));
  return { title: t("giant_tour"), section: "tours", content: h("div.table.of-tour", {}, stage, panel) };
}
