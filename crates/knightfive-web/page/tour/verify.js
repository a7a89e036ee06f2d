// Checking a program's printout.

/** @import { TourVerdict, VerifyView } from "../generated/messages.js" */
/** @import { Screen } from "../screen.js" */
import { client, isSettled } from "../client.js";
import { button, fileButton, MOST_SHOWN_BYTES, row, textField, textOf, toggle } from "../controls.js";
import { h } from "../dom.js";
import { announce, note, notices, progress } from "../feedback.js";
import { icon } from "../icons.js";
import { keptFiles, recall, remember, withKept } from "../memory.js";
import { redraw } from "../redraw.js";
import { t } from "../words.js";
import { tourBoard } from "./board.js";
import { act, acting, tourTabs } from "./form.js";

const EXAMPLE = " 1  4  7 10\n12  9  2  5\n 3  6 11  8";

/** What is checked: `text`, unless there is a file of this `name`. */
const form = withKept(
  { text: "", name: "", size: "", leaper: "", is_closed: false },
  recall("sessionStorage", "printout"),
);
/** @type {File | undefined} */
let file;
let isSending = false;
/** The text field is made anew for each, since it keeps its text while it has the focus. */
let filesTaken = 0;

/** @param {Partial<typeof form>} changes */
function update(changes) {
  remember("sessionStorage", "printout", Object.assign(form, changes));
}

/** @param {Partial<typeof form>} [changes] */
async function check(changes = {}) {
  update(changes);
  isSending = true;
  if (form.name) file ??= (await keptFiles("printout"))[0];
  const { size, leaper, is_closed } = form;
  const printout = form.name ? file : form.text.trim() ? new Blob([form.text]) : undefined;
  const isSent = printout && act({ type: "verify", size, leaper, is_closed }, printout);
  if (!isSent && client.link === "open") update({ name: "" });
  isSending = false;
  redraw();
}

/** @param {File[]} files */
async function takeFiles([taken]) {
  if (!taken) return;
  if (!taken.name && taken.size <= MOST_SHOWN_BYTES) return check({ text: await taken.text(), name: "" });
  [file, filesTaken] = [taken, filesTaken + 1];
  await keptFiles("printout", [taken]);
  check({ text: "", name: taken.name || t("pasted_text") });
}

/** @param {ClipboardEvent} event */
function onpaste(event) {
  const text = event.clipboardData?.getData("text/plain") ?? "";
  if (text.length <= MOST_SHOWN_BYTES) return void setTimeout(check);
  event.preventDefault();
  takeFiles([new File([text], "")]);
}

/**
 * @param {VerifyView} view
 * @returns {Screen}
 */
export function verifyScreen({ has_printout, verdicts, picked, board }) {
  // After a reload or a restart, the app has the printout no longer.
  if (!has_printout && !isSending && isSettled() && (form.name || form.text.trim())) check();
  const verdictRow = (/** @type {TourVerdict} */ { verdict, reading }, /** @type {number} */ index) => {
    const props = {
      type: "button",
      "aria-current": index === picked || null,
      onclick: acting({ type: "pick", index }),
    };
    return h("li", {}, h("button", props, note(verdict), h("span.muted", {}, reading)));
  };
  const oninput = (/** @type {Event} */ event) => update({ text: textOf(event), name: "" });
  const field = {
    key: filesTaken,
    rows: 6,
    wrap: "off",
    spellcheck: "false",
    placeholder: form.name || EXAMPLE,
    ".value": form.text,
    oninput,
    onpaste,
  };
  const panel = h(
    "section.card.panel",
    {},
    tourTabs("check"),
    h("div.heading", {}, h("h1", {}, t("check_printout"))),
    h("label.field", {}, h("span", {}, t("paste_printout")), h("textarea.code", field)),
    row(
      button(t("check"), () => check(), { icon: "check", isMain: true }),
      fileButton(t("choose_file"), takeFiles),
    ),
    h(
      "details",
      {},
      h("summary", {}, t("options")),
      h(
        "div.fields",
        {},
        textField(t("option_size"), form.size, (size) => check({ size }), { placeholder: "8x8" }),
        textField(t("jump"), form.leaper, (leaper) => check({ leaper }), { placeholder: "1,2" }),
        toggle(t("closed_tour"), form.is_closed, (is_closed) => check({ is_closed })),
      ),
    ),
    notices(),
    progress(),
    h("div.stack.grows", {}, h("ol.verdicts", {}, verdicts.map(verdictRow))),
  );
  const picture = board
    ? tourBoard({ board, label: t("board") })
    : h("div.empty.blank-board", {}, icon("knight"), h("p", {}, t("about_checking")));
  const content = h(
    "div.table",
    {},
    h("div.stage", {}, picture),
    panel,
    announce(verdicts[picked]?.verdict.text ?? ""),
  );
  return { title: t("check_printout"), section: "tours", content, takeFiles };
}
