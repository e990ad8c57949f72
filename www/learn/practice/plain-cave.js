// A cave in words and lines alone, so that it prints in black on white and needs no script.

import { html, nothing } from "lit-html";
import { tileAt } from "../../board/cursor.js";
import { letter } from "./exercise-view.js";

/** @import { Board, Square } from "../../pkg/full.js" */

/**
 * @param {Board} board
 * @param {Square[]} lettered
 * @param {Square} [focus]
 */
export function plainCave(board, lettered, focus) {
  /** @type {(x: number, y: number) => unknown} */
  const cell = (x, y) => {
    const { ground, figures } = tileAt(board, { x, y });
    const words = figures.map(({ art }) => art).filter((art) => art !== "exit" && art !== "gold");
    const isHere = (/** @type {Square} */ square) => square.x === x && square.y === y;
    const [asked, isVisited] = [lettered.findIndex(isHere), ground === "lit"];
    const lines =
      isVisited && !words.length ? "nothing" : words.map((word) => html`<div>${word}</div>`);
    return html`<td class=${isVisited ? "visited" : focus && isHere(focus) ? "focus" : nothing}>${asked < 0 ? lines : html`<b translate="no">${letter(asked)}</b>`}</td>`;
  };
  const rows = board.rows
    .toReversed()
    .map((y) => html`<tr><th scope="row">${y}</th>${board.columns.map((x) => cell(x, y))}</tr>`);
  return html`<table class="plain-cave"><tbody>${rows}<tr><td class="corner"></td>${board.columns.map((x) => html`<th scope="col">${x}</th>`)}</tr></tbody></table>`;
}
