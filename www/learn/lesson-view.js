// A lesson: its stage and its steps on one side, and its words and sentences on the other.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { cause, isRefusal } from "../core/errors.js";
import { button, caret, choices, jobNote, valueIn } from "../views/parts.js";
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
  const { lesson, sheet, step } = learn;
  const [stage, words, controls] = lesson
    ? [
        stageView(lesson, step),
        told(lesson.steps[step].words),
        transport(lesson.steps.length, learn),
      ]
    : sheet
      ? [handStage(sheet, learn), handWords(sheet, learn), handControls(sheet, learn)]
      : [nothing, trouble(state.jobs[WORK], app), nothing];
  const hasBoard = (lesson ?? sheet)?.board && lesson?.stage.method !== "worlds";
  return html`<div class="lesson">
    <div class="showing">
      ${method === "resolution" ? modes(learn) : nothing}
      <div class="scene" tabindex="0" role="group" aria-label="The work so far">${stage}</div>
      <div class="stack controls">${controls}</div>
    </div>
    <section class="card saying" tabindex="0" aria-label="This step">${words}
      ${lesson?.caution ? html`<p class="gold small" role="status">${lesson.caution}</p>` : nothing}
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
function transport(steps, learn) {
  const { step } = learn;
  const isLast = step === steps - 1;
  return html`<div class="row">
    ${button("Back", () => learn.back(), { isIdle: step === 0 })}
    ${button("Step", () => learn.forward(), { kind: isLast ? "" : "main", isIdle: isLast })}
    ${button(learn.state.isRunning ? "Pause" : "Run", () => learn.toggleRun(), { id: "run" })}
    <input type="range" id="timeline" aria-label="Steps" min="0" max=${steps - 1} .value=${live(`${step}`)}
      aria-valuetext="step ${step + 1} of ${steps}"
      @input=${(/** @type {Event} */ event) => learn.seek(Number(valueIn(event)))}>
    <span id="step-number" class="dim">${step + 1} of ${steps}</span>
  </div>`;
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
  return html`<p class="problem" role="alert">In the ${place.line ? "knowledge base" : "question"}, ${message}.</p>
    ${caret(line, place.column)}`;
}
