// Black's chances after each move of a review. A click shows that move.

/** @import { JudgedMove, ReviewView } from "../generated/messages.js" */
import { clamp } from "../cursor.js";
import { h } from "../dom.js";
import { t } from "../words.js";

const [WIDTH, HEIGHT, EDGE] = [360, 110, 7];

/** Each kind of error has its own shape. @type {Partial<Record<JudgedMove["verdict"], string>>} */
const SHAPES = {
  mistake: "M-4 0a4 4 0 1 0 8 0 4 4 0 1 0-8 0",
  blunder: "M0-6 6 0 0 6-6 0z",
  missed_win: "M0-6 5.5 4h-11z",
};

/** @param {JudgedMove["verdict"]} verdict */
export function verdictIcon(verdict) {
  const shape = h("path.verdict", { class: verdict, d: SHAPES[verdict] });
  return h("svg.verdict-icon", { viewBox: "-7 -7 14 14", "aria-hidden": true }, shape);
}

/**
 * @param {ReviewView} review
 * @param {number} current the number of the move that is shown
 * @param {(number: number) => void} show
 */
export function chart({ line, judged }, current, show) {
  const x = (/** @type {number} */ number) => EDGE + (number / line.length) * (WIDTH - 2 * EDGE);
  const y = (/** @type {JudgedMove} */ move) => HEIGHT - EDGE - move.black_chance * (HEIGHT - 2 * EDGE);
  const [first, last] = [judged[0], judged.at(-1)];
  const left = first?.number === 1 ? 0 : x(first?.number ?? line.length);
  const curve = judged.map((move) => `L${x(move.number)} ${y(move)}`).join("");
  const onclick = (/** @type {MouseEvent} */ event) => {
    const box = /** @type {Element} */ (event.currentTarget).getBoundingClientRect();
    const share = (((event.clientX - box.left) / box.width) * WIDTH - EDGE) / (WIDTH - 2 * EDGE);
    show(clamp(Math.round(share * line.length), 0, line.length));
  };
  const chance = judged.find((move) => move.number === current)?.black_chance;
  const props = {
    viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
    role: "slider",
    tabindex: 0,
    "aria-label": t("blacks_chances"),
    "aria-valuemin": 0,
    "aria-valuemax": line.length,
    "aria-valuenow": current,
    "aria-valuetext": chance === undefined ? null : t("chance_after_move", current, Math.round(100 * chance)),
    onclick,
  };
  const marker = (/** @type {JudgedMove} */ move) =>
    h("path.verdict", {
      class: move.verdict,
      d: SHAPES[move.verdict],
      transform: `translate(${x(move.number)} ${y(move)})`,
    });
  return h(
    "svg.chart",
    props,
    first && h("rect.whites", { x: left, width: WIDTH - left, height: HEIGHT }),
    first && last && h("path.blacks", { d: `M${left} ${HEIGHT}V${y(first)}${curve}H${WIDTH}V${HEIGHT}z` }),
    h("path.even", { d: `M0 ${HEIGHT / 2}H${WIDTH}` }),
    h("path.current", { d: `M${x(current)} 0V${HEIGHT}` }),
    judged.filter((move) => move.verdict in SHAPES).map(marker),
  );
}
