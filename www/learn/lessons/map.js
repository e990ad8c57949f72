// Edits the text of a lesson's map, as its squares are tapped and dragged over.

import { BoardCanvas } from "../../board/canvas.js";
import { PAGES } from "../course.js";

/** @import { Square } from "../../pkg/full.js" */
/** @import { Learn } from "../actions.js" */

/**
 * Gives the map's rows, and the place among them of a square's character.
 * @param {Learn} learn
 * @param {Square} square
 */
function locate(learn, { x, y }) {
  const rows = (learn.state.settings.map ?? "").split("/").map((row) => [...row.trim()]);
  const row = rows.at(-y) ?? [];
  /** @param {string} letter */
  const put = (letter) => {
    row[x - 1] = letter;
    learn.adjust({ map: rows.map((it) => it.join("")).join("/") }, false);
  };
  return { rows, letter: row[x - 1], put };
}

/**
 * Gives a square its next letter.
 * @param {Learn} learn
 * @param {Square} square
 */
export function paint(learn, square) {
  const { paints, drags = "" } = PAGES[learn.state.page];
  const { letter, put } = locate(learn, square);
  if (paints && letter && !drags.includes(letter))
    put(paints[(paints.indexOf(letter) + 1) % paints.length]);
}

/**
 * Begins a drag, and gives the function that takes each square under it. A piece follows it over the
 * floor. From the floor it builds walls, and from anything else it digs.
 * @param {Learn} learn
 */
function beginDrag(learn) {
  /** @type {string | undefined} */
  let held;
  /** @type {Square | undefined} */
  let from;
  return (/** @type {Square} */ square) => {
    const { drags = "" } = PAGES[learn.state.page];
    const { rows, letter, put } = locate(learn, square);
    if (!letter) return;
    held ??= letter;
    if (drags.includes(letter)) from = letter === held ? square : from;
    else if (!drags.includes(held)) put(held === "." ? "#" : ".");
    else if (letter === "." && from) {
      rows[rows.length - from.y][from.x - 1] = ".";
      from = square;
      put(held);
    }
  };
}

/**
 * A board for a lesson's chart. It lasts, since a canvas that is replaced would lose the drag on it.
 * @param {Learn} learn
 */
export function createMapBoard(learn) {
  const canvas = Object.assign(document.createElement("canvas"), { role: "img" });
  let drag = beginDrag(learn);
  canvas.addEventListener("pointerdown", () => {
    drag = beginDrag(learn);
  });
  /** @param {Square} square */
  const tap = ({ x, y }) => {
    const { settings } = learn.state;
    if (settings.tap === "sum") learn.change({ settings: { ...settings, square: `${x},${y}` } });
    else paint(learn, { x, y });
  };
  return new BoardCanvas(canvas, { tap, sweep: (square) => drag(square) });
}
