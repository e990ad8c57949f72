// Paints one square. Squares that look alike share a picture, which is painted once.

import { drawArt } from "./art.js";
import { DEPTHS, DETAILED, openSides, paintGround } from "./ground.js";
import { CAPTIONED, EDGE, FONT, setCaption, UNITS } from "./lettering.js";

/** @import { Art, Board, Figure, Tile } from "../pkg/wumpus.js" */
/**
 * @typedef {object} Paint How a tile is to be painted.
 * @property {number} pixels Its size on the canvas.
 * @property {number} cell Its size in CSS pixels.
 * @property {number} textScale
 * @property {boolean} [occupied] Whether to leave room for a piece.
 * @property {boolean} [hasFigure] Whether to leave room for a figure, such as the odds.
 */

const HALF = 69.5;
/** How far below the middle the art reaches, when no words are in its way. */
const ART_BOTTOM = 40;
const MOST_PICTURES = 500;
const VARIANTS = 7;

const TONES = { plain: "#c5cbd8", good: "#5fd0a5", bad: "#ff9c8f", gold: "#f4b942" };

/** @type {Partial<Record<Art, [onLit: string, onDark: string]>>} */
export const INKS = {
  exit: ["#6b4220", "#c9a46b"],
  breeze: ["#14548a", "#7cc4f5"],
  stench: ["#435c06", "#b7d45a"],
  moo: ["#8a2659", "#f0a6ca"],
  safe: [TONES.good, TONES.good],
};

/** Where one, two or more figures go: x, y and scale. */
const LAYOUTS = [
  [[0, -4, 1.05]],
  [
    [-30, -6, 0.72],
    [30, -6, 0.72],
  ],
  [
    [-28, -30, 0.6],
    [28, -30, 0.6],
    [0, 16, 0.6],
  ],
  [
    [-28, -32, 0.56],
    [28, -32, 0.56],
    [-28, 16, 0.56],
    [28, 16, 0.56],
  ],
];

/**
 * @param {number} width
 * @param {number} height
 */
export function blankCanvas(width, height) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

/** @type {Map<string, HTMLCanvasElement>} */
const pictures = new Map();

/**
 * @param {string} name It tells this picture from every other of its size.
 * @param {number} pixels
 * @param {(context: CanvasRenderingContext2D) => void} paint
 */
function cached(name, pixels, paint) {
  let picture = pictures.get(pixels + name);
  if (!picture) {
    if (pictures.size > MOST_PICTURES) pictures.clear();
    const context = blankCanvas(pixels, pixels);
    paint(context);
    picture = context.canvas;
    pictures.set(pixels + name, picture);
  }
  return picture;
}

/**
 * @param {Pick<Board, "columns" | "tiles" | "cells">} board
 * @param {number} index
 * @param {Paint} paint
 */
export function groundPicture(board, index, { pixels, cell }) {
  const { ground } = board.tiles[board.cells[index]];
  const [width, sides] = [board.columns.length, openSides(board, index)];
  const open = ground === "lit" ? sides : Math.sign(sides);
  const place = (index % width) * 2 + Math.floor(index / width) * 3;
  const variant = cell < DETAILED ? 0 : 1 + (place % VARIANTS);
  return cached(`${ground}${open}.${variant}`, pixels, (context) => {
    context.scale(pixels / 100, pixels / 100);
    paintGround(context, ground, open, variant);
  });
}

/**
 * What is on the square, if anything is, on a clear background.
 * @param {Tile} tile
 * @param {Paint} paint
 */
