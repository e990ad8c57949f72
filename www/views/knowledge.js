// The knowledge base's conclusions, and the box to ask it.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { showsKnowledge } from "../core/state.js";
import { button, prose, submitting, valueIn } from "./parts.js";

/** @import { App } from "../app.js" */
/** @import { Playing } from "../core/state.js" */
/** @import { Fact } from "../pkg/wumpus.js" */

/**
 * @param {Playing} state
 * @param {App} app
 */
export function knowledgeTopic(state, app) {
  const panel = state.snapshot.view.knowledge;
  if (!panel || !showsKnowledge(state)) return nothing;
  /** @param {Fact} fact */
  const item = ({ text, tone, square, new: isNew }) => {
    const words = html`${prose(text)}${isNew ? " · new" : ""}`;
    const shown = square ? button(words, () => app.actions.select(() => square)) : words;
    return html`<li class="${tone} ${isNew ? "new" : ""}">${shown}</li>`;
  };
  return html`<section id="knowledge">
    <h2>Knowledge base</h2>
    <p class="dim small">This much is proved. Press a fact, or hold any square, to see why.</p>
    ${panel.caveat ? html`<p class="dim small">${panel.caveat}</p>` : nothing}
    <ul id="facts" class="facts">${panel.facts.map(item)}</ul>
    ${askForm(state, app)}
  </section>`;
}

/**
 * @param {Playing} state
 * @param {App} app
 */
function askForm({ typed, look }, { actions }) {
  const onSubmit = submitting(() => actions.ask(typed.trim()));
  return html`<form class="row wrap" id="ask" @submit=${onSubmit}>
    <input id="formula" class="grow" aria-label="Formula" placeholder="P22 | P31" translate="no" enterkeyhint="go"
      autocomplete="off" autocapitalize="off" spellcheck="false"
      .value=${live(typed)} @input=${(/** @type {Event} */ event) => actions.type(valueIn(event))}>
    <button aria-disabled=${!typed}>Ask</button>
    ${button("Odds", () => actions.toggleOdds(), { isPressed: Boolean(look.odds) })}
    ${button("Reveal", () => actions.toggle("reveal"), { isPressed: Boolean(look.reveal) })}
  </form>`;
}
