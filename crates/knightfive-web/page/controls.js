// Buttons, fields and dialogs, which look and work the same on every screen.

/** @import { Child, Props } from "./dom.js" */
/** @import { Icon } from "./icons.js" */
import { h } from "./dom.js";
import { icon } from "./icons.js";
import { redraw } from "./redraw.js";
import { t } from "./words.js";

/**
 * `isBare` shows the icon alone. `isOff` greys a button out, and leaves it its focus.
 * @typedef {{ icon?: Icon, isMain?: boolean, isBare?: boolean, isOff?: boolean }} Look
 */

/**
 * @param {string} label
 * @param {string | (() => void)} target a route, or what to do
 * @param {Look} [look]
 */
export function button(label, target, look = {}) {
  const isLink = typeof target === "string" && !look.isOff;
  const props = {
    class: [look.isMain && "main", look.isBare && "bare"].filter(Boolean).join(" "),
    "aria-label": look.isBare ? label : null,
    title: look.isBare ? label : null,
    "aria-disabled": look.isOff || null,
    ...(isLink ? { href: `#${target}` } : { type: "button", onclick: look.isOff ? null : target }),
  };
  return h(isLink ? "a.button" : "button.button", props, look.icon && icon(look.icon), !look.isBare && label);
}

/** @param {...(Child | Child[])} buttons */
export function row(...buttons) {
  return h("div.row", {}, ...buttons);
}

/**
 * One of a few, all in view.
 * @template {string} T
 * @param {string} label
 * @param {[value: T, label: string, picture?: Child][]} options one with only a picture has its label as a tip
 * @param {string} chosen
 * @param {(value: T) => void} choose
 * @param {boolean} [isBare]
 */
export function segments(label, options, chosen, choose, isBare = false) {
  const segment = (/** @type {(typeof options)[0]} */ [value, name, picture]) => {
    const tip = isBare ? { "aria-label": name, title: name } : {};
    const props = { type: "button", "aria-pressed": value === chosen, onclick: () => choose(value), ...tip };
    return h("button", props, picture, !isBare && name);
  };
  return h("div.segments", { role: "group", "aria-label": label }, options.map(segment));
}

/**
 * @param {string} label
 * @param {Child} control
 */
export function labelled(label, control) {
  return h("div.field", {}, h("span", { "aria-hidden": true }, label), control);
}

/**
 * Segments under their label.
 * @template {string} T
 * @param {string} label
 * @param {[value: T, label: string, picture?: Child][]} options
 * @param {string} chosen
 * @param {(value: T) => void} choose
 */
export function choice(label, options, chosen, choose) {
  return labelled(label, segments(label, options, chosen, choose));
}

/**
 * @param {string} label
 * @param {{ value: string, name: string }[]} options
 * @param {string} chosen
 * @param {(value: string) => void} choose
 */
export function menu(label, options, chosen, choose) {
  const onchange = (/** @type {Event} */ event) => choose(textOf(event));
  const entries = options.map(({ value, name }) => h("option", { value }, name));
  return labelled(label, h("select", { "aria-label": label, ".value": chosen, onchange }, entries));
}

/**
 * @param {string} label
 * @param {string} text
 * @param {(text: string) => void} enter is called on Enter, and when the field is left
 * @param {Props} [props]
 */
export function textField(label, text, enter, props = {}) {
  const onchange = (/** @type {Event} */ event) => enter(textOf(event));
  const plain = { autocomplete: "off", autocapitalize: "off", spellcheck: "false", maxlength: 100 };
  return h("label.field", {}, h("span", {}, label), h("input", { ".value": text, onchange, ...plain, ...props }));
}

/** A longer text makes its field slow. */
export const MOST_SHOWN_BYTES = 200_000;

/** @param {Event} event */
export function textOf(event) {
  return /** @type {HTMLInputElement} */ (event.target).value;
}

/**
 * @param {string} label
 * @param {boolean} isOn
 * @param {(isOn: boolean) => void} set
 */
export function toggle(label, isOn, set) {
  const props = { type: "button", role: "switch", "aria-checked": isOn, onclick: () => set(!isOn) };
  return h("button.toggle", props, h("span.track"), label);
}

/**
 * @param {string} label
 * @param {(files: File[]) => void} take
 * @param {{ multiple?: boolean, webkitdirectory?: boolean }} [kind]
 */
export function fileButton(label, take, kind = {}) {
  const pick = () => {
    const input = Object.assign(document.createElement("input"), { type: "file", ...kind });
    input.onchange = () => input.files?.length && take([...input.files]);
    input.click();
  };
  return button(label, pick, { icon: "open" });
}

/**
 * For a dialog, which is closed once a format is picked.
 * @template {string} T
 * @param {string} label
 * @param {[format: T, name: string][]} formats
 * @param {(format: T) => void} save
 */
export function downloads(label, formats, save) {
  const download = (/** @type {(typeof formats)[0]} */ [format, name]) => {
    const pick = () => {
      save(format);
      closeDialog();
    };
    return button(name, pick, { icon: "download" });
  };
  return labelled(label, row(formats.map(download)));
}

/** @param {(format: "png" | "svg" | "gif") => void} save */
export function pictureDownloads(save) {
  /** @type {["png" | "svg" | "gif", string][]} */
  const formats = [
    ["png", "PNG"],
    ["svg", "SVG"],
    ["gif", t("animated_gif")],
  ];
  return downloads(t("picture"), formats, save);
}

/** @param {...[name: string, value: string]} entries */
export function figures(...entries) {
  const figure = (/** @type {[string, string]} */ [name, value]) => h("div", {}, h("dt", {}, name), h("dd", {}, value));
  return h("dl.figures", {}, entries.map(figure));
}

/** @type {{ title: () => string, content: () => Child[] } | null} */
let shownDialog = null;

/**
 * @param {() => string} title
 * @param {() => Child[]} content is asked for whenever the page is drawn
 */
export function openDialog(title, content) {
  shownDialog = { title, content };
  redraw();
  queueMicrotask(() => document.querySelector("dialog")?.showModal());
}

export function closeDialog() {
  document.querySelector("dialog")?.close();
  shownDialog = null;
  redraw();
}

export function isDialogOpen() {
  return shownDialog !== null;
}

export function dialog() {
  const onclose = (/** @type {Event} */ event) => /** @type {HTMLDialogElement} */ (event.target).open || closeDialog();
  const onmousedown = (/** @type {Event} */ event) => event.target === event.currentTarget && closeDialog();
  const inside =
    shownDialog &&
    h(
      "div.stack",
      {},
      h(
        "div.spread",
        {},
        h("h2", { id: "dialog-title" }, shownDialog.title()),
        button(t("close"), closeDialog, { icon: "close", isBare: true }),
      ),
      shownDialog.content(),
    );
  return h("dialog", { "aria-labelledby": shownDialog && "dialog-title", onclose, onmousedown }, inside);
}
