import { el } from "../dom.js";
import { paintSelection } from "./marks.js";
import { TilePictures, UNITS } from "./tiles.js";

/** @import { Board, Square } from "../pkg/wumpus.js" */

const pictures = new TilePictures();

/**
 * A small, still picture of a board, as wide as its place allows.
 * @param {Board} board
 * @param {string} description
 * @param {Square} [focus]
 */
export function boardPicture({ columns, rows, tiles, cells }, description, focus) {
  const pixels = 96;
  const size = { width: columns.length * pixels, height: rows.length * pixels };
  const canvas = el("canvas", { ...size, role: "img", ariaLabel: description });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  cells.forEach((index, cell) => {
    const picture = pictures.get(tiles[index], { pixels, ratio: 2, variant: 0, occupied: false });
    context.drawImage(
      picture,
      (cell % columns.length) * pixels,
      size.height - (Math.floor(cell / columns.length) + 1) * pixels,
    );
  });
  if (focus) {
    context.translate((focus.x - 0.5) * pixels, size.height - (focus.y - 0.5) * pixels);
    context.scale(pixels / UNITS, pixels / UNITS);
    paintSelection(context, 3);
  }
  return canvas;
}
