// The question that Learn's state puts to the worker.

import { PAGES } from "./course.js";
import { subjectOf } from "./state.js";

/** @import { Question } from "../core/jobs.js" */
/** @import { LearnState } from "./state.js" */

/**
 * @param {LearnState} state
 * @returns {Question | undefined}
 */
export function questionOf({ page, texts, done, tried, level, answers, filledIn, ...state }) {
  const worker = "learn";
  const { law, kind, seed, answer, checked } = state.settings;
  if (page === "laws") return { worker, job: "judgeLaws", args: [law, state.settings] };
  if (page === "practice")
    return { worker, job: "practise", args: [kind, seed, answer, Boolean(checked)] };
  const step = PAGES[page].isLive && { step: `${state.step}` };
  if (subjectOf(page))
    return { worker, job: "lessonOnGame", args: [page, { ...state.settings, ...step }] };
  if (page === "by-hand") return { worker, job: "byHand", args: [texts, done, tried] };
  if (page === "sheets")
    return { worker, job: "sheets", args: [state.setName, level, state.students] };
  if (page === "exercise")
    return {
      worker,
      job: "exercise",
      args: [state.seed, level, state.isChecked ? answers : undefined],
    };
  if (page === "papers" || page === "map") return undefined;
  if (page === "homework")
    return {
      worker,
      job: "homework",
      args: [filledIn.code, filledIn.id, filledIn.answers ?? [], state.paper.secret],
    };
  if (page === "marking") {
    const pasted = state.pasted.trim() ? [{ name: "the pasted text", text: state.pasted }] : [];
    return { worker, job: "marking", args: [state.set, [...state.uploads, ...pasted]] };
  }
  return { worker, job: "lesson", args: [page, texts] };
}
