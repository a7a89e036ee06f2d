// What both kinds of board share: the keyboard cursor, its words for a screen reader, and the
// confirming tap.

/** @import { Size } from "./cursor.js" */
/** @import { Child } from "./dom.js" */
import { complain } from "./client.js";
import { button } from "./controls.js";
import { Cursor, nameOf } from "./cursor.js";
import { h } from "./dom.js";
import { announce } from "./feedback.js";
import { isRepeatedPress } from "./repeated-input.js";
import { needsConfirming } from "./settings.js";
import { t } from "./words.js";

/**
 * @typedef {object} Surface
 * @property {() => Size} size
 * @property {(at: number) => string} describe what is on a point
 * @property {(at: number) => void} pick
 * @property {() => void} draw
 */

export class BoardInput {
  cursor = new Cursor();
  /** The point of a first tap, which waits for a second. @type {number | null} */
  aim = null;
  hasFocus = false;
  #spoken = "";
  #surface;

  /** @param {Surface} surface */
  constructor(surface) {
    this.#surface = surface;
  }

  /**
   * Those of the element that takes the focus.
   * @param {string} label
   */
  props(label) {
    return {
      role: "application",
      tabindex: 0,
      "aria-label": `${label}. ${t("board_keys")}`,
      // A click leaves the focus elsewhere, so that the arrows go on stepping through the game.
      onmousedown: (/** @type {Event} */ event) => {
        event.preventDefault();
        if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
      },
      onfocus: () => this.#setFocus(true),
      onblur: () => this.#setFocus(false),
      onkeydown: (/** @type {KeyboardEvent} */ event) => this.#press(event),
    };
  }

  /**
   * @param {number} at
   * @param {PointerEvent} event
   * @param {number} pixels from one point to the next
   */
  tap(at, event, pixels) {
    this.cursor.moveTo(at);
    if (this.aim === at) {
      this.#pick(at);
    } else if (needsConfirming(event, pixels)) {
      this.aim = at;
      this.#surface.draw();
    } else if (!isRepeatedPress()) {
      this.#pick(at);
    }
  }

  /** @returns {Child[]} */
  extras() {
    const { aim } = this;
    const size = this.#surface.size();
    const confirm =
      aim !== null &&
      h(
        "div.confirm",
        // It keeps out of the way of the point.
        { class: aim / size.cols > size.rows * 0.7 && "above" },
        button(t("confirm_point", nameOf(size, aim)), () => this.#pick(aim), { icon: "check", isMain: true }),
      );
    const { typedName } = this.cursor;
    return [announce(this.#spoken), confirm, typedName && h("p.typed-name", { "aria-hidden": true }, typedName)];
  }

  /** @param {number} at */
  #pick(at) {
    this.aim = null;
    this.#surface.pick(at);
    this.#surface.draw();
  }

  /** @param {boolean} hasFocus */
  #setFocus(hasFocus) {
    this.hasFocus = hasFocus;
    this.cursor.moveTo(this.cursor.at);
    if (hasFocus) this.#speak();
    // The focus may be lost in the middle of drawing.
    queueMicrotask(() => this.#surface.draw());
  }

  #speak() {
    const { at } = this.cursor;
    const size = this.#surface.size();
    this.#spoken = this.cursor.isOnTypedName(size)
      ? `${nameOf(size, at)}, ${this.#surface.describe(at)}`
      : this.cursor.typedName;
  }

  /** Picks the point under the cursor, unless a typed name is incomplete or off the board. */
  #submit() {
    const { at, typedName } = this.cursor;
    const isValid = this.cursor.isOnTypedName(this.#surface.size());
    this.cursor.moveTo(at);
    if (isValid) this.#pick(at);
    else complain(t("not_a_point", typedName));
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const isCursorKey = this.cursor.follow(event, this.#surface.size());
    const isSubmitKey = !isCursorKey && (event.key === "Enter" || event.key === " ");
    if (isCursorKey) this.#speak();
    if (isSubmitKey && !event.repeat) this.#submit();
    if (isCursorKey || isSubmitKey) event.preventDefault();
    this.#surface.draw();
  }
}
