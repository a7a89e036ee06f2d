// Opening a game that is pasted, dropped or picked.

/** @import { Notice } from "../generated/messages.js" */
import { ask, client } from "../client.js";
import {
  button,
  closeDialog,
  fileButton,
  isDialogOpen,
  MOST_SHOWN_BYTES,
  menu,
  openDialog,
  row,
  textField,
  textOf,
} from "../controls.js";
import { h } from "../dom.js";
import { note } from "../feedback.js";
import { rules } from "../generated/rules.js";
import { redraw } from "../redraw.js";
import { language } from "../settings.js";
import { t } from "../words.js";

const blankOptions = () => ({ rule: "", size: "", game: "", encoding: "" });

let options = blankOptions();
let text = "";
/** It stays at hand, to be opened again with other options. @type {File | null} */
let lastFile = null;
/** @type {Notice | null} */
let refusal = null;
let isWaiting = false;

export function openImport() {
  [options, refusal] = [blankOptions(), null];
  openDialog(() => t("open_game"), content);
}

/** @param {File[]} files */
export async function importFiles([file]) {
  if (!file) return;
  if (!isDialogOpen()) options = blankOptions();
  [lastFile, isWaiting] = [file.name ? file : null, true];
  redraw();
  const before = client.view?.place;
  const view = await ask({ type: "import", name: file.name, options }, file);
  isWaiting = false;
  if (view && view.place !== before) {
    text = "";
    return closeDialog();
  }
  refusal = client.notice ?? view?.notice ?? { tone: "bad", text: t("link_lost") };
  // The dialog says it, with the text that is to be put right.
  client.isNoticeClosed = true;
  if (!file.name && file.size <= MOST_SHOWN_BYTES) text = await file.text();
  if (isDialogOpen()) redraw();
  else openDialog(() => t("open_game"), content);
}

function content() {
  const ruleNames = [{ value: "", name: t("as_in_record") }, ...rules[language()]];
  const field = (/** @type {"size" | "game" | "encoding"} */ name, /** @type {string} */ placeholder) =>
    textField(t(`option_${name}`), options[name], (typed) => Object.assign(options, { [name]: typed }), {
      placeholder,
    });
  const oninput = (/** @type {Event} */ event) => {
    text = textOf(event);
  };
  const again = lastFile;
  return [
    h(
      "label.field",
      {},
      h("span", {}, t("paste_record")),
      h("textarea.code", {
        rows: 5,
        ".value": text,
        oninput,
        autofocus: true,
        spellcheck: "false",
        placeholder: "h8 i9 j10",
      }),
    ),
    h("p.muted", {}, t("formats_read")),
    h(
      "details",
      {},
      h("summary", {}, t("options")),
      h(
        "div.fields",
        {},
        menu(t("rule"), ruleNames, options.rule, (rule) => Object.assign(options, { rule })),
        field("size", "15"),
        field("game", "1"),
        field("encoding", "gbk"),
      ),
    ),
    h("div.notices", { role: "status" }, isWaiting ? h("progress", { "aria-label": t("open_game") }) : note(refusal)),
    row(
      button(t("open_text"), () => importFiles([new File([text], "")]), { isMain: true }),
      fileButton(t("choose_file"), importFiles),
      again && button(t("open_again", again.name), () => importFiles([again])),
    ),
  ];
}
