// The stage of every lesson: one figure, one sentence, and the algorithm with its current line lit.

import { html, nothing } from "lit-html";
import { cause, isRefusal } from "../core/errors.js";
import { caret, choices, jobNote, prose, symbols } from "../views/parts.js";
import { transport } from "../views/transport.js";
import { figure } from "./figures/figure.js";
import { handControls, handFigure, handWords } from "./hand-view.js";
import { sentencesCard } from "./sentences-view.js";
import { settingsCard } from "./settings-view.js";
import { lessonOf, methodOf, WORK } from "./state.js";
import { told } from "./told.js";

/** @import { App } from "../app.js" */
/** @import { Job } from "../core/jobs.js" */
/** @import { State } from "../core/state.js" */
/** @import { Lesson, Texts } from "../pkg/full.js" */
/** @import { Learn } from "./actions.js" */
/** @import { Page } from "./state.js" */

/**
 * @param {State} state
 * @param {Learn} learn
 * @param {HTMLCanvasElement} canvas
 * @param {App} app
 */
export function lessonView(state, learn, canvas, app) {
  const { lesson, sheet, stepShown: step, isStale } = learn;
  const [shown, method] = [lesson ?? sheet, methodOf(learn.state.page)];
  const [scene, words, controls] = lesson
    ? [
        figure(lesson, learn, canvas, (asked) => app.attempt(() => learn.showProof(asked))),
        told(lesson.steps[step].words, learn),
        stepControls(lesson.steps.length, learn),
      ]
    : sheet
      ? [handFigure(sheet, learn), handWords(sheet, learn), handControls(sheet, learn)]
      : [nothing, undefined, nothing];
  const caution = !isStale && shown?.caution;
  const hasBoard = shown?.board && lesson?.stage.method !== "worlds";
  // On a phone the box that is typed in is far below the sentence, so it repeats a refusal.
  const refusal =
    isStale && state.isNarrow
      ? html`<p class="problem">${cause(state.jobs[WORK]?.error)}</p>`
      : nothing;
  return html`<div class="lesson">
    ${titleRow(shown?.question, learn)}
    <div class="showing">
      <div class="scene" ?inert=${isStale} tabindex="0" role="group" aria-label="The work so far">${scene}</div>
      <div class="controls" ?inert=${isStale}>${controls}</div>
    </div>
    <section class="card saying" tabindex="0" aria-label="This step">${(!isStale && words) || trouble(state.jobs[WORK], app)}
      ${caution ? html`<p class="gold small" role="status">${prose(caution)}</p>` : nothing}
    </section>
    <div class="panels">
      ${lesson ? algorithmCard(lesson, step) : nothing}
      ${hasBoard ? html`<div class="stage">${canvas}</div>` : nothing}
      ${method ? sentencesCard(state, method, learn, app, refusal) : settingsCard(state, learn, app, refusal)}
    </div>
  </div>`;
}

/**
 * @param {string | undefined} question
 * @param {Learn} learn
 */
function titleRow(question, learn) {
  const [title, pages] = lessonOf(learn.state.page);
  const modes = Object.entries(pages).map(([page, title]) => ({
    title,
    current: learn.state.page === page,
    choose: () => learn.go(/** @type {Page} */ (page)),
  }));
  return html`<div class="row title">
    <h2 class="lesson-title grow"><span>${title}</span> ${question ? html`<small translate="no">α: ${symbols(question)}</small>` : nothing}</h2>
    ${modes.length > 1 ? choices(modes) : nothing}
  </div>`;
}

/**
 * @param {Lesson} lesson
 * @param {number} step
 */
function algorithmCard({ algorithm, steps }, step) {
  const lines = algorithm.map((line, index) => {
    const isLit = index === steps[step].algorithmLine;
    return html`<li class="${line.startsWith(" ") ? "within" : ""} ${isLit ? "named" : ""}" aria-current=${isLit ? "step" : nothing}>${prose(line, ["KB"])}</li>`;
  });
  return html`<section class="card algorithm" aria-label="The algorithm"><ol>${lines}</ol></section>`;
}

/**
 * @param {number} steps
 * @param {Learn} learn
 */
function stepControls(steps, learn) {
  const [at, last, isRunning] = [learn.stepShown, steps - 1, Boolean(learn.state.isRunning)];
  const [place, canStep] = [`${at + 1} of ${steps}`, at < last || Boolean(learn.neighbour(1))];
  return transport({ at, last, place, canStep, canRun: true, isRunning }, learn);
}

/**
 * A refusal shows the line that it is about, with a caret under its place.
 * @param {Job | undefined} job
 * @param {App} app
 */
function trouble(job, app) {
  if (!job || !isRefusal(job.error)) return jobNote(job, WORK, app, "Working…");
  const { place, message } = job.error;
  if (!place || job.question.job === "lessonOnGame")
    return html`<p class="problem" role="alert">${cause(job.error)}</p>`;
  const { kb, ask } = /** @type {Texts} */ (
    job.question.args.find((argument) => typeof argument === "object")
  );
  const line = place.line ? kb.split(/\r\n?|\n/)[place.line - 1] : ask;
  return html`<p class="problem" role="alert">In the ${place.line ? "knowledge base" : "question"}, ${prose(message)}.</p>
    ${caret(line, place.column)}`;
}
