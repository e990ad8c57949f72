// The screen of every lesson: one figure, one sentence, and the algorithm with its current line lit.

import { html, nothing } from "lit-html";
import { cause, isRefusal } from "../../core/errors.js";
import { button, caret, choices, jobNote, prose, symbols } from "../../views/parts.js";
import { onwards } from "../../views/transport.js";
import { PAGES, pagesOf } from "../course.js";
import { methodOf, WORK } from "../state.js";
import { told } from "../told.js";
import { handControls, handFigure, handWords, literalsToKeep } from "./hand-view.js";
import { editorTopic, questionField, sentencesTopic } from "./sentences-view.js";
import { settingsTopic } from "./settings-view.js";

/** @import { App } from "../../app.js" */
/** @import { Job } from "../../core/jobs.js" */
/** @import { State } from "../../core/state.js" */
/** @import { Lesson, Texts } from "../../pkg/full.js" */
/** @import { Learn } from "../actions.js" */

/**
 * @param {State} state
 * @param {Learn} learn
 * @param {HTMLCanvasElement} canvas
 * @param {App} app
 * @returns {import("../../views/shell.js").Parts}
 */
export function lessonView(state, learn, canvas, app) {
  const { lesson, sheet, stepShown: step, isStale } = learn;
  const [shown, method, { isNarrow }] = [lesson ?? sheet, methodOf(learn.state.page), state];
  const isEditing = method && learn.state.isEditing;
  const place = lesson ? `${step + 1} of ${lesson.stepCount}` : "";
  const [scene, buttons] = lesson
    ? [
        PAGES[learn.state.page].figure?.(lesson.stage, {
          step,
          named: learn.told?.lines ?? [],
          knowledge: lesson.knowledge,
          learn,
          canvas,
        }),
        stepControls(lesson.stepCount, place, learn),
      ]
    : [sheet && handFigure(sheet, learn), sheet && handControls(sheet, learn)];
  // The worlds are caves themselves, and a projected truth table leaves no room for one.
  const hasCave =
    shown?.board && method !== "worlds" && !(method === "table" && state.frame === "present");
  const cave = hasCave ? html`<div class="stage small-cave">${canvas}</div>` : nothing;
  // A phone's figure has no width to spare, and neither has a truth table or a proof by hand.
  const isCaveInCard = isNarrow || method === "table" || sheet;
  const modes = modesOf(learn);
  const heading = html`<div class="row title">
    <p class="grow" translate="no">${shown?.question ? html`α: ${symbols(shown.question)}` : nothing}</p>${modes}
  </div>`;
  const note = trouble(state.jobs[WORK], app);
  const algorithm =
    lesson && !isEditing ? algorithmTopic(lesson, learn.told?.algorithmLine) : nothing;
  // Where the lesson follows a slider, that must be in sight together with the step's sentence.
  const { isLive } = PAGES[learn.state.page];
  const isAtEnd = isLive && step + 1 === lesson?.stepCount;
  return {
    kind: `lesson ${isEditing || isStale ? "reading" : ""} ${isAtEnd ? "settled" : ""}`,
    status: html`${method ? questionField(method, learn) : nothing}<span id="move-number" class="dim">${place}</span>`,
    figure: html`${!isNarrow && (shown?.question || modes) ? heading : nothing}
      <div class="showing" ?inert=${isStale}>
        <div class="scene" tabindex="0" role="group" aria-label="The work so far">${scene}</div>
        ${isCaveInCard ? nothing : cave}
      </div>
      ${sheet ? html`<div ?inert=${isStale}>${literalsToKeep(sheet.lines, learn)}</div>` : nothing}`,
    // A refusal stands next to the box that was typed in.
    words: html`${isEditing ? editorTopic(method, learn) : nothing}
      <section class="saying" aria-label="This step">${shown && !(isStale && method) ? sentenceOfStep(learn) : method || !isStale ? note : nothing}</section>
      ${isNarrow && modes ? modes : nothing}
      ${isLive && isNarrow ? nothing : algorithm}
      ${isCaveInCard && !isEditing ? cave : nothing}
      ${method ? sentencesTopic(state, method, learn, app) : settingsTopic(state, learn, app, isStale ? note : nothing)}
      ${isLive && isNarrow ? algorithm : nothing}`,
    controls: html`<div class="row" ?inert=${isStale}>${buttons}</div>`,
  };
}

/** @param {Learn} learn */
function sentenceOfStep(learn) {
  const { lesson, sheet } = learn;
  const caution = (lesson ?? sheet)?.caution;
  const words = learn.told?.words;
  return html`${words ? told(words, learn) : sheet && handWords(sheet, learn)}
    ${caution ? html`<p class="gold small" role="status">${prose(caution)}</p>` : nothing}`;
}

/**
 * The pages of a lesson that has several.
 * @param {Learn} learn
 */
function modesOf(learn) {
  const modes = pagesOf(PAGES[learn.state.page].lesson).map((page) => ({
    title: PAGES[page].title ?? "",
    current: learn.state.page === page,
    choose: () => learn.go(page),
  }));
  return modes.length > 1 ? choices(modes) : undefined;
}

/**
 * @param {Lesson} lesson
 * @param {number} [lit] The index of the line that the step carries out.
 */
function algorithmTopic({ algorithm }, lit) {
  const lines = algorithm.map((line, index) => {
    const isLit = index === lit;
    return html`<li class="${line.startsWith(" ") ? "within" : ""} ${isLit ? "named" : ""}" aria-current=${isLit ? "step" : nothing}>${prose(line, ["KB"])}</li>`;
  });
  return html`<section class="algorithm" aria-label="The algorithm"><ol>${lines}</ol></section>`;
}

/**
 * @param {number} steps
 * @param {string} place
 * @param {Learn} learn
 */
function stepControls(steps, place, learn) {
  const [at, last, isRunning] = [learn.stepShown, steps - 1, Boolean(learn.state.isRunning)];
  const [canGoBack, canStep] = [
    at > 0 || learn.neighbour(-1),
    at < last || Boolean(learn.neighbour(1)),
  ];
  return html`${button("Back", () => learn.back(), { id: "back", kind: "fixed", isIdle: !canGoBack })}
    ${onwards({ at, last, place, canStep, canRun: true, isRunning }, learn)}`;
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
  return html`<div class="refusal">
    <p class="problem" role="alert">In the ${place.line ? "knowledge base" : "question"}, ${prose(message)}.</p>
    ${caret(line, place.column)}
  </div>`;
}
