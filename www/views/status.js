// The score, the percepts and what the player carries.

import { html, nothing } from "lit-html";
import { prose } from "./parts.js";

/** @import { Playing } from "../core/state.js" */
/** @import { Sense, Standing } from "../pkg/wumpus.js" */

/** @param {Playing} state */
export function statusCard({ snapshot }) {
  const { score, unit, standing, percepts } = snapshot.view.status;
  const sensed = percepts.filter(({ sensed }) => sensed).length;
  return html`<section class="card status" aria-label="Score and percepts" data-sensed=${sensed}>
    <span id="score" class="score">${score}</span>
    <span id="score-unit" class="dim ${unit === "score" ? "obvious" : ""}">${unit}</span>
    <span id="standing" class="dim">${standing.map(line)}</span>
    ${percepts.length ? html`<ul id="percepts" class="percepts" aria-label="Percepts">${percepts.map(sense)}</ul>` : nothing}
  </section>`;
}

/**
 * The board shows where the player stands, so a phone leaves that part out.
 * @param {Standing} standing
 */
function line({ pose, rest }) {
  return html`<span><span class="pose">${prose(pose)}</span>${prose(rest)}</span> `;
}

/** @param {Sense} sense */
function sense({ percept, sensed }) {
  return html`<li class=${sensed ? `sensed ${percept}` : nothing}>${sensed ? nothing : html`<span class="unseen">no </span>`}${percept}</li>`;
}
