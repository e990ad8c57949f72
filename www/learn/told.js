// The sentence that goes with a step.

import { html } from "lit-html";
import { subscripted } from "../views/parts.js";

/** @import { Said } from "../pkg/full.js" */

/**
 * @param {Said} words
 * @param {string} [tone]
 */
export function told({ lead, rest }, tone = "") {
  return html`<p id="learn-words" class="told" role="status"><b class=${tone}>${subscripted(lead)}</b>${subscripted(rest)}</p>`;
}
