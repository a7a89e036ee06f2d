// Draws the screen of the app's last view, and passes on keys, drops and pastes.

/** @import { View } from "./generated/messages.js" */
/** @import { Screen } from "./screen.js" */
import { client, start } from "./client.js";
import { button, isDialogOpen } from "./controls.js";
import { h, render } from "./dom.js";
import { notices } from "./feedback.js";
import { editorScreen } from "./gomoku/editor.js";
import { gameScreen } from "./gomoku/game.js";
import { importFiles } from "./gomoku/import.js";
import { gamesScreen, homeScreen } from "./gomoku/lobby.js";
import { puzzleScreen } from "./gomoku/puzzle.js";
import { loadingScreen } from "./loading.js";
import { drawWith, redraw } from "./redraw.js";
import { guardAgainstRepeats } from "./repeated-input.js";
import { language, theme } from "./settings.js";
import { focusMain, shell } from "./shell.js";
import { giantScreen } from "./tour/giant.js";
import { learnScreen } from "./tour/learn.js";
import { tourPlayScreen } from "./tour/play.js";
import { solveScreen } from "./tour/solve.js";
import { verifyScreen } from "./tour/verify.js";
import { t } from "./words.js";

/** @type {Screen} */
let shown;
/** @type {string | undefined} */
let shownType;

/**
 * @param {View | null} view
 * @returns {Screen}
 */
function screenOf(view) {
  const screen = view?.screen;
  switch (screen?.type) {
    case "home":
      return homeScreen(screen);
    case "games":
      return gamesScreen(screen);
    case "game":
      return gameScreen(screen);
    case "editor":
      return editorScreen(screen);
    case "puzzle":
      return puzzleScreen(screen);
    case "solve":
      return solveScreen(screen);
    case "learn":
      return learnScreen(screen);
    case "tour_play":
      return tourPlayScreen(screen);
    case "giant":
      return giantScreen(screen);
    case "verify":
      return verifyScreen(screen);
    case "lost": {
      const content = h("div.empty", {}, h("h1", {}, t("not_found")), notices(), button(t("first_page"), "/"));
      return { title: t("not_found"), section: null, content };
    }
    case undefined:
      return loadingScreen();
  }
}

function draw() {
  const root = document.documentElement;
  root.lang = language() === "zh" ? "zh-Hans" : "en";
  root.dataset.theme = theme();
  const type = client.view?.screen.type;
  shown = screenOf(client.view);
  document.title = [shown.title, "Knightfive"].filter(Boolean).join(" · ");
  const content = h("div.screen", { key: type }, shown.content);
  render(/** @type {Element} */ (document.getElementById("app")), ...shell({ ...shown, content }));
  if (shownType && type !== shownType) {
    scrollTo(0, 0);
    focusMain();
  }
  shownType = type;
}

/** @param {Event} event */
function isTyping(event) {
  return event.target instanceof Element && event.target.matches("input, textarea, select");
}

/** @param {File[]} files */
function takeFiles(files) {
  if (files.length > 0) ((!isDialogOpen() && shown.takeFiles) || importFiles)(files);
}

/**
 * Its files or else its text, as a file without a name.
 * @param {DataTransfer | null} transfer
 */
function filesOf(transfer) {
  const text = transfer?.getData("text/plain");
  return transfer?.files.length ? [...transfer.files] : text ? [new File([text], "")] : [];
}

addEventListener("keydown", (event) => {
  const isTaken = event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey;
  const act = shown.keys?.[event.key];
  if (!act || isTaken || isTyping(event) || isDialogOpen()) return;
  event.preventDefault();
  act();
});
addEventListener("paste", (event) => isTyping(event) || takeFiles(filesOf(event.clipboardData)));
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  if (isTyping(event) && !event.dataTransfer?.files.length) return;
  event.preventDefault();
  takeFiles(filesOf(event.dataTransfer));
});
// One of the page's own links is no record.
addEventListener("dragstart", (event) => isTyping(event) || event.preventDefault());

guardAgainstRepeats();
drawWith(draw);
redraw();
start();
