// A first-order sentence that opens part by part, beside the cave in which it is evaluated.

import { html, nothing } from "lit-html";
import { truthOf } from "../../practice/signs.js";

/** @import { Evaluated, Stage } from "../../../pkg/full.js" */

/**
 * @param {Extract<Stage, {method: "evaluation"}>} stage
 * @param {import("../../course.js").Moment} moment
 */
export function evaluationFigure({ root }, { step, canvas }) {
  let count = 0;
  /** @type {(part: Evaluated) => unknown} */
  const line = (part) =>
    ++count > Math.max(1, step)
      ? nothing
      : html`<li><div class="part ${count === step ? "named" : ""}">${truthOf(part)}</div>
        ${part.parts.length && count < step ? html`<ol class="parts">${part.parts.map(line)}</ol>` : nothing}</li>`;
  return html`<div class="on-game">
    <div class="stage">${canvas}</div>
    <div class="talk evaluation" tabindex="0" role="group" aria-label="The parts of the sentence"><ul>${line(root)}</ul></div>
  </div>`;
}
