// The one sentence that matters now: what is happening, the next move, a hint, or the ending.

import { html, nothing } from "lit-html";
import { isRefusal } from "../core/errors.js";
import { agentOf, entryOf } from "../core/state.js";
import { adviceJob, nextMove } from "../game/questions.js";
import { endingRow } from "./controls.js";
import { button, jobNote, prose, said } from "./parts.js";
import { agentMenu, playOnRow, speedMenu } from "./players.js";

/** @import { App } from "../app.js" */
/** @import { Playing } from "../core/state.js" */

/**
 * @param {Playing} state
 * @param {App} app
 */
export function sentenceCard(state, app) {
  const { hasEnded, isWon, watching, tip } = state.snapshot;
  const isGuiding = state.look.guide && tip && !state.look.review;
  const kind = isWon ? "ended won" : hasEnded ? "ended" : isGuiding ? "guiding" : "";
  const isLostGuide = state.look.guide && hasEnded && !isWon;
  const words = hasEnded ? ending : watching && !state.isAiming ? advice : forPlayer;
  return html`<section class="card sentence ${kind}" id="message-card" aria-label="What is happening">
    ${remark(state) ?? words(state, app)}
    ${isLostGuide ? html`<p class="gold">Press Back, and the guide goes on.</p>` : nothing}
    ${state.isNarrow ? nothing : endingRow(state, app)}
  </section>`;
}

/**
 * A phone has no room for both the board and the review, so the remark on this move comes along.
 * @param {Playing} state
 */
function remark({ isNarrow, jobs, snapshot, hints, isAiming }) {
  /** @type {import("../pkg/full.js").Remark[]} */
  const remarks = (isNarrow && !hints && !isAiming && jobs.review?.result?.remarks) || [];
  const { description, words, better } = remarks.find(({ at }) => at === snapshot.view.at) ?? {};
  return (
    better && html`<p id="remark">${prose(`${description}. ${words}`)} Better: ${said(better)}</p>`
  );
}

/**
 * @param {Playing} state
 * @param {App} app
 */
function forPlayer(state, app) {
  const { snapshot, look, hints, mode } = state;
  const { view, tip, seats } = snapshot;
  if (state.isAiming)
    return html`<p id="message" role="status"><b>Which way?</b> Tap a square in line with yours, or press Shoot again to keep the arrow.</p>`;
  if (hints) return html`<div id="hint-text">${hint(state, app)}</div>`;
  if (look.pencil)
    return html`<div class="row"><p class="grow">Tap a square to change its mark.</p>
      ${button("Stop marking", () => app.actions.toggle("pencil"))}</div>`;
  if (look.guide && tip && !look.review) {
    return html`<div id="guide"><p role="status">${said(tip.words)}</p>
      ${button("Skip the guide", () => app.attempt(() => app.navigation.open("#")), { kind: "quiet" })}</div>`;
  }
  const [job, isAgentsTurn] = [adviceJob(state), Boolean(seats[view.seat])];
  const facesAgent = seats.some(Boolean) && !isAgentsTurn && view.at < seats.length;
  const who = facesAgent ? `You are player ${view.seat + 1}. ` : "";
  const goal =
    isAgentsTurn && mode === "idle" ? "The agent is paused: press Step." : who + view.goal;
  return html`<p><span id="message">${said(view.message)}</span> <span id="goal" class="dim">${prose(goal)}</span></p>
    ${job?.isSlow || job?.status === "failed" ? jobNote(job, "advice", app, "Thinking…", () => app.playback.step()) : nothing}`;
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
  return html`${state.isNarrow ? nothing : adviceHeading(state, app)}
    <p id="advice" aria-busy=${!next && job?.status === "working"}>${shown ? said(shown.reason) : nothing}</p>
    ${shown ? nothing : jobNote(job && { ...job, earlier: undefined }, "advice", app, "Thinking…")}
    ${hasSubstitute ? button(`Watch ${usual.title} instead`, substitute) : nothing}
    ${state.isNarrow ? nothing : playOnRow(state, app)}`;
}

/**
 * @param {Playing} state
 * @param {App} app
 */
function adviceHeading(state, app) {
  const { isGuest, seats } = state.snapshot;
  const who = isGuest ? html`<span class="dim">Your agent</span>` : agentMenu(state, app, 0);
  return html`<div class="row heading">
    <h2 id="advice-title">Next move</h2>${seats.length === 1 ? who : nothing}
    <span class="grow"></span>${speedMenu(state, app)}
  </div>`;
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
