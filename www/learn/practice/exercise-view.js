// One exercise: a position, an answer for each square of its frontier, and their marking.

import { html, nothing } from "lit-html";
import { answerOf } from "../../core/jobs.js";
import { button, jobNote, menu } from "../../views/parts.js";
import { explanation } from "../../views/why.js";
import { WORK } from "../state.js";
import { told } from "../told.js";
import { FINDINGS, LEVELS } from "./kinds.js";

/** @import { App } from "../../app.js" */
/** @import { State } from "../../core/state.js" */
/** @import { ExerciseView, MarkedAnswer, Marking, Square } from "../../pkg/full.js" */
/** @import { Learn } from "../actions.js" */

export const TASK =
  "What can you prove of each lettered square? If it could go either way, answer “Cannot tell”.";

/** @param {number} index */
export const letter = (index) => String.fromCharCode(65 + index);

/** @param {import("../../pkg/full.js").Square[]} squares */
export const lettered = (squares) =>
  squares.map((square, index) => ({ square, text: letter(index) }));

/**
 * @param {number} level
 * @param {(level: number) => unknown} choose
 */
export function levelMenu(level, choose) {
  const onChange = (/** @type {string} */ chosen) => choose(Number(chosen));
  return menu({ label: "Level", options: LEVELS, value: `${level}`, onChange });
}

/**
 * @param {State} state
 * @param {Learn} learn
 * @param {HTMLCanvasElement} canvas
 * @param {App} app
 * @returns {import("../../views/shell.js").Parts}
 */
export function exerciseView({ jobs, frame }, learn, canvas, app) {
  /** @type {{exercise?: ExerciseView, marking?: Marking}} */
  const { exercise, marking } = answerOf(jobs[WORK]) ?? {};
  const { seed, level } = learn.state;
  const questions = exercise?.squares.map((square, index) =>
    askedSquare(square, index, learn.state.answers[index], marking?.answers[index], (finding) =>
      learn.exercises.answer(index, finding),
    ),
  );
  const task = html`${marking ? told(marking.words, learn, "gold") : nothing}
    <p><b>${TASK}</b></p><p class="dim small">${exercise?.rules}</p>
    ${questions}`;
  const canCheck = exercise && !marking;
  return {
    kind: "exercise",
    status: levelMenu(level, (level) => learn.exercises.open({ level })),
    figure: html`<div class="stage">${exercise ? canvas : nothing}</div>`,
    words: html`<section class="stack" aria-label="The exercise">${exercise ? task : jobNote(jobs[WORK], WORK, app, "Working…")}</section>
      <div class="stack">
        <p class="dim small">Exercise ${seed}, level ${level}. Share copies its link, with your answers.</p>
        ${frame === "embed" ? nothing : button("Print sheets for a class…", () => learn.go("sheets"))}
      </div>`,
    controls: html`<div class="row">
      ${button("Another", () => learn.exercises.open())}
      ${button("Check my answers", () => app.attempt(() => learn.exercises.handIn()), { kind: canCheck ? "main" : "", isIdle: !canCheck })}
    </div>`,
  };
}

/**
 * @param {Square} square
 * @param {number} index
 * @param {string} given
 * @param {MarkedAnswer | undefined} marked
 * @param {(finding: string) => unknown} answer
 */
export function askedSquare({ x, y }, index, given, marked, answer) {
  const options = Object.entries(FINDINGS).map(([finding, title]) =>
    button(title, () => answer(finding), {
      isPressed: given === finding,
      isIdle: marked && given !== finding,
    }),
  );
  const verdict = marked?.why.length
    ? html`<div class="correction"><b class="bad">✗ The answer is “${FINDINGS[marked.right]}”.</b>
        ${marked.why.map((why) => explanation({ ...why, topics: [], chance: undefined }, () => {}))}</div>`
    : marked && html`<b class="good">✓ Right.</b>`;
  return html`<div class="asked" role="group" aria-label="Square ${letter(index)}">
    <div class="row"><b translate="no">${letter(index)} <span class="dim">[${x},${y}]</span></b>${options}</div>${verdict}
  </div>`;
}
