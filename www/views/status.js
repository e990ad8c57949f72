// The score, the percepts, what the player carries, and the way to the knowledge base.

import { html, nothing } from "lit-html";
import { isLooking, showsKnowledge, topicOnTop } from "../core/state.js";
import { placeOnTimeline } from "./controls.js";
import { button, prose, zoomButtons } from "./parts.js";

/** @import { App } from "../app.js" */
/** @import { Playing } from "../core/state.js" */
/** @import { Sense, Standing } from "../pkg/wumpus.js" */

/**
 * @param {Playing} state
 * @param {App} app
 */
export function statusLine(state, app) {
  const { status, knowledge } = state.snapshot.view;
  const { score, unit, standing, percepts } = status;
  const isPressed = state.isNarrow ? topicOnTop(state) === "knowledge" : showsKnowledge(state);
  const toKnowledge = button("Why?", () => app.actions.turnToKnowledge(), {
    id: "show-knowledge",
    name: "Why? The knowledge base",
    isPressed,
  });
  return html`<span id="score" class="score">${score}</span>
    <span id="score-unit" class="dim ${unit === "score" ? "obvious" : ""}">${unit}</span>
    ${percepts.length ? html`<ul id="percepts" class="percepts" aria-label="Percepts">${percepts.map(sense)}</ul>` : nothing}
    <span class="standing dim ${isLooking(state) ? "looking" : ""}">
      <span id="standing">${standing.map(line)}</span>
      <span id="move-number">${placeOnTimeline(state)}</span>
    </span>
    ${state.isZoomable && !state.isNarrow ? zoomButtons(app.table.board) : nothing}
    ${knowledge ? toKnowledge : nothing}`;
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
