// A player's clock. It counts down by itself between views, and the app decides when a flag falls.

/** @import { Clock, Colour } from "../generated/messages.js" */
import { h } from "../dom.js";
import { act } from "./act.js";

const LOW_MS = 10_000;

/** When each view's clock arrived, since a view may be drawn many times. @type {WeakMap<Clock, number>} */
const arrivals = new WeakMap();

/** @param {number} milliseconds */
function face(milliseconds) {
  const [tenths, seconds] = [Math.ceil(milliseconds / 100), Math.ceil(milliseconds / 1000)];
  if (tenths < LOW_MS / 100) return `0:0${(tenths / 10).toFixed(1)}`;
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60].slice(seconds < 3600 ? 1 : 0);
  return parts.map((part, index) => String(part).padStart(index ? 2 : 1, "0")).join(":");
}

function tellApp() {
  act({ type: "clock", is_paused: document.hidden });
}

class GameClock extends HTMLElement {
  #timer = 0;

  /** @param {[Clock, Colour]} time */
  set time([clock, colour]) {
    const arrived = arrivals.get(clock) ?? performance.now();
    arrivals.set(clock, arrived);
    const isRunning = clock.running === colour;
    const tick = () => {
      const spent = isRunning ? performance.now() - arrived : 0;
      const left = Math.max(0, clock.milliseconds[colour === "black" ? 0 : 1] - spent);
      (this.shadowRoot ?? this.attachShadow({ mode: "open" })).textContent = face(left);
      this.toggleAttribute("data-running", isRunning);
      this.toggleAttribute("data-low", left < LOW_MS);
      if (!isRunning) return;
      const isDue = left === 0 || document.hidden;
      this.#timer = setTimeout(isDue ? tellApp : tick, isDue ? 20 : 1 + (left % (left > LOW_MS ? 1000 : 100)));
    };
    clearTimeout(this.#timer);
    tick();
  }

  disconnectedCallback() {
    clearTimeout(this.#timer);
  }
}

customElements.define("game-clock", GameClock);
document.addEventListener("visibilitychange", () => document.querySelector("game-clock") && tellApp());

/**
 * @param {Clock} clock
 * @param {Colour} colour
 */
export function clockOf(clock, colour) {
  return h("game-clock", { role: "timer", ".time": [clock, colour] });
}
