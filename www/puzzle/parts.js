// What the map and the table both show.

import { html } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { icon } from "../board/picture.js";

/** @param {number} count */
export const starsInWords = (count) => `${count} of 3 stars`;

/** @param {number} count */
export function stars(count) {
  const star = (/** @type {number} */ place) => html`<i class=${place < count ? "won" : ""}></i>`;
  return html`<span class="stars" role="img" aria-label=${starsInWords(count)}>${[0, 1, 2].map(star)}</span>`;
}

/** @param {import("../board/art.js").Picture} art */
export const picture = (art) => guard([art], () => icon(art));

/**
 * What a screen reader says of a puzzle's button.
 * @param {import("../pkg/full.js").PuzzleEntry} entry
 */
export function nameOf({ label, title, isBegun, stars }) {
  const standing = stars !== undefined ? `, ${starsInWords(stars)}` : isBegun ? ", begun" : "";
  return `${label} (${title})${standing}`;
}

/**
 * Such as "2–1", for a cave of the campaign.
 * @param {import("../pkg/full.js").PuzzleEntry} entry
 */
export const numberOf = ({ name }) => name.replace("-", "–");

/** @param {import("../pkg/full.js").Said} words */
export function finale({ lead, rest }) {
  const cast = /** @type {const} */ (["wumpus", "gold", "hero", "gold", "supmuw"]);
  return html`<section class="finale"><div>${cast.map(picture)}</div><h2 class="gold">${lead}</h2><p>${rest}</p></section>`;
}
