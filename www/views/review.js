// The review of a finished game. It stays up while its positions are looked at.

import { html, nothing } from "lit-html";
import { graph } from "./graph.js";
import { button, heading, jobNote, prose, said } from "./parts.js";

/** @import { App } from "../app.js" */
/** @import { Playing } from "../core/state.js" */
/** @import { Remark, ReviewView } from "../pkg/full.js" */

const TONES = {
  best: "good",
  good: "dim",
  inaccuracy: "gold",
  mistake: "gold",
  blunder: "bad",
  ungraded: "dim",
};

/**
 * @param {Playing} state
 * @param {App} app
 */
export function reviewTopic({ jobs: { review: job }, snapshot }, app) {
  if (!job) return nothing;
  return html`<section id="review-card">
    ${heading("Review", () => app.actions.review(false))}
    <div id="review" aria-busy=${job.status === "working"}>
      ${job.result ? findings(job.result, snapshot.view.at, app) : jobNote(job, "review", app, "Reviewing…")}
    </div>
  </section>`;
}

/**
 * @param {ReviewView} review
 * @param {number} at
 * @param {App} app
 */
function findings({ summary, measure, graph: points, split, remarks }, at, app) {
  // What was nearly best comes last, so that it buries no mistake.
  const listed = remarks.toSorted(
    (a, b) => Number(a.grade === "good") - Number(b.grade === "good"),
  );
  const marks = new Map(remarks.map(({ at, grade }) => [at + 1, TONES[grade]]));
  const parts = split.map(([name, value]) => html`<li><span>${name}</span><b>${value}</b></li>`);
  return html`<p role="status">${said(summary)}</p>
    <ul class="remarks">${listed.map((remark) => item(remark, app))}</ul>
    ${points.length > 1 ? graph({ measure, points, marks, at }, (move) => app.playback.seek(move)) : nothing}
    ${
      parts.length
        ? html`<div class="weighing split"><ul>${parts}</ul></div>
          <p class="dim small">“The deal” is what best play averages in such caves.</p>`
        : nothing
    }`;
}

/**
 * @param {Remark} remark
 * @param {App} app
 */
function item({ at, description, grade, words, better }, { playback, actions }) {
  return html`<li>
    <p><b class="grade ${TONES[grade]}">${grade}</b> · Move ${at + 1}: ${prose(`${description}. ${words}`)}</p>
    ${
      better
        ? html`<p class="dim">Better: ${said(better)}</p>
          <div class="choices">
            ${button("Look", () => playback.seek(at))}
            ${button("Try again from here", () => actions.retryFrom(at))}
          </div>`
        : nothing
    }
  </li>`;
}
