// The page's own labels. Whatever is said of a game or a tour comes worded from the app.

import { labels } from "./generated/labels.js";
import { language } from "./settings.js";

/** @typedef {keyof typeof labels.en} Label */

/**
 * @param {Label} label
 * @param {...(string | number)} values one for each `{}`
 */
export function t(label, ...values) {
  const rest = values.map((value) => (typeof value === "number" ? grouped(value) : value));
  return labels[language()][label].replaceAll("{}", () => rest.shift() ?? "");
}

/** @param {number} number */
export function grouped(number) {
  return number.toLocaleString("en");
}
