// Sends the app requests, and holds its last view.

/** @import { Event, Notice, Request, View } from "./generated/messages.js" */
/** @import { Link, Warning } from "./link.js" */
import { currentRoute, onNavigation, showRoute } from "./address.js";
import { limits } from "./generated/limits.js";
import { connect, post } from "./host.js";
import { redraw, redrawSoon } from "./redraw.js";
import { language } from "./settings.js";
import { t } from "./words.js";

const DEFER_MS = 500;

export const client = {
  /** @type {Link} */
  link: "connecting",
  /** It rises with each new app, which knows nothing of what the last was sent. */
  connection: 0,
  /** @type {number | null} how much of the app has been loaded, where that takes a while */
  loaded: null,
  /** @type {Warning | null} */
  warning: null,
  isWarningClosed: false,
  /** @type {View | null} */
  view: null,
  /** @type {Notice | null} what the page itself has to say, until the next request */
  notice: null,
  isNoticeClosed: false,
};

let sent = 0;
let place = 0;
/** @type {{ count: number, resolve: (view: View | null) => void }[]} */
let askers = [];
/** @type {Request | null} */
let deferred = null;
let deferTimer = 0;

/** Whether the view answers every request so far. */
export function isSettled() {
  return client.link === "open" && client.view?.answered === sent;
}

/**
 * Says whether the request went out.
 * @param {Request} request
 * @param {Blob} [file]
 */
export function send(request, file) {
  if (file && file.size > limits.upload_bytes) {
    complain(t("file_too_large", limits.upload_bytes >> 20));
    return false;
  }
  sendDeferred();
  return transmit(request, file);
}

/**
 * @param {Request} request
 * @param {Blob} [file]
 */
function transmit(request, file) {
  if (client.link !== "open") return false;
  if (request.type !== "refresh") [client.notice, client.isNoticeClosed] = [null, false];
  sent += 1;
  post(file ? new Blob([JSON.stringify(request), "\n", file]) : JSON.stringify(request));
  return true;
}

/**
 * Sends, and gives the view that answers, if one comes.
 * @param {Request} request
 * @param {Blob} [file]
 * @returns {Promise<View | null>}
 */
export function ask(request, file) {
  return new Promise((resolve) => (send(request, file) ? askers.push({ count: sent, resolve }) : resolve(null)));
}

/**
 * Sends after a pause in typing or before any other request, even if the app is away meanwhile.
 * @param {Request} request replaces an earlier one that still waits
 */
export function defer(request) {
  deferred = request;
  clearTimeout(deferTimer);
  deferTimer = setTimeout(sendDeferred, DEFER_MS);
}

function sendDeferred() {
  if (deferred && transmit(deferred)) deferred = null;
}

/** @param {string} text */
export function complain(text) {
  [client.notice, client.isNoticeClosed] = [{ tone: "bad", text }, false];
  redraw();
}

/** @param {Link} link */
function onLink(link) {
  client.link = link;
  for (const asker of askers.splice(0)) asker.resolve(null);
  if (link === "open") {
    [sent, place] = [0, 0];
    client.connection += 1;
    if (client.view) client.view.answered = 0;
    transmit({ type: "set_language", language: language() });
    // What was typed meanwhile belongs to the position that was shown.
    if (deferred && client.view) transmit({ type: "open", route: client.view.route });
    send({ type: "open", route: currentRoute() });
  }
  redraw();
}

/** @param {number} share */
function onLoading(share) {
  client.loaded = share;
  redraw();
}

/** @param {Warning | null} warning */
function onWarning(warning) {
  if (warning === client.warning && warning !== "restarted") return;
  [client.warning, client.isWarningClosed] = [warning, false];
  redraw();
}

/** @param {Uint8Array<ArrayBuffer>} bytes */
function onMessage(bytes) {
  const end = bytes.indexOf("\n".charCodeAt(0));
  /** @type {Event} */
  const event = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  if (event.type === "file") download(event.name, new Blob([bytes.subarray(end + 1)]));
  // The first view is from before any route was opened.
  else if (event.view.answered > 1) takeView(event.view);
}

/** @param {View} view */
function takeView(view) {
  const isProgress = view.answered === client.view?.answered && view.work && view.work.kind !== "move";
  client.view = view;
  if (isSettled()) {
    showRoute(view.route, view.place !== place);
    place = view.place;
  }
  for (const asker of askers) if (asker.count <= view.answered) asker.resolve(view);
  askers = askers.filter((asker) => asker.count > view.answered);
  (isProgress ? redrawSoon : redraw)();
}

/**
 * @param {string} name
 * @param {Blob} file
 */
function download(name, file) {
  const link = Object.assign(document.createElement("a"), { download: name, href: URL.createObjectURL(file) });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function start() {
  onNavigation(() => send({ type: "open", route: currentRoute() }));
  addEventListener("focus", () => send({ type: "refresh" }));
  addEventListener("pagehide", sendDeferred);
  connect({ onLink, onMessage, onLoading, onWarning });
}
