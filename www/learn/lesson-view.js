// A lesson: its stage and its steps on one side, and its words and sentences on the other.

import { html, nothing } from "lit-html";
import { cause, isRefusal } from "../core/errors.js";
import { caret, choices, jobNote, prose } from "../views/parts.js";
import { transport } from "../views/transport.js";
import { handControls, handStage, handWords } from "./hand-view.js";
import { sentencesCard } from "./sentences-view.js";
import { stageView } from "./stages.js";
import { WORK } from "./state.js";
import { told } from "./told.js";

/** @import { App } from "../app.js" */
/** @import { Job } from "../core/jobs.js" */
/** @import { State } from "../core/state.js" */
/** @import { Method, Texts } from "../pkg/full.js" */
/** @import { Learn } from "./actions.js" */

/**
 * @param {State} state
 * @param {Method} method
 * @param {Learn} learn
 * @param {HTMLCanvasElement} canvas
 * @param {App} app
 */
export function lessonView(state, method, learn, canvas, app) {
  const { lesson, sheet, stepShown: step, isStale } = learn;
  const [stage, words, controls] = lesson
    ? [
        stageView(lesson, step),
        told(lesson.steps[step].words, learn),
        stepControls(lesson.steps.length, learn),
      ]
    : sheet
      ? [handStage(sheet, learn), handWords(sheet, learn), handControls(sheet, learn)]
      : [nothing, undefined, nothing];
  const caution = !isStale && (lesson ?? sheet)?.caution;
  const hasBoard = (lesson ?? sheet)?.board && lesson?.stage.method !== "worlds";
  return html`<div class="lesson">
    <div class="showing">
      ${method === "resolution" ? modes(learn) : nothing}
      <div class="scene" ?inert=${isStale} tabindex="0" role="group" aria-label="The work so far">${stage}</div>
      <div class="controls" ?inert=${isStale}>${controls}</div>
    </div>
    <section class="card saying" tabindex="0" aria-label="This step">${(!isStale && words) || trouble(state.jobs[WORK], app)}
      ${caution ? html`<p class="gold small" role="status">${prose(caution)}</p>` : nothing}
    </section>
    <div class="panels">
      ${hasBoard ? html`<div class="stage">${canvas}</div>` : nothing}
      ${sentencesCard(state, method, learn, app)}
    </div>
  </div>`;
}

/** @param {Learn} learn */
function modes(learn) {
  /** @type {(title: string, page: "resolution" | "by-hand") => Parameters<typeof choices>[0][0]} */
  const mode = (title, page) => ({
    title,
    current: learn.state.page === page,
    choose: () => learn.go(page),
  });
  return choices([mode("Watch it", "resolution"), mode("Do it yourself", "by-hand")]);
}

/**
 * @param {number} steps
 * @param {Learn} learn
 */
function stepControls(steps, learn) {
  const [at, last, isRunning] = [learn.stepShown, steps - 1, Boolean(learn.state.isRunning)];
  const place = `${at + 1} of ${steps}`;
  return transport({ at, last, place, canStep: at < last, canRun: true, isRunning }, learn);
}

/**
 * A refusal shows the line that it is about, with a caret under its place.
 * @param {Job | undefined} job
 * @param {App} app
 */
function trouble(job, app) {
  if (!job || !isRefusal(job.error)) return jobNote(job, WORK, app, "Working…");
  const { place, message } = job.error;
  if (!place) return html`<p class="problem" role="alert">${cause(job.error)}</p>`;
  const { kb, ask } = /** @type {Texts} */ (
    job.question.args.find((argument) => typeof argument === "object")
  );
  const line = place.line ? kb.split(/\r\n?|\n/)[place.line - 1] : ask;
  return html`<p class="problem" role="alert">In the ${place.line ? "knowledge base" : "question"}, ${prose(message)}.</p>
    ${caret(line, place.column)}`;
}
