// The words that go with the odds on the board.

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { boardPicture } from "../board/picture.js";
import { answerOf } from "../core/jobs.js";
import { HAZARDS } from "../core/look.js";
import { choices, heading, jobNote, prose } from "./parts.js";

/** @import { App } from "../app.js" */
/** @import { Hazard } from "../core/look.js" */
/** @import { Playing } from "../core/state.js" */
/** @import { LayoutPicture, OddsView } from "../pkg/full.js" */

/**
 * @param {Playing} state
 * @param {App} app
 */
export function oddsTopic({ jobs, look }, app) {
  if (!jobs.odds) return nothing;
  const options = Object.entries(HAZARDS).map(([hazard, { title }]) => ({
    title,
    current: hazard === look.odds,
    choose: () => app.actions.showOdds(/** @type {Hazard} */ (hazard)),
  }));
  const odds = answerOf(jobs.odds);
  return html`<section id="odds-card">
    ${heading("The chance of", () => app.actions.toggleOdds())}
    <div id="odds" aria-busy=${jobs.odds.status === "working"}>
      ${choices(options)} ${odds ? details(odds) : jobNote(jobs.odds, "odds", app, "Counting…")}
    </div>
  </section>`;
}

/** @param {OddsView} odds */
function details({ note, selected, layouts, layoutsNote }) {
  return html`${selected ? html`<p>${prose(selected)}</p>` : nothing}
    ${layouts.length ? html`<div class="pictures many">${guard([layouts], () => layouts.map(layout))}</div>` : nothing}
    <p class="dim small">${prose(note)} ${prose(layoutsNote)}</p>`;
}

/** @param {LayoutPicture} picture */
function layout({ board, description, weight, share }) {
  return html`<figure>${boardPicture(board, description)}<figcaption>${weight}<div class="dim">${share}</div></figcaption></figure>`;
}
