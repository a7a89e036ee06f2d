// Any module can ask for the page to be drawn again, without knowing what draws it.

const PROGRESS_MS = 200;

let timer = 0;
let draw = () => {};
let isDue = false;

/** @param {() => void} drawPage */
export function drawWith(drawPage) {
  draw = drawPage;
}

/** For progress, which can come faster than anyone reads it, and must not hold a click up. */
export function redrawSoon() {
  timer ||= setTimeout(redraw, PROGRESS_MS);
}

export function redraw() {
  clearTimeout(timer);
  timer = 0;
  if (isDue) return;
  isDue = true;
  queueMicrotask(() => {
    isDue = false;
    draw();
  });
}
