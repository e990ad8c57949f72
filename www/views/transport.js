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
export function transport(transport, player) {
  const back = button("Back", () => player.back(), {
    id: "back",
    kind: "fixed",
    isIdle: transport.at === 0,
  });
  return html`<div class="row">${back}${onwards(transport, player)}</div>`;
}

/**
 * The same without Back, and not yet in a row.
 * @param {Transport} transport
 * @param {Omit<Player, "back">} player
 */
export function onwards({ at, last, place, canStep, canRun, isRunning }, player) {
  const onInput = (/** @type {Event} */ event) => player.seek(Number(valueIn(event)));
  return html`${button("Step", () => player.step(), { id: "step", kind: canStep ? "fixed main" : "fixed", isIdle: !canStep })}
    ${button(isRunning ? "Pause" : "Run", () => player.toggleRun(), { id: "run", kind: "fixed", isIdle: !canRun && !isRunning })}
    <input type="range" id="timeline" aria-label="Timeline" min="0" max=${last}
      aria-valuetext=${place} .value=${live(`${at}`)} @input=${onInput}>`;
}
