// The one sentence that matters now: what is happening, the next move, a hint, or the ending.

import { html, nothing } from "lit-html";
import { isRefusal } from "../core/errors.js";
import { agentOf, entryOf } from "../core/state.js";
import { adviceJob, adviceOf, nextMove } from "../game/questions.js";
import { button, jobNote, said } from "./parts.js";
import { agentMenu, speedMenu } from "./players.js";

/** @import { App } from "../app.js" */
/** @import { Playing } from "../core/state.js" */

/**
 * @param {Playing} state
 * @param {App} app
 * @param {unknown} buttons What goes at the card's foot.
 */
export function sentenceCard(state, app, buttons) {
  const { hasEnded, isWon, watching, tip } = state.snapshot;
  const isGuiding = state.look.guide && tip && !state.isReviewing;
  const kind = isWon ? "ended won" : hasEnded ? "ended" : isGuiding ? "guiding" : "";
  const isLostGuide = state.look.guide && hasEnded && !isWon;
  const words = hasEnded ? ending : watching ? advice : forPlayer;
  return html`<section class="card sentence ${kind}" id="message-card" aria-label="What is happening">
    ${words(state, app)}
    ${isLostGuide ? html`<p class="gold">Press Back, and the guide goes on.</p>` : nothing} ${buttons}
  </section>`;
}

/**
 * @param {Playing} state
 * @param {App} app
 */
function forPlayer(state, app) {
  const { snapshot, look, hints, mode } = state;
  const { view, tip, seats } = snapshot;
  if (state.isAiming)
    return html`<p id="message" role="status"><b>Which way?</b> Tap a square in line with yours, or an arrow.</p>`;
  if (hints) return html`<div id="hint-text">${hint(state, app)}</div>`;
  if (look.guide && tip && !state.isReviewing) {
    return html`<div id="guide"><p role="status">${said(tip.words)}</p>
      ${button("Skip the guide", () => app.attempt(() => app.navigation.open("#")), { kind: "quiet" })}</div>`;
  }
  const [job, isAgentsTurn] = [adviceJob(state), Boolean(seats[view.seat])];
  const facesAgent = seats.some(Boolean) && !isAgentsTurn && view.at < seats.length;
  const who = facesAgent ? `You are player ${view.seat + 1}. ` : "";
  const goal =
    isAgentsTurn && mode === "idle" ? "The agent is paused: press Step." : who + view.goal;
  return html`<p><span id="message">${said(view.message)}</span> <span id="goal" class="dim">${goal}</span></p>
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
  return html`<div class="row"><b class="grow" role="status">${answer.nudge}</b>
    ${button("Show the move", () => app.actions.hint())}</div>`;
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
 * Offers to leave a recording where the seated agent would. A phone has it below Step, which must
 * not move from under the finger.
 * @param {Playing} state
 * @param {App} app
 */
export function playOnRow(state, app) {
  const [{ isGuest, recorded, watching, hasEnded }, own] = [state.snapshot, adviceOf(state)];
  const differs = recorded && own && own.choice !== recorded.choice;
  if (!watching || hasEnded || state.mode === "running" || !(differs || isGuest)) return nothing;
  const agent = entryOf(state).agents.find(({ agent }) => agent === agentOf(state))?.title;
  const words = differs
    ? `${agent}’s choice: ${own.reason.lead.toLowerCase()}.`
    : "This is your agent’s game.";
  return html`<div class="row aside"><span class="dim grow">${words}</span>
    ${button(`Let ${agent} play from here`, () => app.actions.playOn(), { kind: "quiet" })}</div>`;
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
