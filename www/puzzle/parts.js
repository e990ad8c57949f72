// What the list and the table both show.

import { html } from "lit-html";

/** @param {number} count */
export const starsInWords = (count) => `${count} of 3 stars`;

/** @param {number} count */
export function stars(count) {
  return html`<span class="stars" role="img" aria-label=${starsInWords(count)}>${"★".repeat(count).padEnd(3, "☆")}</span>`;
}
