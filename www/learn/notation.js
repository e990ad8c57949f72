// Setting symbols as the book does, with their squares as subscripts.

import { html } from "lit-html";

/** @import { Said } from "../pkg/full.js" */

/** @param {string} text */
export function prose(text) {
  const parts = text.split(/(?<=[A-Za-z¹²³⁰-⁹])(\d+,\d+)/);
  return parts.map((part, place) => (place % 2 ? html`<sub>${part}</sub>` : part));
}

/**
 * @param {Said} words
 * @param {string} [tone]
 */
export function told({ lead, rest }, tone = "") {
  return html`<p id="learn-words" class="told" role="status"><b class=${tone}>${prose(lead)}</b>${prose(rest)}</p>`;
}
