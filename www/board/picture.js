import { drawArt } from "./art.js";
import { DEPTHS } from "./ground.js";
import { FONT, UNITS } from "./lettering.js";
import { paintSelection } from "./marks.js";
import { blankCanvas, contentPicture, groundPicture, INKS } from "./tiles.js";

/** @import { Art, Board, Square, Tile } from "../pkg/wumpus.js" */

/** The side of a square. */
const PIXELS = 96;

/** The room for the coordinates is a share of the width, since every picture is scaled to its place. */
const GUTTER_SHARE = 0.11;

const LOOK = { pixels: PIXELS, cell: PIXELS / 2, textScale: 1 };

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Pick<Board, "columns" | "tiles" | "cells">} board
 * @param {number} index
 * @param {number} x
 * @param {number} y
 */
function paintSquare(context, board, index, x, y) {
  const content = contentPicture(board.tiles[board.cells[index]], LOOK);
  context.drawImage(groundPicture(board, index, LOOK), x, y);
  if (content) context.drawImage(content, x, y);
}

/** @param {Tile} tile */
export function tilePicture(tile) {
  const context = blankCanvas(PIXELS, PIXELS);
  paintSquare(context, { columns: [1], tiles: [tile], cells: [0] }, 0, 0, 0);
  return Object.assign(context.canvas, { ariaHidden: "true" });
}

/**
 * A corner of a cave, to illustrate a choice. It is no position of any game.
 * @param {([Tile["ground"], Art?])[]} squares Two rows of two, from the bottom left.
 */
export function vignette(squares) {
  const tiles = squares.map(
    ([ground, art]) =>
      /** @type {Tile} */ ({
        ground,
        figures: art ? [{ art, certainty: "seen" }] : [],
        caption: "",
        description: `${art}`,
      }),
  );
  const [board, context] = [
    { columns: [1, 2], tiles, cells: [0, 1, 2, 3] },
    blankCanvas(2 * PIXELS, 2 * PIXELS),
  ];
  for (const cell of board.cells)
    paintSquare(context, board, cell, (cell % 2) * PIXELS, cell < 2 ? PIXELS : 0);
  return Object.assign(context.canvas, { ariaHidden: "true" });
}

/**
 * One of the pictures by itself, to stand beside words.
 * @param {import("./art.js").Picture} art
 */
export function icon(art) {
  const context = blankCanvas(PIXELS, PIXELS);
  const ink = INKS[/** @type {Art} */ (art)]?.[1];
  drawArt(context, art, { x: PIXELS / 2, y: PIXELS / 2 + 3, scale: 1.08, ink });
  return Object.assign(context.canvas, { ariaHidden: "true", className: "icon" });
}

/**
 * A small, still picture of a board or of part of one, as wide as its place allows.
 * @param {Board} board
 * @param {string} description
 * @param {Square} [focus]
 * @param {{square: Square, text: string}[]} letters
 */
export function boardPicture(board, description, focus, letters = []) {
  const { columns, rows, cells } = board;
  const [width, height] = [columns.length * PIXELS, rows.length * PIXELS];
  const gutter = Math.round(width * GUTTER_SHARE);
  const context = blankCanvas(width + gutter, height + gutter);
  const { canvas } = context;
  canvas.setAttribute("role", "img");
  canvas.setAttribute("aria-label", description);
  context.fillStyle = DEPTHS;
  context.fillRect(0, 0, canvas.width, canvas.height);
  // From here on, the origin is the board's bottom left corner.
  context.translate(gutter, height);
  paintCoordinates(context, board, gutter);
  cells.forEach((_, cell) => {
    const [x, y] = [cell % columns.length, Math.floor(cell / columns.length)];
    paintSquare(context, board, cell, x * PIXELS, -(y + 1) * PIXELS);
  });
  context.font = `650 ${PIXELS / 3}px ${FONT}`;
  for (const { square, text } of letters) {
    const [x, y] = [(square.x - 0.5) * PIXELS, -(square.y - 0.8) * PIXELS];
    const chip = context.measureText(text).width + PIXELS / 6;
    context.fillStyle = DEPTHS;
    context.fillRect(x - chip / 2, y - PIXELS / 5, chip, 0.4 * PIXELS);
    context.fillStyle = "#fff";
    context.fillText(text, x, y + 2);
  }
  if (focus) {
    context.translate((focus.x - 0.5) * PIXELS, -(focus.y - 0.5) * PIXELS);
    context.scale(PIXELS / UNITS, PIXELS / UNITS);
    paintSelection(context, 3);
  }
  return canvas;
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Board} board
 * @param {number} gutter
 */
function paintCoordinates(context, { columns, rows }, gutter) {
  context.font = `${Math.round(gutter * 0.7)}px ${FONT}`;
  context.fillStyle = "#c8cddb";
  context.textAlign = "center";
  context.textBaseline = "middle";
  for (const [x, label] of columns.entries())
    context.fillText(`${label}`, (x + 0.5) * PIXELS, gutter / 2);
  for (const [y, label] of rows.entries())
    context.fillText(`${label}`, -gutter / 2, -(y + 0.5) * PIXELS);
}