export function contentPicture(tile, paint) {
  const { pixels, cell, textScale, occupied, hasFigure } = paint;
  if (!tile.figures.length && !tile.caption) return undefined;
  const look = [tile.description, tile.ground, tile.figures[0]?.certainty, Math.floor(cell)];
  return cached(` ${[...look, textScale, occupied, hasFigure]}`, pixels, (context) => {
    context.translate(pixels / 2, pixels / 2);
    context.scale(pixels / UNITS, pixels / UNITS);
    (occupied ? paintBadges : paintContent)(context, tile, paint);
  });
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {number} inset
 */
export function traceSquare(context, inset = 0) {
  context.beginPath();
  context.roundRect(inset - HALF, inset - HALF, 2 * (HALF - inset), 2 * (HALF - inset), 18);
}

/**
 * Strokes a line over a wider one, so that it stands out on any ground.
 * @param {CanvasRenderingContext2D} context
 * @param {[colour: string, width: number]} edge
 * @param {[colour: string, width: number]} line
 */
export function strokeWithEdge(context, edge, line) {
  for (const [strokeStyle, lineWidth] of [edge, line])
    Object.assign(context, { strokeStyle, lineWidth }).stroke();
}

/**
 * What is on a piece's own square stands in the corners, where the piece cannot cover it.
 * @param {CanvasRenderingContext2D} context
 * @param {Tile} tile
 * @param {Paint} paint
 */
function paintBadges(context, { figures }, { cell }) {
  const radius = cell < CAPTIONED ? 27 : 21;
  figures.slice(0, 4).forEach(({ art }, index) => {
    const [x, y] = [index % 2 ? 1 : -1, index < 2 ? 1 : -1].map((way) => way * (HALF - radius));
    const ink = INKS[art]?.[0] ?? "#6b4220";
    context.beginPath();
    context.arc(x, y, radius - 1, 0, 7);
    Object.assign(context, { fillStyle: "#fffbe8", strokeStyle: ink, lineWidth: 2.4 });
    context.fill();
    context.stroke();
    drawArt(context, art, { x, y, scale: radius / 50, ink });
  });
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Tile} tile
 * @param {Paint} paint
 */
function paintContent(context, tile, paint) {
  const { cell, hasFigure = false } = paint;
  const lit = tile.ground === "lit";
  const { lines, size, top } = setCaption(context, tile.caption, paint, hasFigure);
  const figures = tile.figures.slice(0, 4);
  // Masonry fills its square, so that it cannot be taken for rock that is yet to be explored.
  if (figures[0]?.art === "wall") {
    drawArt(context, "wall", { scale: 1.8 });
    figures.length = 0;
  }

  context.save();
  if (top < ART_BOTTOM) {
    const shrink = (top + EDGE) / (ART_BOTTOM + EDGE);
    context.translate(0, EDGE * (shrink - 1));
    context.scale(shrink, shrink);
  } else if (cell < CAPTIONED) {
    context.scale(1.1, 1.1);
    context.translate(0, 7);
  }
  figures.forEach((figure, index) => {
    paintFigure(context, figure, LAYOUTS[figures.length - 1][index], lit);
  });
  context.restore();

  context.font = `650 ${size}px ${FONT}`;
  Object.assign(context, { textAlign: "center", lineJoin: "round", lineWidth: size / 4 });
  context.strokeStyle = lit ? "#0000" : DEPTHS;
  context.fillStyle = lit ? "#3d2a10" : TONES[tile.tone];
  lines.forEach((line, index) => {
    // On the floor they keep clear of the chamber's rough edge.
    const y = top + size * (index + 0.82) - (lit ? 6 : 2);
    context.strokeText(line, 0, y, 2 * EDGE);
    context.fillText(line, 0, y, 2 * EDGE);
  });
}

/**
 * What is only likely is an outline, and a player's own mark is in a ring of chalk. Both have a "?".
 * @param {CanvasRenderingContext2D} context
 * @param {Figure} figure
 * @param {number[]} place
 * @param {boolean} [lit]
 */
export function paintFigure(context, { art, certainty }, [x, y, scale], lit) {
  const ink = INKS[art]?.[lit ? 0 : 1] ?? "#fff";
  if (certainty === "suspected")
    drawArt(context, art, { x, y, scale: scale * 0.8, ink: "#8f9ab3", outline: true });
  else if (certainty === "marked") {
    context.save();
    context.beginPath();
    context.arc(x, y, 40 * scale, 0, 7);
    Object.assign(context, { fillStyle: "#3b435a", strokeStyle: "#ece7dc", lineWidth: 3 * scale });
    context.setLineDash([8 * scale, 6 * scale]);
    context.fill();
    context.stroke();
    context.restore();
    drawArt(context, art, { x, y, scale: scale * 0.72, ink });
  } else return drawArt(context, art, { x, y, scale, ink });
  context.font = `700 ${34 * scale}px ${FONT}`;
  context.textAlign = "center";
  context.fillStyle = "#ece7dc";
  context.fillText("?", x + 44 * scale, y - 22 * scale);
}
