// Paints what is drawn around the tiles and over them: the coordinates, the agent's path and the selection.

import { DEPTHS } from "./ground.js";
import { EDGE, FONT, figureSize, pinRadius } from "./lettering.js";
import { paintBadge } from "./pieces.js";
import { paintFigure, strokeWithEdge, traceSquare } from "./tiles.js";

/** @import { Board, Square } from "../pkg/wumpus.js" */
/** @import { Camera } from "./camera.js" */

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Camera} camera
 * @param {Board} board
 * @param {string} colour
 */
export function paintCoordinates(context, camera, { columns, rows }, colour) {
  const [low, high] = camera.visible();
  const corner = camera.toCanvas({ x: 0.5, y: 0.5 });
  const { cell, gutter, textScale } = camera;
  const room = cell / textScale;
  const every = room < 12 ? 5 : room < 22 ? 2 : 1;
  const size = Math.min(16, Math.max(12, room / 5)) * textScale;
  context.font = `${size}px ${FONT}`;
  context.fillStyle = colour;
  context.textAlign = "center";
  for (let x = low.x; x <= high.x; x++) {
    const at = camera.toCanvas({ x, y: 1 }).x;
    if (x % every === 0 && at > gutter && at < gutter + camera.width - size / 2)
      context.fillText(`${columns[x - 1]}`, at, Math.min(corner.y, camera.height) + gutter * 0.78);
  }
  for (let y = low.y; y <= high.y; y++) {
    const at = camera.toCanvas({ x: 1, y }).y;
    if (y % every === 0 && at > size / 2 && at < camera.height)
      context.fillText(`${rows[y - 1]}`, Math.max(corner.x, gutter) - gutter / 2, at + size * 0.36);
  }
}

/**
 * An arrow along the squares that the agent means to enter.
 * @param {CanvasRenderingContext2D} context
 * @param {Camera} camera
 * @param {Square[]} path
 * @param {number} lift How far above the squares' middles it runs, in CSS pixels.
 */
export function paintPath(context, camera, path, lift) {
  const points = path.map((square) =>
    camera.toCanvas({ ...square, y: square.y + lift / camera.cell }),
  );
  /** @type {(from: {x: number, y: number}, to: {x: number, y: number}) => number} */
  const heading = (from, to) => Math.atan2(to.y - from.y, to.x - from.x);
  /** @type {(from: {x: number, y: number}, angle: number, squares: number) => [number, number]} */
  const along = ({ x, y }, angle, squares) => [
    x + Math.cos(angle) * squares * camera.cell,
    y + Math.sin(angle) * squares * camera.cell,
  ];
  const end = points[points.length - 1];
  const arrival = heading(points[points.length - 2], end);
  // From below, the tip stops short of the square's words.
  const rise = Math.sin(arrival);
  const short = (rise < -0.5 ? 0.465 : 0.3) - (rise * lift) / camera.cell;
  const [x, y] = along(end, arrival, -short);
  context.beginPath();
  context.moveTo(...along(points[0], heading(points[0], points[1]), 0.36));
  for (const point of points.slice(1, -1)) context.lineTo(point.x, point.y);
  context.lineTo(x, y);
  context.moveTo(...along({ x, y }, arrival + 2.4, 0.1));
  context.lineTo(x, y);
  context.lineTo(...along({ x, y }, arrival - 2.4, 0.1));
  context.lineCap = context.lineJoin = "round";
  const width = Math.max(1.5, camera.cell / 38);
  strokeWithEdge(context, ["#14171f66", width + 2.5], ["#fff", width]);
}

/**
 * The origin is the square's middle.
 * @param {CanvasRenderingContext2D} context
 * @param {number} pixel The size of a CSS pixel.
 */
export function paintSelection(context, pixel, dashed = false) {
  if (dashed) context.setLineDash([10 * pixel, 7 * pixel]);
  traceSquare(context, pixel);
  strokeWithEdge(context, ["#14171f", 6 * pixel], ["#f4b942", 3 * pixel]);
}

/**
 * Danger fills a square from below, as far as its chance. The origin is the square's middle.
 * @param {CanvasRenderingContext2D} context
 * @param {number} chance
 */
export function paintDanger(context, chance) {
  const height = 126 * chance;
  context.fillStyle = "#d8402e70";
  context.fillRect(-EDGE, EDGE - height, 2 * EDGE, height);
  context.fillStyle = "#ff8272";
  context.fillRect(-EDGE, EDGE - height, 2 * EDGE, chance ? 3 : 0);
}

/**
 * A chance, or an agent's figure, at the foot of a square. The origin is the square's middle.
 * @param {CanvasRenderingContext2D} context
 * @param {{text: string, chance?: number}} label
 * @param {Camera} camera
 * @param {boolean} isFaint
 */
export function paintLabel(context, { text, chance }, camera, isFaint) {
  const size = figureSize(camera);
  context.font = `${isFaint ? 400 : 650} ${size}px ${FONT}`;
  context.textAlign = "center";
  const width = Math.min(context.measureText(text).width + size * 0.7, 134);
  context.beginPath();
  context.roundRect(-width / 2, EDGE - size * 1.2, width, size * 1.2, 8);
  context.fillStyle = "#14171fe6";
  if (!isFaint) context.fill();
  context.fillStyle = chance === 0 ? "#5fd0a5" : isFaint ? "#b9c0ce" : "#ece7dc";
  context.fillText(text, 0, EDGE - size * 0.24, 2 * EDGE);
}

/**
 * The numbers of a proof's steps, in a square's corner. The origin is the square's middle.
 * @param {CanvasRenderingContext2D} context
 * @param {string} numbers With commas between them.
 * @param {Camera} camera
 */
export function paintPin(context, numbers, camera) {
  const radius = pinRadius(camera);
  numbers.split(",").forEach((number, index) => {
    paintBadge(context, number, 64 - radius, radius * (1 + 2.1 * index) - 64, "#f4b942", radius);
  });
}

/** @type {Record<string, import("../pkg/wumpus.js").Art>} The marks are stored under these names. */
const MARKED = { "P?": "pit", "W?": "wumpus", OK: "safe" };

/**
 * The player's own guess, as in a puzzle. The origin is the square's middle.
 * @param {CanvasRenderingContext2D} context
 * @param {string} mark
 * @param {boolean} isCrowded Whether the square shows something else, so that it goes in a corner.
 */
export function paintNote(context, mark, isCrowded) {
  const place = isCrowded ? [-42, -42, 0.55] : [0, -4, 1.05];
  paintFigure(context, { art: MARKED[mark], certainty: "marked" }, place);
}

/**
 * Fills the board's place, and keeps what is drawn later inside it.
 * @param {CanvasRenderingContext2D} context
 * @param {Camera} camera
 * @param {Board} board
 */
export function clipToBoard(context, camera, { columns, rows }) {
  const { x, y } = camera.toCanvas({ x: 0.5, y: rows.length + 0.5 });
  context.beginPath();
  context.rect(x, y, columns.length * camera.cell, rows.length * camera.cell);
  context.fillStyle = DEPTHS;
  context.fill();
  context.clip();
}
