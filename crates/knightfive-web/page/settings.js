// The user's choices, which hold in every tab.

import { readSettings, writeSettings } from "./host.js";
import { withKept } from "./memory.js";
import { redraw } from "./redraw.js";

const USUAL = {
  language: navigator.language.toLowerCase().startsWith("zh") ? "zh" : "en",
  theme: "auto",
  confirm: "auto",
  showsNumbers: false,
  showsThreats: true,
  // The next game.
  opponent: "computer",
  colour: "black",
  level: "3",
  rule: "freestyle",
  rows: "15",
  cols: "15",
  opening: "free",
  namedOpening: "",
  clock: "",
  hasCoach: false,
};

/** Below this many pixels, a finger covers more than one point. */
const FINGER = 34;

const darkness = matchMedia("(prefers-color-scheme: dark)");

export const settings = withKept(USUAL, await readSettings());

/** @param {Partial<typeof USUAL>} changes */
export function change(changes) {
  Object.assign(settings, changes);
  writeSettings(changes);
  redraw();
}

export function language() {
  return settings.language === "zh" ? "zh" : "en";
}

export function theme() {
  return settings.theme === "dark" || (settings.theme !== "light" && darkness.matches) ? "dark" : "light";
}

/**
 * Whether a move takes a second tap.
 * @param {PointerEvent} event
 * @param {number} pixels from one point to the next
 */
export function needsConfirming(event, pixels) {
  const isClumsy = event.pointerType === "touch" && pixels < FINGER;
  return settings.confirm === "always" || (settings.confirm !== "never" && isClumsy);
}

darkness.addEventListener("change", redraw);
