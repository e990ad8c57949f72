// What the list and the table both show.

import { html } from "lit-html";
import { menu } from "../views/parts.js";

/** @import { Puzzles } from "./actions.js" */

/** @param {number} count */
export const starsInWords = (count) => `${count} of 3 stars`;

/** @param {number} count */
export function stars(count) {
  return html`<span class="stars" role="img" aria-label=${starsInWords(count)}>${"★".repeat(count).padEnd(3, "☆")}</span>`;
}

/**
 * @param {string[]} levels The word for each depth, from 1.
 * @param {Puzzles} puzzles
 */
export function depthMenu(levels, puzzles) {
  const options = levels.map((level, index) => [index + 1, `Depth ${index + 1} · ${level}`]);
  return menu({
    label: "Depth",
    options: Object.fromEntries(options),
    value: `${puzzles.state.depth}`,
    onChange: (depth) => puzzles.chooseDepth(Number(depth)),
  });
}
