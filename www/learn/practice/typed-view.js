// A question whose answer is typed: as it stands in a homework, and on a page of its own for practice.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { live } from "lit-html/directives/live.js";
import { answerOf } from "../../core/jobs.js";
import { freshSeed } from "../../core/links.js";
import { button, field, jobNote, menu, prose, said, symbols, valueIn } from "../../views/parts.js";
import { treePicture } from "../lessons/figures/tree.js";
import { WORK } from "../state.js";
import { PRACTICE } from "./kinds.js";
import { partByPart, sentenceBox } from "./signs.js";

/** @import { Practice, Typed } from "../../pkg/full.js" */

/**
 * @param {Typed} task
 * @param {string} answer
 * @param {(answer: string) => unknown} onChange
 */
export function typedQuestion(task, answer, onChange) {
  const { lead, words, label, vocabulary, readAs, problem } = task;
  const line = html`<input inputmode=${task.isNumber ? "decimal" : "text"} maxlength="400" autocomplete="off" .value=${live(answer)}
    @input=${(/** @type {Event} */ event) => onChange(valueIn(event))}>`;
  return html`${lead ? html`<p><b>${prose(lead)}</b></p>` : nothing}<p class=${lead ? "dim small" : ""}>${prose(words)}</p>
    ${vocabulary.length ? sentenceBox({ label, text: answer, vocabulary, onChange }) : field(label, line)}
    <p class="small ${problem ? "bad" : "dim"}" role="status">${problem ?? (readAs && html`It is read as ${symbols(readAs)}`)}</p>`;
}

/** @type {import("../course.js").View} */
export function practiceView({ jobs }, learn, canvas, app) {
  /** @type {Partial<Practice>} */
  const { task, correction, isRight } = answerOf(jobs[WORK]) ?? learn.lastAnswer ?? {};
  const { kind, answer, checked } = learn.state.settings;
  const another = (chosen = kind) =>
    learn.open({ settings: { kind: chosen, seed: `${freshSeed()}`, answer: "", checked: "" } });
  const status = menu({
    label: "Kind of question",
    options: PRACTICE,
    value: kind,
    onChange: another,
  });
  if (!task || jobs[WORK]?.status === "failed")
    return { status, words: jobNote(jobs[WORK], WORK, app, "Working…") };
  const check = () => learn.change({ settings: { ...learn.state.settings, checked: "yes" } });
  const { notes = [], evaluation, lesson } = (checked && correction) || {};
  const tone = (/** @type {number} */ place) => (place ? "" : isRight ? "good" : "bad");
  return {
    kind: `laws reading ${task.vocabulary.length ? "" : "drawn"}`,
    status,
    figure: task.tree.length
      ? html`<div class="scene">${treePicture(task.tree)}</div>`
      : html`<div class="stage">${canvas}</div>`,
    words: html`<section class="stack" aria-label="The question">
        ${typedQuestion(task, answer, (text) => learn.adjust({ answer: text, checked: "" }))}
      </section>
      <section class="stack" id="verdict" aria-label="The verdict">
        <div class="stack" role="status">${notes.map((note, place) => html`<p>${said(note, tone(place))}</p>`)}</div>
        ${evaluation ? keyed(evaluation.text, partByPart(evaluation)) : nothing}
        ${lesson && !isRight ? button("See that step in the lesson", () => app.attempt(() => app.navigation.open(lesson))) : nothing}
      </section>`,
    controls: html`<div class="row">
      ${button("Another", () => another(), { kind: checked && isRight ? "main" : "" })}
      ${button("Check my answer", check, { kind: checked ? "" : "main", isIdle: Boolean(checked) || !answer.trim() })}
    </div>`,
  };
}
