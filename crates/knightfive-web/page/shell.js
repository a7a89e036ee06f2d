// The frame around every screen: the menu, and word of the link to the app.

/** @import { Icon } from "./icons.js" */
/** @import { Screen } from "./screen.js" */
import { client } from "./client.js";
import { button, dialog } from "./controls.js";
import { h } from "./dom.js";
import { trouble } from "./feedback.js";
import { openImport } from "./gomoku/import.js";
import { icon } from "./icons.js";
import { openPreferences } from "./preferences.js";
import { redraw } from "./redraw.js";
import { t } from "./words.js";

/** @type {[NonNullable<Screen["section"]>, string, Icon][]} */
const SECTIONS = [
  ["play", "/", "play"],
  ["analyse", "/game?tab=analyse", "analyse"],
  ["puzzles", "/puzzles", "puzzle"],
  ["games", "/games", "games"],
  ["tours", "/tour", "knight"],
];

function warning() {
  const close = () => {
    client.isWarningClosed = true;
    redraw();
  };
  if (!client.warning || client.isWarningClosed) return null;
  return h(
    "div.warning",
    {},
    trouble(t(`warning_${client.warning}`)),
    button(t("close"), close, { icon: "close", isBare: true }),
  );
}

/** @param {Screen} screen */
export function shell(screen) {
  const { link } = client;
  const entry = (/** @type {(typeof SECTIONS)[0]} */ [section, route, picture]) =>
    h(
      "a",
      { href: `#${route}`, "aria-current": section === screen.section ? "page" : null },
      icon(picture),
      t(section),
    );
  const isAway = link !== "open" && link !== "connecting";
  return [
    h(
      "header.top",
      {},
      h("button.button.skip", { type: "button", onclick: focusMain }, t("skip_menu")),
      h("a.brand", { href: "#/" }, h("img", { src: new URL("icon.svg", import.meta.url), alt: "" }), "Knightfive"),
      h("nav", { "aria-label": t("menu") }, SECTIONS.map(entry)),
      button(t("open"), openImport, { icon: "open" }),
      button(t("settings"), openPreferences, { icon: "settings", isBare: true }),
    ),
    h(
      "main",
      { tabindex: -1, class: isAway && "away" },
      h("div.banner", { role: "alert" }, isAway ? trouble(t(`link_${link}`)) : warning()),
      screen.content,
    ),
    dialog(),
  ];
}

export function focusMain() {
  document.querySelector("main")?.focus({ preventScroll: true });
}
