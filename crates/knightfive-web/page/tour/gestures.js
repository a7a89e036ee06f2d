// Dragging, pinching and zooming a board's canvas.

/** @import { Camera } from "./camera.js" */
import { button } from "../controls.js";
import { h } from "../dom.js";
import { t } from "../words.js";

/** A pointer that moves less than this has clicked. */
const CLICK_PIXELS = 6;
export const ZOOM_STEP = 2;

/**
 * @typedef {object} Subject
 * @property {() => void} draw
 * @property {(event: PointerEvent, isClick: boolean) => void} release
 * @property {() => void} [press]
 * @property {(from: DOMPoint, to: DOMPoint) => boolean} [stroke] says whether it takes the place of dragging
 */

export class Gestures {
  /** The pointers that are down, each with its last place. @type {Map<number, DOMPoint>} */
  #pointers = new Map();
  #travelled = 0;
  #frame = 0;
  #camera;
  #subject;

  /**
   * @param {Camera} camera
   * @param {Subject} subject
   */
  constructor(camera, subject) {
    this.#camera = camera;
    this.#subject = subject;
  }

  get isIdle() {
    return this.#pointers.size === 0;
  }

  /**
   * For a canvas that fills `element`.
   * @param {HTMLElement} element
   */
  props(element, hasStrokes = false) {
    const { canZoom, isZoomed } = this.#camera;
    return {
      class: [(canZoom || hasStrokes) && "takes-touch", isZoomed && !hasStrokes && "draggable"]
        .filter(Boolean)
        .join(" "),
      width: Math.round(element.clientWidth * devicePixelRatio),
      height: Math.round(element.clientHeight * devicePixelRatio),
      onpointerdown: (/** @type {PointerEvent} */ event) => this.#press(event),
      onpointermove: (/** @type {PointerEvent} */ event) => this.#drag(event),
      onpointerup: (/** @type {PointerEvent} */ event) => this.#release(event),
      onpointercancel: (/** @type {PointerEvent} */ event) => this.#release(event),
      onwheel: (/** @type {WheelEvent} */ event) => this.#wheel(event),
    };
  }

  buttons() {
    const zoom = (/** @type {number} */ factor) => () => {
      this.#camera.zoom(factor);
      this.#subject.draw();
    };
    const isOff = !this.#camera.isZoomed;
    return (
      this.#camera.canZoom &&
      h(
        "div.zoom",
        {},
        button(t("zoom_in"), zoom(ZOOM_STEP), { icon: "plus", isBare: true }),
        button(t("zoom_out"), zoom(1 / ZOOM_STEP), { icon: "minus", isBare: true, isOff }),
        button(t("zoom_to_fit"), zoom(0), { icon: "fit", isBare: true, isOff }),
      )
    );
  }

  /** @param {PointerEvent} event */
  #press(event) {
    if (event.button !== 0) return;
    /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
    this.#pointers.set(event.pointerId, new DOMPoint(event.offsetX, event.offsetY));
    this.#travelled = this.#pointers.size > 1 ? Number.POSITIVE_INFINITY : 0;
    this.#subject.press?.();
    this.#drag(event);
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    const [from, to] = [this.#pointers.get(event.pointerId), new DOMPoint(event.offsetX, event.offsetY)];
    if (!from) return;
    this.#pointers.set(event.pointerId, to);
    this.#travelled += Math.hypot(to.x - from.x, to.y - from.y);
    const other = [...this.#pointers.values()].find((place) => place !== to);
    if (other) {
      const span = (/** @type {DOMPoint} */ place) => Math.hypot(place.x - other.x, place.y - other.y) || 1;
      this.#camera.zoom(span(to) / span(from), (to.x + other.x) / 2, (to.y + other.y) / 2);
      this.#camera.pan((to.x - from.x) / 2, (to.y - from.y) / 2);
    } else if (!(Number.isFinite(this.#travelled) && this.#subject.stroke?.(from, to))) {
      this.#camera.pan(to.x - from.x, to.y - from.y);
    }
    this.#drawSoon();
  }

  /** @param {PointerEvent} event */
  #release(event) {
    if (this.#pointers.delete(event.pointerId) && event.type === "pointerup")
      this.#subject.release(event, this.#travelled < CLICK_PIXELS);
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    if (!this.#camera.canZoom) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    // A pinch on a touchpad comes as a wheel with Ctrl, in smaller steps.
    this.#camera.zoom(2 ** (-pixels / (event.ctrlKey ? 60 : 240)), event.offsetX, event.offsetY);
    this.#drawSoon();
  }

  #drawSoon() {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      this.#subject.draw();
    });
  }
}
