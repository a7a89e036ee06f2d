// What the app has to say, and how far its work has come.

/** @import { Notice, Work } from "./generated/messages.js" */
/** @import { Child } from "./dom.js" */
/** @import { Icon } from "./icons.js" */
import { client, send } from "./client.js";
import { button } from "./controls.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";
import { redraw } from "./redraw.js";
import { t } from "./words.js";

/** @type {Record<Notice["tone"], Icon>} */
const ICONS = { plain: "info", good: "check", bad: "alert" };

/** @param {Notice | null | undefined} notice */
export function note(notice) {
  return notice && h("p.notice", { class: notice.tone }, icon(ICONS[notice.tone]), h("span", {}, notice.text));
}

/** @param {string | null} text */
export function trouble(text) {
  return note(text ? { tone: "bad", text } : null);
}

/**
 * The notice and `more` like it, which a screen reader reads out as they change.
 * @param {...Child} more
 */
export function notices(...more) {
  const latest = !client.isNoticeClosed && note(client.notice ?? client.view?.notice);
  const close = () => {
    client.isNoticeClosed = true;
    redraw();
  };
  const toast = latest && h("div.toast", {}, latest, button(t("close"), close, { icon: "close", isBare: true }));
  return h("div.notices", { role: "status" }, more, toast);
}

/** @param {...Work["kind"]} unshown the kinds that the screen shows in its own way */
export function progress(...unshown) {
  const work = client.view?.work;
  if (work?.is_refused) return button(t("try_again"), () => send({ type: "try_again" }), { isMain: true });
  if (!work || unshown.includes(work.kind)) return null;
  const label = t(`work_${work.kind}`);
  const bar = h("progress", { "aria-label": label, value: work.share });
  return h(
    "div.work",
    {},
    h("div", {}, label, bar),
    button(t("stop"), () => send({ type: "stop" })),
  );
}

/** @param {string} text is read out whenever it changes */
export function announce(text) {
  return h("p.unseen", { "aria-live": "polite", "aria-atomic": true }, text);
}
