// Painting the part of a giant tour that the app has sent.

/** @import { GiantView, Tiles } from "../generated/messages.js" */
/** @import { Camera } from "./camera.js" */
import { COLOURS, SHADES } from "./path.js";

/** The pixels a square from which moves are drawn, and from which steps are written. */
const LEAST_MOVE_SIDE = 9;
const LEAST_NUMBER_SIDE = 64;
const DIGITS_A_LINE = 9;

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Camera} camera
 * @param {GiantView} view
 */
export function paintGiant(pen, camera, { tiles, jumps, found }) {
  const [{ x, y, scale }, style] = [camera, getComputedStyle(pen.canvas)];
  // Canvases count in single precision, so only what is in view may be given to them.
  const seen = camera.visible();
  pen.beginPath();
  pen.rect(
    x + seen.left * scale,
    y + seen.top * scale,
    Math.max(2, (seen.right - seen.left) * scale),
    Math.max(2, (seen.bottom - seen.top) * scale),
  );
  pen.clip();
  pen.fillStyle = style.getPropertyValue("--light-square");
  pen.fill();
  if (tiles) paintTiles(pen, camera, tiles);
  if (tiles?.digits && scale >= LEAST_MOVE_SIDE) paintMoves(pen, camera, tiles, jumps, style.fontFamily);
  if (!found) return;
  const reach = Math.max(scale / 2, 7);
  for (const [strokeStyle, lineWidth] of [
    ["#000", 5],
    ["#fff", 2],
  ]) {
    Object.assign(pen, { strokeStyle, lineWidth });
    pen.strokeRect(x + (found[1] + 0.5) * scale - reach, y + (found[0] + 0.5) * scale - reach, 2 * reach, 2 * reach);
  }
}

/** @param {number | undefined} share from 0 to 255 */
function shadeOf(share = 0) {
  return Math.floor((share / 256) * SHADES.length);
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Camera} camera
 * @param {Tiles} tiles
 */
function paintTiles(pen, { x, y, scale }, { viewport: { row, col, rows, cols, side }, shares }) {
  const image = new ImageData(cols, rows);
  for (const [tile, share] of shares.entries()) image.data.set([...(SHADES[shadeOf(share)] ?? []), 255], 4 * tile);
  const mosaic = new OffscreenCanvas(cols, rows);
  mosaic.getContext("2d")?.putImageData(image, 0, 0);
  pen.imageSmoothingEnabled = false;
  pen.drawImage(
    mosaic,
    x + col * scale,
    y + row * scale,
    Math.max(2, cols * side * scale),
    Math.max(2, rows * side * scale),
  );
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Camera} camera
 * @param {Tiles} tiles
 * @param {GiantView["jumps"]} jumps
 * @param {string} fontFamily
 */
function paintMoves(pen, { x, y, scale }, { viewport: { row, col, cols }, shares, digits, steps }, jumps, fontFamily) {
  const centre = (/** @type {number} */ tile, [down, right] = [0, 0]) =>
    /** @type {const} */ ([
      x + (col + (tile % cols) + right + 0.5) * scale,
      y + (row + Math.floor(tile / cols) + down + 0.5) * scale,
    ]);
  Object.assign(pen, {
    strokeStyle: "#ffffffb0",
    lineWidth: Math.max(1, scale / 32),
    font: `600 ${scale / 8}px ${fontFamily}`,
  });
  for (const [tile, digit] of [...digits].entries()) {
    pen.beginPath();
    pen.moveTo(...centre(tile));
    pen.lineTo(...centre(tile, jumps[Number(digit)]));
    pen.stroke();
  }
  for (const [tile, step] of scale >= LEAST_NUMBER_SIDE ? steps.entries() : []) {
    const [[left, top], lines] = [
      centre(tile),
      [step.slice(0, -DIGITS_A_LINE), step.slice(-DIGITS_A_LINE)].filter(Boolean),
    ];
    pen.fillStyle = COLOURS[shadeOf(shares[tile])] ?? "";
    pen.beginPath();
    pen.roundRect(left - 0.4 * scale, top - 0.19 * scale, 0.8 * scale, 0.38 * scale, scale / 12);
    pen.fill();
    pen.stroke();
    pen.fillStyle = "#fff";
    for (const [line, text] of lines.entries())
      pen.fillText(text, left, top + ((line - (lines.length - 1) / 2) * scale) / 6.5);
  }
}
