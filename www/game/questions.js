// What the state asks of the workers. A question that it no longer asks is dropped with its answer.

import { agentOf, isPlaying } from "../core/state.js";

/** @import { Job, Jobs, Question } from "../core/jobs.js" */
/** @import { PageStore, Playing } from "../core/state.js" */
/** @import { Advice } from "../pkg/full.js" */

/** @type {Record<string, (state: Playing) => Question | false | undefined>} By slot. */
const QUESTIONS = {
  advice(state) {
    const { position, seats, view, advice, hasEnded, isGuest, recorded } = state.snapshot;
    // A run along a recording has no use for what the agent would do instead.
    const isPassing = state.mode === "running" && recorded;
    if (!seats[view.seat] || isPassing || advice || hasEnded || isGuest) return undefined;
    return { worker: "agent", job: "advise", args: [position, agentOf(state)] };
  },
  hint: ({ hints, snapshot }) =>
    hints > 0 && { worker: "agent", job: "hint", args: [snapshot.position] },
  review: ({ look, snapshot }) =>
    look.review && { worker: "agent", job: "review", args: [snapshot.recording] },
  why({ look, snapshot: { view, selected, link } }) {
    if (!view.knowledge || !(selected || look.formula)) return undefined;
    return { worker: "study", job: "explain", args: [link, look.formula] };
  },
  odds({ look, snapshot: { view, link } }) {
    if (!view.knowledge || !look.odds || view.outcome !== "playing") return undefined;
    return { worker: "study", job: "odds", args: [link, look.odds] };
  },
  sentences: ({ dialog, snapshot }) =>
    dialog?.name === "sentences" && {
      worker: "study",
      job: "sentences",
      args: [snapshot.position],
    },
  // Safari lets a page copy only during the click, so the result is ready before it is wanted.
  result({ about, snapshot, helps }) {
    if (!about.daily || snapshot.view.outcome === "playing") return undefined;
    return { worker: "study", job: "dailyResult", args: [snapshot.recording, helps] };
  },
};

/**
 * @param {PageStore} store
 * @param {Jobs} jobs
 */
export function keepAsking(store, jobs) {
  store.subscribe(() => {
    for (const [slot, question] of Object.entries(QUESTIONS))
      jobs.want(slot, isPlaying(store.state) && question(store.state));
  });
}

/**
 * The worker's job of choosing the agent's move in this very position.
 * @param {Playing} state
 * @returns {Job<Advice> | undefined}
 */
export function adviceJob({ jobs, snapshot }) {
  return jobs.advice?.question.args[0] === snapshot.position ? jobs.advice : undefined;
}

/**
 * What the agent would do now, once that is known.
 * @param {Playing} state
 */
export function adviceOf(state) {
  return state.snapshot.advice ?? adviceJob(state)?.result;
}

/**
 * What Step will do: the recorded move if there is one, with the agent's reason if it agrees.
 * @param {Playing} state
 */
export function nextMove(state) {
  const [{ recorded }, advice] = [state.snapshot, adviceOf(state)];
  return recorded && recorded.choice !== advice?.choice ? recorded : advice;
}
