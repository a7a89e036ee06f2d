// The icons, as paths in a box of 24 by 24.

import { h } from "./dom.js";

export const KNIGHT =
  "M6.5 21v-1.6c0-2.6 1.5-4 3.4-5.6.9-.8 1.3-1.6 1.3-2.7-1 .9-2.1 1.2-3 1.6-.8.4-1.3 1.2-2.2 1-1.1-.2-2.2-1.3-1.8-2.4.7-1.7 2.2-3.2 3.3-4.9L7.3 3l2.4 1.7 1.5-2.2 1 2.1c4.6.7 7 5 7 11.4v5z";

const PATHS = {
  play: "M4 9a5 5 0 1 0 10 0A5 5 0 1 0 4 9M16.5 10.2a5 5 0 1 1-6.3 6.3",
  analyse: "M4 10.5a6.5 6.5 0 1 0 13 0 6.5 6.5 0 1 0-13 0M15.5 15.5 21 21",
  puzzle: "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0M7.5 12a4.5 4.5 0 1 0 9 0 4.5 4.5 0 1 0-9 0M12 12h.01",
  games: "M4 4h6.5v6.5H4zM13.5 4H20v6.5h-6.5zM4 13.5h6.5V20H4zM13.5 13.5H20V20h-6.5z",
  knight: KNIGHT,
  open: "M3 7a2 2 0 0 1 2-2h4l2 2.5h8a2 2 0 0 1 2 2V17a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2z",
  settings: "M4 7h9M17 7h3M4 17h3M11 17h9M13 7a2 2 0 1 0 4 0 2 2 0 1 0-4 0M7 17a2 2 0 1 0 4 0 2 2 0 1 0-4 0",
  share: "M12 15V4M8 7.5l4-4 4 4M5 13v5a2 2 0 0 0 2 2h10a2 2 0 0 0 2-2v-5",
  download: "M12 4v11M8 11.5l4 4 4-4M5 20h14",
  first: "M7 6v12M17 6l-6 6 6 6",
  back: "m15 6-6 6 6 6",
  forward: "m9 6 6 6-6 6",
  last: "M17 6v12M7 6l6 6-6 6",
  undo: "M8 5 4 9l4 4M4 9h10a5.5 5.5 0 0 1 0 11h-4",
  redo: "m16 5 4 4-4 4M20 9H10a5.5 5.5 0 0 0 0 11h4",
  hint: "M9.5 20.5h5M9 17c0-3-3-3.5-3-7.5a6 6 0 0 1 12 0c0 4-3 4.5-3 7.5z",
  flag: "M6 21V4M6 5h12l-3 4 3 4H6",
  win: "M13 3 5 13.5h6L10 21l9-11h-6.5z",
  turn: "M19.5 12a7.5 7.5 0 1 1-2.4-5.5L20 9M20 4v5h-5",
  mirror: "M12 3v18M8.5 7v10H3zM15.5 7v10H21z",
  edit: "m4 20 1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  promote: "M12 20V8M7 12.5l5-5 5 5M6 4h12",
  trash: "M4 7h16M9.5 7V4h5v3M6.5 7l1 13h9l1-13",
  close: "m6 6 12 12M18 6 6 18",
  check: "m5 12.5 4.5 4.5L19 7.5",
  alert: "M12 4 2.5 20h19zM12 10v4.5M12 17.3h.01",
  info: "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0M12 11v5.5M12 7.7h.01",
  run: "M7 4.5v15l12-7.5z",
  pause: "M8 5v14M16 5v14",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  stone: "M5 12a7 7 0 1 0 14 0 7 7 0 1 0-14 0M8.5 11a4 4 0 0 1 2.5-2.5",
  triangle: "M12 5 4.5 18.5h15z",
  square: "M5.5 5.5h13v13h-13z",
  circle: "M7 12a5 5 0 1 0 10 0 5 5 0 1 0-10 0",
  label: "m6 19 6-14 6 14M8.2 14h7.6",
};

/** @typedef {keyof typeof PATHS} Icon */

/** @param {Icon} name */
export function icon(name) {
  return h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: PATHS[name] }));
}
