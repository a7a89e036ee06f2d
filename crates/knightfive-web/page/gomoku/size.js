// Choosing the size of a board, which need not be square.

import { menu } from "../controls.js";
import { h } from "../dom.js";
import { limits } from "../generated/limits.js";
import { t } from "../words.js";

const SIDES = Array.from({ length: limits.most_side - limits.least_side + 1 }, (_, index) => {
  const side = String(limits.least_side + index);
  return { value: side, name: side };
});

/**
 * A square board stays square while its rows are chosen.
 * @param {{ rows: string, cols: string }} size
 * @param {(size: { rows: string, cols: string }) => void} choose
 */
export function sizeMenus({ rows, cols }, choose) {
  return h(
    "div.pair",
    {},
    menu(t("rows"), SIDES, rows, (side) => choose({ rows: side, cols: rows === cols ? side : cols })),
    menu(t("columns"), SIDES, cols, (side) => choose({ rows, cols: side })),
  );
}
