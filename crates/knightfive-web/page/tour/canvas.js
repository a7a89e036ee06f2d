// What the canvases of tours share: the labels around a frame, in which the board is painted.

/** @import { Camera } from "./camera.js" */
import { colLabel, isLettered, rowLabel } from "../cursor.js";

const DIGIT_WIDTH = 9;
const ROUND_NUMBERS = Array.from({ length: 10 }, (_, power) => [1, 2, 5].map((digit) => digit * 10 ** power)).flat();

/**
 * Clears the canvas in `element` and labels it, and has `paint` fill the camera's frame.
 * @param {HTMLElement} element
 * @param {Camera} camera
 * @param {(pen: CanvasRenderingContext2D) => void} paint
 */
export function paintFramed(element, camera, paint) {
  const [pen, { left, top, right, bottom }] = [element.querySelector("canvas")?.getContext("2d"), camera.frame];
  if (!pen || element.clientWidth === 0) return;
  pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  pen.clearRect(0, 0, element.clientWidth, element.clientHeight);
  Object.assign(pen, { textAlign: "center", textBaseline: "middle", lineJoin: "round" });
  label(pen, camera);
  pen.save();
  pen.beginPath();
  pen.rect(left, top, right - left, bottom - top);
  pen.clip();
  paint(pen);
  pen.restore();
}

/**
 * All rows and columns, or the multiples of a round number where there is no room.
 * @param {CanvasRenderingContext2D} pen
 * @param {Camera} camera
 */
function label(pen, camera) {
  const [{ size, frame, scale }, { top, bottom, left, right }, style] = [
    camera,
    camera.visible(),
    getComputedStyle(pen.canvas),
  ];
  const strideFor = (/** @type {number} */ room) =>
    ROUND_NUMBERS.find((it) => it * scale >= room) ?? Number.POSITIVE_INFINITY;
  pen.font = `500 11px ${style.fontFamily}`;
  pen.fillStyle = style.getPropertyValue("--muted");
  const colRoom = isLettered(size) ? 10 : DIGIT_WIDTH * Math.max(4, String(right).length);
  const [rowStride, colStride] = [strideFor(scale >= 13 ? 0 : 28), strideFor(colRoom)];
  const labelX = Math.max(frame.left, camera.x) - frame.left / 2;
  const firstRow = top + (isLettered(size) ? (size.rows - top) % rowStride : rowStride - 1 - (top % rowStride));
  for (let row = firstRow; row < bottom; row += rowStride) {
    const y = camera.y + (row + 0.5) * scale;
    if (y > 5 && y < frame.bottom) pen.fillText(rowLabel(size, row), labelX, y);
  }
  const labelY = Math.min(frame.bottom, camera.y + size.rows * scale) + 12;
  for (let col = left + colStride - 1 - (left % colStride); col < right; col += colStride) {
    const x = camera.x + (col + 0.5) * scale;
    if (x > frame.left && x < frame.right - (isLettered(size) ? 0 : colRoom / 3))
      pen.fillText(colLabel(size, col), x, labelY);
  }
}
