// Back, Step, Run and the timeline, for a game and for a lesson.

import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { button, valueIn } from "./parts.js";

/**
 * @typedef {object} Transport
 * @property {number} at
 * @property {number} last
 * @property {string} place Where the timeline stands, such as "3 of 12".
 * @property {boolean} canStep
 * @property {boolean} canRun
 * @property {boolean} isRunning
 */
/** @typedef {{back(): unknown, step(): unknown, toggleRun(): unknown, seek(at: number): unknown}} Player */

/**
 * @param {Transport} transport
 * @param {Player} player
 */
export function transport({ at, last, place, canStep, canRun, isRunning }, player) {
  const onInput = (/** @type {Event} */ event) => player.seek(Number(valueIn(event)));
  return html`<div class="row transport">
    ${button("Back", () => player.back(), { id: "back", isIdle: at === 0 })}
    ${button("Step", () => player.step(), { id: "step", kind: canStep ? "main" : "", isIdle: !canStep })}
    ${button(isRunning ? "Pause" : "Run", () => player.toggleRun(), { id: "run", isIdle: !canRun && !isRunning })}
    <div class="row timeline">
      <input type="range" id="timeline" aria-label="Timeline" min="0" max=${last}
        aria-valuetext=${place} .value=${live(`${at}`)} @input=${onInput}>
      <span id="move-number" class="dim">${place}</span>
    </div>
  </div>`;
}
