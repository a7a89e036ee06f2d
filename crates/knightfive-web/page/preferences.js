// The dialog of settings and keys.

/** @import { Label } from "./words.js" */
import { send } from "./client.js";
import { choice, openDialog, toggle } from "./controls.js";
import { h } from "./dom.js";
import { change, language, settings } from "./settings.js";
import { t } from "./words.js";

/** @type {[string, Label][]} */
const KEYS = [
  ["← → [ ]", "keys_step"],
  ["Home End", "keys_ends"],
  ["{ }", "keys_branch"],
  ["u r", "keys_undo"],
  ["t", "hint"],
  ["w", "forced_win"],
  ["Esc", "keys_dismiss"],
];

export function openPreferences() {
  openDialog(() => t("settings"), content);
}

/** @param {string} chosen */
function setLanguage(chosen) {
  change({ language: chosen });
  send({ type: "set_language", language: language() });
}

function content() {
  /** @type {[string, string][]} */
  const languages = [
    ["en", "English"],
    ["zh", "简体中文"],
  ];
  /** @type {[string, string][]} */
  const themes = [
    ["auto", t("automatic")],
    ["light", t("light")],
    ["dark", t("dark")],
  ];
  /** @type {[string, string][]} */
  const confirms = [
    ["auto", t("on_small_boards")],
    ["always", t("always")],
    ["never", t("never")],
  ];
  const key = (/** @type {[string, Label]} */ [keys, label]) => [
    h(
      "dt",
      {},
      keys.split(" ").map((name) => h("kbd", {}, name)),
    ),
    h("dd", {}, t(label)),
  ];
  return [
    choice(t("language"), languages, language(), setLanguage),
    choice(t("theme"), themes, settings.theme, (theme) => change({ theme })),
    choice(t("confirm_taps"), confirms, settings.confirm, (confirm) => change({ confirm })),
    toggle(t("move_numbers"), settings.showsNumbers, (showsNumbers) => change({ showsNumbers })),
    toggle(t("mark_threats"), settings.showsThreats, (showsThreats) => change({ showsThreats })),
    h(
      "details",
      {},
      h("summary", {}, t("keyboard")),
      h("p.muted", {}, t("board_keys")),
      h("dl.keys", {}, KEYS.flatMap(key)),
    ),
  ];
}
