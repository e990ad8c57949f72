// A game's screen: the same parts, laid out for a phone or for a wide screen.

import { html, nothing } from "lit-html";
import { controls } from "./controls.js";
import { knowledgeCard } from "./knowledge.js";
import { logCard } from "./log.js";
import { prose } from "./parts.js";
import { playersCard, weighingCard } from "./players.js";
import { sentenceCard } from "./sentence.js";
import { statusCard } from "./status.js";

/** @import { App } from "../app.js" */
/** @import { Playing } from "../core/state.js" */

/**
 * @param {Playing} state
 * @param {App} app
 */
export function gameView(state, app) {
  const { snapshot, about, isNarrow } = state;
  const stage = html`<div class="stage" id="stage">${app.table.canvas}</div>`;
  const truth =
    snapshot.truth && state.frame === "present"
      ? html`<figure class="truth"><div class="stage">${app.table.truthCanvas}</div><figcaption>The true cave</figcaption></figure>`
      : nothing;
  const cards = html`
    ${weighingCard(state)} ${state.studyCards?.(state, app)}
    ${playersCard(state, app)} ${knowledgeCard(state, app)} ${logCard(state)}
    <p id="briefing" class="dim briefing">${about.daily ? `The daily cave of ${about.daily}. ` : ""}${prose(snapshot.view.briefing)}</p>`;
  if (isNarrow) {
    return html`<div id="game">
      ${statusCard(state)} ${stage}
      <div class="panels">${sentenceCard(state, app)} ${controls(state, app)} ${truth} ${cards}</div>
    </div>`;
  }
  return html`<div id="game">
    <div class="table">${stage} ${controls(state, app)}</div>
    <div class="panels">
      <div class="glance">
        ${truth}
        <div class="stack">${statusCard(state)} ${sentenceCard(state, app)}</div>
      </div>
      <div class="cards" tabindex="0" role="group" aria-label="Reasoning and moves">${cards}</div>
    </div>
  </div>`;
}
