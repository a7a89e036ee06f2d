// Finding a tour, or the reason there is none.

/** @import { SolveView, TourChoice, TourFormat, TourKind } from "../generated/messages.js" */
/** @import { Screen } from "../screen.js" */
import {
  button,
  downloads,
  fileButton,
  labelled,
  menu,
  openDialog,
  pictureDownloads,
  row,
  segments,
} from "../controls.js";
import { h } from "../dom.js";
import { note, notices, progress } from "../feedback.js";
import { icon } from "../icons.js";
import { redraw } from "../redraw.js";
import { t } from "../words.js";
import { tourBoard } from "./board.js";
import { act, acting, puzzleForm, reshape, tourTabs } from "./form.js";

/** @type {"start" | "end" | "holes"} */
let tool = "start";

/** @type {TourKind[]} */
const KINDS = ["any", "half_turn", "quarter_turn", "mirror", "few_turns", "few_crossings", "longest"];
/** @type {TourChoice[]} */
const CHOICES = ["quick", "listed", "uniform"];

/**
 * @param {TourKind} kind
 * @param {TourChoice | null} choice
 */
function kindForm(kind, choice) {
  const kinds = KINDS.map((value) => ({ value, name: t(`kind_${value}`) }));
  const choices = CHOICES.map((value) => ({ value, name: t(`choice_${value}`) }));
  return h(
    "div.fields",
    {},
    menu(t("tour_kind"), kinds, kind, (kind) => reshape({ type: "kind", kind: /** @type {TourKind} */ (kind) })),
    choice &&
      menu(t("tour_choice"), choices, choice, (choice) =>
        reshape({ type: "choice", choice: /** @type {TourChoice} */ (choice) }),
      ),
  );
}

/** @param {File[]} files */
function openMap([map]) {
  act({ type: "open_map" }, map);
}

function openExport() {
  const save = (/** @type {TourFormat} */ format) => act({ type: "export", format });
  /** @type {[TourFormat, string][]} */
  const texts = [
    ["board", t("numbered_board")],
    ["tsv", "TSV"],
    ["moves", t("list_of_squares")],
    ["compass", t("compass_digits")],
    ["json", "JSON"],
  ];
  const content = () => [pictureDownloads(save), downloads(t("text"), texts, save)];
  openDialog(() => t("export"), content);
}

/**
 * @param {SolveView} view
 * @returns {Screen}
 */
export function solveScreen({ form, board, result, is_found, count, kind, choice, details }) {
  const end = tool;
  const onBoard =
    end === "holes"
      ? {
          paint: (/** @type {number[]} */ cells, /** @type {boolean} */ is_hole) =>
            reshape({ type: "paint", cells, is_hole }),
        }
      : { pick: (/** @type {number} */ at) => reshape({ type: end, at: board[end] === at ? null : at }) };
  /** @type {[typeof tool, string, import("../dom.js").Child][]} */
  const tools = [
    ["start", t("start"), icon("circle")],
    ["end", t("end"), icon("square")],
    ["holes", t("holes"), icon("edit")],
  ];
  const takeTool = (/** @type {typeof tool} */ chosen) => {
    tool = chosen;
    redraw();
  };
  const hasMarks = [board.faulty, board.links, board.shaded].some((marks) => marks.length > 0);
  const isPlain = board.start === null && board.end === null && board.holes.length + board.clues.length === 0;
  const panel = h(
    "section.card.panel",
    {},
    tourTabs("solve", form),
    h("div.heading", {}, h("h1", {}, t("find_tour"))),
    puzzleForm(form, board),
    kindForm(kind, choice),
    labelled(
      t("click_sets"),
      h(
        "div.joined",
        {},
        segments(t("click_sets"), tools, tool, takeTool),
        button(t("clear_board"), () => reshape({ type: "clear" }), { icon: "trash", isBare: true, isOff: isPlain }),
      ),
    ),
    row(
      button(t("another"), acting({ type: "another" }), { icon: "turn", isOff: result?.tone === "bad" }),
      button(t("export"), openExport, { icon: "download", isOff: !is_found }),
    ),
    row(
      button(t("count"), acting({ type: "count" })),
      button(t("count_classes"), acting({ type: "count_classes" })),
      fileButton(t("open_map"), openMap),
    ),
    notices(note(result), note(count)),
    details && h("p.muted", {}, details),
    progress(),
    h("div.grows"),
    h("p.muted", {}, is_found ? t("about_colours") : hasMarks && t("about_reasons")),
  );
  const stage = h("div.stage", {}, tourBoard({ board, label: t("board"), ...onBoard }));
  return { title: t("knights_tours"), section: "tours", content: h("div.table.of-tour", {}, stage, panel) };
}
