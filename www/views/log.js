// The moves so far, newest first.

import { html, nothing } from "lit-html";
import { prose } from "./parts.js";

/** @import { Playing } from "../core/state.js" */
/** @import { LogRow } from "../pkg/wumpus.js" */

/** @param {Playing} state */
export function logTopic({ snapshot: { view } }) {
  if (!view.log.length) return nothing;
  return html`<section id="log-card">
    <h2 id="log-title">Moves</h2>
    <table class="log" aria-labelledby="log-title">
      <thead class="unseen"><tr><th>Move</th><th>Percepts</th><th>Points</th><th>Score</th></tr></thead>
      <tbody id="log">${view.log.map(row)}</tbody>
    </table>
  </section>`;
}

/** @param {LogRow} row */
function row({ description, percepts, reward, score }) {
  return html`<tr><td>${prose(description)}</td><td class="dim">${percepts}</td><td class="dim">${reward}</td><td>${score}</td></tr>`;
}
