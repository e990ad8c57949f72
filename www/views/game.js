// A game's screen: the same parts, laid out for a phone or for a wide screen.

import { html, nothing } from "lit-html";
import { entryOf, isLooking } from "../core/state.js";
import { endingRow, momentRow, movesPad, transport } from "./controls.js";
import { knowledgeCard } from "./knowledge.js";
import { logCard } from "./log.js";
import { zoomButtons } from "./parts.js";
import { playersCard, weighingCard } from "./players.js";
import { playOnRow, sentenceCard } from "./sentence.js";
import { statusCard } from "./status.js";

/** @import { App } from "../app.js" */
/** @import { Playing } from "../core/state.js" */

/**
 * @param {Playing} state
 * @param {App} app
 */
export function gameView(state, app) {
  const { snapshot, about, isNarrow, showsPad } = state;
  const stage = html`<div class="stage" id="stage">${app.table.canvas}</div>`;
  const truth =
    snapshot.truth && state.frame === "present"
      ? html`<figure class="truth"><div class="stage">${app.table.truthCanvas}</div><figcaption>The true cave</figcaption></figure>`
      : nothing;
  const cards = html`
    ${weighingCard(state)} ${state.studyCards?.(state, app)}
    ${knowledgeCard(state, app)} ${playersCard(state, app)} ${logCard(state, app)}
    <p id="briefing" class="dim briefing">${about.daily ? `The daily cave of ${about.daily}. ` : ""}${snapshot.view.briefing}</p>`;
  const row = snapshot.hasEnded ? endingRow : snapshot.watching ? undefined : momentRow;
  if (isNarrow) {
    const hasPad = showsPad && !isLooking(state) && !entryOf(state).movesAreSquares;
    return html`<div id="game">
      ${statusCard(state)} ${stage}
      <div class="panels">
        ${sentenceCard(state, app, nothing)} ${(row ?? transport)(state, app)}
        ${playOnRow(state, app)} ${hasPad ? movesPad(state, app) : nothing} ${truth} ${cards}
      </div>
    </div>`;
  }
  return html`<div id="game">
    <div class="table">
      ${stage}
      <div class="row">${isLooking(state) ? transport(state, app) : movesPad(state, app)}${state.isZoomable ? zoomButtons(app.table.board) : nothing}</div>
    </div>
    <div class="panels">
      <div class="glance">
        ${truth}
        <div class="stack">${statusCard(state)} ${sentenceCard(state, app, row?.(state, app) ?? nothing)}</div>
      </div>
      <div class="cards" tabindex="0" role="group" aria-label="Reasoning and moves">${cards}</div>
    </div>
  </div>`;
}
