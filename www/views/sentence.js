// The one sentence that matters now: what is happening, the next move, a hint, or the ending.

import { html, nothing } from "lit-html";
import { isRefusal } from "../core/errors.js";
import { agentOf, entryOf, isLooking } from "../core/state.js";
import { adviceJob, nextMove } from "../game/questions.js";
import { button, jobNote, prose, said } from "./parts.js";

/** @import { App } from "../app.js" */
/** @import { Playing } from "../core/state.js" */

/**
 * @param {Playing} state
 * @param {App} app
 */
export function sentenceTopic(state, app) {
  const { hasEnded, isWon, watching } = state.snapshot;
  const isLostGuide = state.look.guide && hasEnded && !isWon;
  const words = hasEnded ? ending : watching && !state.isAiming ? advice : forPlayer;
  return html`<section class="sentence ${hasEnded ? "ended" : ""}" id="message-card" aria-label="What is happening">
    ${words(state, app)}
    ${isLostGuide ? html`<p class="gold">Press Back, and the guide goes on.</p>` : nothing}
  </section>`;
}

/**
 * @param {Playing} state
 * @param {App} app
 */
function forPlayer(state, app) {
  const { snapshot, look, hints } = state;
  const { view, tip, seats } = snapshot;
  if (state.isAiming)
    return html`<p id="message" role="status"><b>Which way?</b> Tap a square in line with yours, or press Shoot again to keep the arrow.</p>`;
  if (hints) return html`<div id="hint-text">${hint(state, app)}</div>`;
  if (look.pencil)
    return html`<div class="row"><p class="grow">Tap a square to change its mark.</p>
      ${button("Stop marking", () => app.actions.toggle("pencil"))}</div>`;
  if (look.guide && tip && !look.review && !isLooking(state))
    return html`<p id="guide" role="status">${said(tip.words)}</p>`;
  const job = adviceJob(state);
  const facesAgent = seats.some(Boolean) && !seats[view.seat] && view.at < seats.length;
  const goal = (facesAgent ? `You are player ${view.seat + 1}. ` : "") + view.goal;
  return html`<p><span id="message">${said(view.message)}</span> <span id="goal" class="dim">${prose(goal)}</span></p>
    ${job?.isSlow || job?.status === "failed" ? jobNote(job, "advice", app, "Thinking…", () => app.playback.reply()) : nothing}`;
}

/**
 * A hint comes in two helpings: the square to think about, and then the move.
 * @param {Playing} state
 * @param {App} app
 */
function hint({ jobs, hints }, app) {
  const answer = jobs.hint?.result;
  if (!answer) return jobNote(jobs.hint, "hint", app, "Thinking…");
  if (hints > 1) return html`<p role="status">${said(answer.advice.reason)}</p>`;
  return html`<p role="status">${said({ lead: answer.nudge, rest: " Press Hint again for the move." })}</p>`;
}

/**
 * @param {Playing} state
 * @param {App} app
 */
function advice(state, app) {
  const [next, job] = [nextMove(state), adviceJob(state)];
  // Between two moves of a run, the last reason stands in for the one that is being found.
  const shown = next ?? (job?.status === "working" && !job.isSlow ? state.lastAdvice : undefined);
  const [usual] = entryOf(state).agents;
  const hasSubstitute = isRefusal(job?.error) && usual.agent !== agentOf(state);
  const substitute = () => app.actions.seat(state.snapshot.view.seat, usual.agent);
  return html`<p aria-busy=${!next && job?.status === "working"}><span class="dim">${shown ? "Next move: " : ""}</span><span id="advice">${shown ? said(shown.reason) : nothing}</span></p>
    ${shown ? nothing : jobNote(job && { ...job, earlier: undefined }, "advice", app, "Thinking…")}
    ${hasSubstitute ? button(`Watch ${usual.title} instead`, substitute) : nothing}`;
}

/**
 * @param {Playing} state
 * @param {App} app
 */
function ending({ snapshot: { view, isWon }, jobs: { result } }, app) {
  const star = html`<span class="laurel" aria-hidden="true">★</span>`;
  return html`<div>${isWon ? star : nothing}<p id="message">${said(view.message)}</p></div>
    ${result?.status === "failed" ? jobNote(result, "result", app, "") : nothing}`;
}
