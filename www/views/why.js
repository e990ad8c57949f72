// The proof of a selected square or a typed formula, or two caves that leave it open.

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { boardPicture } from "../board/picture.js";
import { cause, isRefusal } from "../core/errors.js";
import { answerOf } from "../core/jobs.js";
import { button, caret, choices, heading, jobNote, prose, said, symbols } from "./parts.js";

/** @import { App } from "../app.js" */
/** @import { Playing } from "../core/state.js" */
/** @import { Explanation, Refusal, WitnessCave } from "../pkg/full.js" */

/**
 * @param {Playing} state
 * @param {App} app
 */
export function whyTopic(state, app) {
  const [job, { selected }, { formula }] = [state.jobs.why, state.snapshot, state.look];
  if (!job) return nothing;
  const title = selected
    ? prose(`Square [${selected.x},${selected.y}]`)
    : html`<code translate="no">${formula}</code>`;
  const answer = answerOf(job);
  const body = answer
    ? explanation(answer, (topic) => app.actions.ask(topic, selected), toLesson(answer, state, app))
    : isRefusal(job.error)
      ? refused(job.error, formula)
      : jobNote(job, "why", app, "Reasoning…");
  return html`<section id="why-card">
    ${heading(html`Why? ${title}`, () => app.actions.ask(""), "why-title")}
    <div id="why" aria-busy=${job.status === "working"}>${body}</div>
  </section>`;
}

/**
 * @param {Explanation} answer
 * @param {Playing} state
 * @param {App} app
 */
function toLesson({ lesson, verdict }, { frame }, app) {
  if (!lesson || frame === "embed") return nothing;
  const words = verdict === "unknown" ? "See the possible worlds" : "Step through this proof";
  const open = () => app.attempt(() => app.navigation.openLesson(lesson));
  return button(words, open, { kind: "quiet" });
}

/**
 * @param {Explanation} answer
 * @param {(formula: string) => void} ask
 * @param {unknown} [lesson] A button that leads to one.
 */
export function explanation(
  { headline, chance, steps, refutation, caves, topics },
  ask,
  lesson = nothing,
) {
  const items = steps.map(
    (step) =>
      html`<li><i>${step.mark}</i><span>${prose(step.words)}</span> ${symbols(step.symbols)}</li>`,
  );
  const lines = refutation.map(
    ({ clause, source }) => html`<li><div>${symbols(clause)}${prose(source)}</div></li>`,
  );
  const options = topics.map(({ title, current, formula }) => ({
    title,
    current,
    choose: () => ask(formula),
  }));
  return html`<p role="status">${said(headline, "gold")} ${prose(chance)}</p>
    ${items.length ? html`<ol class="steps">${items}</ol>` : nothing}
    ${caves.length ? html`<div class="pictures">${guard([caves], () => caves.map(witness))}</div>` : nothing}
    <div class="more">
      ${options.length ? choices(options) : nothing}
      <details ?hidden=${!lines.length}><summary>The same by resolution</summary><ol class="refutation">${lines}</ol></details>
      ${lesson}
    </div>`;
}

/** @param {WitnessCave} cave */
function witness({ title, board, focus }) {
  return html`<figure>${boardPicture(board, `A cave that fits: ${title}`, focus)}<figcaption>${prose(title)}</figcaption></figure>`;
}

/**
 * @param {Error & Refusal} refusal
 * @param {string} formula
 */
function refused(refusal, formula) {
  const { message, place } = refusal;
  return html`<p class="bad" role="alert">${prose(place ? `In the formula, ${message}` : cause(refusal))}</p>
    ${place ? caret(formula, place.column) : nothing}`;
}
