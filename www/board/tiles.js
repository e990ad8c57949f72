// Paints one square. Squares that look alike share a picture, which is painted once.

import { drawArt } from "./art.js";
import { CAPTIONED, EDGE, FONT, setCaption, UNITS } from "./lettering.js";

/** @import { Art, Figure, Tile } from "../pkg/wumpus.js" */
/**
 * @typedef {object} Paint How a tile is to be painted.
 * @property {number} pixels Its size on the canvas.
 * @property {number} cell Its size in CSS pixels.
 * @property {number} textScale
 * @property {number} variant Which pebbles lie on it.
 * @property {boolean} [occupied] Whether to leave room for a piece.
 * @property {boolean} [hasFigure] Whether to leave room for a figure, such as the odds.
 */

const HALF = 69.5;
/** How far below the middle the art reaches, when no words are in its way. */
const ART_BOTTOM = 40;
const MOST_PICTURES = 400;

const TONES = { plain: "#b9c0ce", good: "#5fd0a5", bad: "#ff8272", gold: "#f4b942" };

/** @type {Partial<Record<Art, [onLit: string, onDark: string]>>} */
const INKS = {
  exit: ["#6b4a25", "#c9a46b"],
  breeze: ["#1d5f94", "#7cc4f5"],
  stench: ["#4c6408", "#b7d45a"],
  moo: ["#922f62", "#f0a6ca"],
  safe: [TONES.good, TONES.good],
};

/** Where one, two or more figures go: x, y and scale. */
const LAYOUTS = [
  [[0, -8, 1.1]],
  [
    [-30, -10, 0.72],
    [30, -10, 0.72],
  ],
  [
    [-30, -36, 0.6],
    [30, -36, 0.6],
    [0, 12, 0.6],
  ],
  [
    [-30, -38, 0.56],
    [30, -38, 0.56],
    [-30, 12, 0.56],
    [30, 12, 0.56],
  ],
];

/** @param {number} top Where the words begin. */
const corners = (top) => [
  [-44, -44, 0.52],
  [44, -44, 0.52],
  [-50, Math.min(26, top - 14), 0.42],
  [50, Math.min(26, top - 14), 0.42],
];

/**
 * @param {number} width
 * @param {number} height
 */
export function blankCanvas(width, height) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

export class TilePictures {
  /** @type {Map<string, HTMLCanvasElement>} */
  #pictures = new Map();

  /**
   * @param {Tile} tile
   * @param {Paint} paint
   */
  get(tile, paint) {
    const { pixels, cell, textScale, variant, occupied, hasFigure } = paint;
    const name = `${tile.ground} ${tile.description} ${pixels} ${Math.floor(cell)} ${textScale} ${variant} ${occupied} ${hasFigure}`;
    let picture = this.#pictures.get(name);
    if (!picture) {
      if (this.#pictures.size > MOST_PICTURES) this.#pictures.clear();
      const context = blankCanvas(pixels, pixels);
      picture = context.canvas;
      context.translate(pixels / 2, pixels / 2);
      context.scale(pixels / UNITS, pixels / UNITS);
      paintGround(context, tile, variant, cell);
      paintContent(context, tile, paint);
      this.#pictures.set(name, picture);
    }
    return picture;
  }
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {number} inset
 */
export function traceSquare(context, inset = 0) {
  context.beginPath();
  context.roundRect(inset - HALF, inset - HALF, 2 * (HALF - inset), 2 * (HALF - inset), 12);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Tile} tile
 * @param {number} variant
 * @param {number} size In CSS pixels.
 */
function paintGround(context, { ground }, variant, size) {
  const glow = context.createRadialGradient(0, 0, 0, 0, 0, 80);
  glow.addColorStop(0, "#e6cf9f");
  glow.addColorStop(1, "#c4a874");
  context.fillStyle = { lit: glow, dark: "#232938", uncovered: "#30384b" }[ground];
  traceSquare(context, size < 40 ? 2 : 0);
  context.fill();
  context.save();
  context.clip();
  context.beginPath();
  if (ground === "uncovered") {
    for (let x = -UNITS; x < UNITS; x += 18) {
      context.moveTo(x - HALF, HALF);
      context.lineTo(x + HALF, -HALF);
    }
    context.strokeStyle = "#ffffff0d";
    context.lineWidth = 4;
    context.stroke();
  } else {
    for (let i = 1; i < 5; i++) {
      const x = ((variant * 37 + i * i * 53) % 110) - 55;
      const y = ((variant * 71 + i ** 3 * 17) % 110) - 55;
      context.moveTo(x, y);
      context.ellipse(x, y, 2 + i, 1 + i / 2, 0, 0, 2 * Math.PI);
    }
    context.fillStyle = ground === "lit" ? "#00000012" : "#ffffff08";
    context.fill();
  }
  context.restore();
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Tile} tile
 * @param {Paint} paint
 */
function paintContent(context, tile, paint) {
  const { cell, occupied, hasFigure = false } = paint;
  const lit = tile.ground === "lit";
  const { lines, size, top } = setCaption(context, tile.caption, paint, hasFigure);
  if (!lit && tile.figures[0]?.certainty === "proved") paintProofFrame(context, tile, cell);

  context.save();
  if (top < ART_BOTTOM && !occupied) {
    const shrink = (top + EDGE) / (ART_BOTTOM + EDGE);
    context.translate(0, EDGE * (shrink - 1));
    context.scale(shrink, shrink);
  } else if (cell < CAPTIONED && !occupied) {
    context.scale(1.15, 1.15);
    context.translate(0, 9);
  }
  const figures = tile.figures.slice(0, 4);
  const places = occupied ? corners(top) : LAYOUTS[figures.length - 1];
  figures.forEach((figure, index) => {
    paintFigure(context, figure, places[index], lit);
  });
  context.restore();

  context.font = `600 ${size}px ${FONT}`;
  context.textAlign = "center";
  context.fillStyle = lit ? "#3d2a10" : TONES[tile.tone];
  lines.forEach((line, index) => {
    context.fillText(line, 0, top + size * (index + 0.82), 2 * EDGE);
  });
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Figure} figure
 * @param {number[]} place
 * @param {boolean} lit
 */
function paintFigure(context, { art, certainty }, [x, y, scale], lit) {
  if (certainty !== "suspected") {
    return drawArt(context, art, { x, y, scale, ink: INKS[art]?.[lit ? 0 : 1] ?? "#fff" });
  }
  drawArt(context, art, { x, y, scale: scale * 0.8, ink: "#737e96", outline: true });
  context.font = `700 ${34 * scale}px ${FONT}`;
  context.textAlign = "center";
  context.fillStyle = TONES.plain;
  context.fillText("?", x + 33 * scale, y - 16 * scale);
}

/**
 * Dotted round a safe square, solid round a thing.
 * @param {CanvasRenderingContext2D} context
 * @param {Tile} tile
 * @param {number} size In CSS pixels.
 */
function paintProofFrame(context, { figures, tone }, size) {
  const width = Math.max(2.5, UNITS / size);
  context.save();
  context.strokeStyle = TONES[tone];
  context.lineWidth = width;
  context.lineCap = "round";
  if (figures[0].art === "safe") context.setLineDash([width, 3 * width]);
  else context.globalAlpha = 0.55;
  traceSquare(context, width / 2 + 1);
  context.stroke();
  context.restore();
}
