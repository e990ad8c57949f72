// The knowledge base's conclusions, and the box to ask it.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { showsKnowledge } from "../core/state.js";
import { button, prose, valueIn } from "./parts.js";

/** @import { App } from "../app.js" */
/** @import { Playing } from "../core/state.js" */
/** @import { Fact } from "../pkg/wumpus.js" */

/**
 * @param {Playing} state
 * @param {App} app
 */
export function knowledgeCard(state, app) {
  const panel = state.snapshot.view.knowledge;
  if (!panel) return nothing;
  const isOpen = showsKnowledge(state);
  return html`<section class="card">
    <h2 class="fold"><button type="button" id="show-knowledge" aria-expanded=${isOpen} @click=${() => app.actions.toggleKnowledge()}>
      <span class="grow"><b class="name">Knowledge base</b>${panel.new && !isOpen ? ` · ${panel.new} new` : nothing}</span>
      <span aria-hidden="true">${isOpen ? "Hide ▴" : "Show ▾"}</span>
    </button></h2>
    ${panel.caveat ? html`<p class="dim small">${panel.caveat}</p>` : nothing}
    ${isOpen ? html`${askForm(state, app)}<ul id="facts" class="facts">${panel.facts.map(chip)}</ul>` : nothing}
  </section>`;
}

/** @param {Fact} fact */
function chip(fact) {
  return html`<li class="${fact.tone} ${fact.new ? "new" : ""}">${prose(fact.text)}${fact.new ? " · new" : ""}</li>`;
}

/**
 * @param {Playing} state
 * @param {App} app
 */
function askForm({ typed, look }, { actions }) {
  /** @param {Event} event */
  const onSubmit = (event) => {
    event.preventDefault();
    actions.ask(typed.trim());
  };
  return html`<form class="row wrap" id="ask" @submit=${onSubmit}>
    <input id="formula" class="grow" aria-label="Formula" placeholder="P22 | P31" translate="no" enterkeyhint="go"
      autocomplete="off" autocapitalize="off" spellcheck="false"
      .value=${live(typed)} @input=${(/** @type {Event} */ event) => actions.type(valueIn(event))}>
    <button aria-disabled=${!typed}>Ask</button>
    ${button("Odds", () => actions.toggleOdds(), { isPressed: Boolean(look.odds) })}
    ${button("Reveal", () => actions.toggle("reveal"), { isPressed: Boolean(look.reveal) })}
  </form>`;
}
