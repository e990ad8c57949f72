// The place where the user's own agent is written.

import { html, nothing } from "lit-html";
import { unstored } from "../views/room-parts.js";

/** @import { ArenaState } from "./state.js" */

/**
 * @param {ArenaState} state
 * @param {HTMLElement} box
 */
export function workshop({ crash, isStored }, box) {
  return html`<section class="workshop" aria-label="Your agent’s code">
    <p class="dim small">Your agent’s JavaScript stays in this browser.
      <span class="keyboard">Tab indents; Escape and then Tab leaves.</span></p>
    ${box}
    ${crash ? html`<p class="problem" id="crash">Your agent ${crash.fault}.</p>` : nothing}
    ${unstored(isStored, "••• and Save your agent")}
  </section>`;
}
