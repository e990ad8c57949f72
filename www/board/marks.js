// Paints what is drawn around the tiles and over them: the labels, the agent's path and the selection.

import { GUTTER } from "./camera.js";
import { paintBadge } from "./pieces.js";
import { FONT, traceSquare } from "./tiles.js";

/** @import { Board, Square } from "../pkg/wumpus.js" */
/** @import { Camera } from "./camera.js" */

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Camera} camera
 * @param {Board} board
 * @param {string} colour
 */
export function paintLabels(context, camera, { columns, rows }, colour) {
  const [low, high] = camera.visible();
  const corner = camera.toCanvas({ x: 0.5, y: 0.5 });
  const every = camera.cell < 12 ? 5 : camera.cell < 22 ? 2 : 1;
  context.font = `${Math.min(14, Math.max(11, camera.cell / 6))}px ${FONT}`;
  context.fillStyle = colour;
  context.textAlign = "center";
  for (let x = low.x; x <= high.x; x++) {
    const at = camera.toCanvas({ x, y: 1 }).x;
    if (x % every === 0 && at > GUTTER)
      context.fillText(`${columns[x - 1]}`, at, Math.min(corner.y, camera.height) + 16);
  }
  for (let y = low.y; y <= high.y; y++) {
    const at = camera.toCanvas({ x: 1, y }).y;
    if (y % every === 0 && at < camera.height)
      context.fillText(`${rows[y - 1]}`, Math.max(corner.x, GUTTER) - 12, at + 5);
  }
}

/**
 * An arrow along the squares that the agent means to enter.
 * @param {CanvasRenderingContext2D} context
 * @param {Camera} camera
 * @param {Square[]} path
 */
export function paintPath(context, camera, path) {
  if (path.length < 2) return;
  const points = path.map((square) => camera.toCanvas(square));
  /** @type {(from: {x: number, y: number}, to: {x: number, y: number}) => number} */
  const heading = (from, to) => Math.atan2(to.y - from.y, to.x - from.x);
  /** @type {(from: {x: number, y: number}, angle: number, squares: number) => [number, number]} */
  const along = ({ x, y }, angle, squares) => [
    x + Math.cos(angle) * squares * camera.cell,
    y + Math.sin(angle) * squares * camera.cell,
  ];
  const end = points[points.length - 1];
  const arrival = heading(points[points.length - 2], end);
  // From below, the tip stops short of the square's caption.
  const [x, y] = along(end, arrival, Math.sin(arrival) < -0.5 ? -0.45 : -0.3);
  context.beginPath();
  context.moveTo(...along(points[0], heading(points[0], points[1]), 0.27));
  for (const point of points.slice(1, -1)) context.lineTo(point.x, point.y);
  context.lineTo(x, y);
  context.moveTo(...along({ x, y }, arrival + 2.4, 0.1));
  context.lineTo(x, y);
  context.lineTo(...along({ x, y }, arrival - 2.4, 0.1));
  context.lineCap = context.lineJoin = "round";
  const width = Math.max(1.5, camera.cell / 38);
  for (const [colour, extra] of /** @type {const} */ ([
    ["#14171f66", 2.5],
    ["#fff", 0],
  ])) {
    context.strokeStyle = colour;
    context.lineWidth = width + extra;
    context.stroke();
  }
}

/**
 * The origin is the square's middle.
 * @param {CanvasRenderingContext2D} context
 * @param {number} pixel The size of a CSS pixel.
 */
export function paintSelection(context, pixel, dashed = false) {
  if (dashed) context.setLineDash([10 * pixel, 7 * pixel]);
  for (const [colour, width] of /** @type {const} */ ([
    ["#14171f", 6],
    ["#f4b942", 3],
  ])) {
    traceSquare(context, pixel);
    context.strokeStyle = colour;
    context.lineWidth = width * pixel;
    context.stroke();
  }
}

/**
 * A figure on a dark plate. The origin is the square's middle.
 * @param {CanvasRenderingContext2D} context
 * @param {string} text
 * @param {number} pixel The size of a CSS pixel.
 */
export function paintFigure(context, text, pixel) {
  const size = Math.min(Math.max(20, 11 * pixel), 48);
  context.font = `650 ${size}px ${FONT}`;
  context.textAlign = "center";
  const width = Math.min(context.measureText(text).width + size * 0.7, 134);
  context.beginPath();
  context.roundRect(-width / 2, 64 - size * 1.35, width, size * 1.35, 8);
  context.fillStyle = "#14171fe6";
  context.fill();
  context.fillStyle = "#ece7dc";
  context.fillText(text, 0, 64 - size * 0.32, 128);
}

/**
 * The numbers of a proof's steps, in a square's corner. The origin is the square's middle.
 * @param {CanvasRenderingContext2D} context
 * @param {string} numbers With commas between them.
 * @param {number} pixel The size of a CSS pixel.
 */
export function paintPin(context, numbers, pixel) {
  const radius = Math.min(Math.max(13, 9 * pixel), 34);
  numbers.split(",").forEach((number, index) => {
    paintBadge(context, number, 64 - radius, radius * (1 + 2.1 * index) - 64, "#f4b942", radius);
  });
}

/**
 * A pencilled guess, in a square's corner. The origin is the square's middle.
 * @param {CanvasRenderingContext2D} context
 * @param {string} text
 */
export function paintNote(context, text) {
  context.rotate(-0.08);
  context.font = "italic 700 38px Georgia, serif";
  context.textAlign = "left";
  context.lineWidth = 6;
  context.lineJoin = "round";
  context.strokeStyle = "#14171f";
  context.fillStyle = "#ece7dc";
  context.strokeText(text, -56, -32);
  context.fillText(text, -56, -32);
}

/**
 * The dark between the squares, whatever the page's theme.
 * @param {CanvasRenderingContext2D} context
 * @param {Camera} camera
 * @param {Board} board
 */
export function paintRock(context, camera, { columns, rows }) {
  const { x, y } = camera.toCanvas({ x: 0.5, y: rows.length + 0.5 });
  context.beginPath();
  context.roundRect(
    x,
    y,
    columns.length * camera.cell,
    rows.length * camera.cell,
    camera.cell / 11,
  );
  context.fillStyle = "#14171f";
  context.fill();
}
