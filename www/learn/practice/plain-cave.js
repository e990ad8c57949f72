// A cave in words and lines alone, so that it prints in black on white and needs no script.

import { html, nothing } from "lit-html";
import { tileAt } from "../../board/cursor.js";

/** @import { Board, Label, Square } from "../../pkg/full.js" */

/**
 * @param {Board} board
 * @param {Label[]} labels
 * @param {Square} [focus]
 */
export function plainCave(board, labels, focus) {
  /** @type {(x: number, y: number) => unknown} */
  const cell = (x, y) => {
    const { ground, figures } = tileAt(board, { x, y });
    const words = figures.map(({ art }) => art).filter((art) => art !== "exit");
    const isHere = (/** @type {Square} */ square) => square.x === x && square.y === y;
    const [asked, isVisited] = [labels.find(({ square }) => isHere(square)), ground === "lit"];
    const lines =
      isVisited && !words.length ? "nothing" : words.map((word) => html`<div>${word}</div>`);
    return html`<td class=${isVisited ? "visited" : focus && isHere(focus) ? "focus" : nothing}>${asked ? html`<b translate="no">${asked.text}</b>` : lines}</td>`;
  };
  const rows = board.rows
    .toReversed()
    .map((y) => html`<tr><th scope="row">${y}</th>${board.columns.map((x) => cell(x, y))}</tr>`);
  return html`<table class="plain-cave"><tbody>${rows}<tr><td class="corner"></td>${board.columns.map((x) => html`<th scope="col">${x}</th>`)}</tr></tbody></table>`;
}
