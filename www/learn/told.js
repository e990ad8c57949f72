// The sentence that goes with a step.

import { html } from "lit-html";
import { said } from "../views/parts.js";
import { namesIn } from "./state.js";

/**
 * @param {import("../pkg/full.js").Said} words
 * @param {import("./actions.js").Learn} learn
 * @param {string} [tone]
 */
export function told(words, learn, tone) {
  return html`<p id="learn-words" class="told" role="status">${said(words, tone, namesIn(learn.state.texts))}</p>`;
}
