// The moves so far, newest first.

import { html, nothing } from "lit-html";
import { isLooking } from "../core/state.js";
import { timeline } from "./controls.js";

/** @import { App } from "../app.js" */
/** @import { Playing } from "../core/state.js" */
/** @import { LogRow } from "../pkg/wumpus.js" */

/**
 * @param {Playing} state
 * @param {App} app
 */
export function logCard(state, app) {
  const { view, watching, hasEnded } = state.snapshot;
  const hasTransport = state.isNarrow ? watching && !hasEnded : isLooking(state);
  const hasTimeline = !hasTransport && view.length > 0;
  if (!view.log.length && !hasTimeline) return nothing;
  return html`<section class="card" id="log-card">
    <div class="row heading"><h2 id="log-title">Moves</h2>${hasTimeline ? timeline(state, app) : nothing}</div>
    <table class="log" aria-labelledby="log-title" ?hidden=${!view.log.length}>
      <thead class="unseen"><tr><th>Move</th><th>Percepts</th><th>Points</th><th>Score</th></tr></thead>
      <tbody id="log">${view.log.map(row)}</tbody>
    </table>
  </section>`;
}

/** @param {LogRow} row */
function row({ deed, percepts, reward, score }) {
  return html`<tr><td>${deed}</td><td class="dim">${percepts}</td><td class="dim">${reward}</td><td>${score}</td></tr>`;
}
