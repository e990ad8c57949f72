// The laws of the cave: one is asked for, typed, and answered with the cave that breaks it.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { answerOf } from "../../core/jobs.js";
import { button, caret, jobNote, menu, prose, said, symbols } from "../../views/parts.js";
import { WORK } from "../state.js";
import { partByPart, sentenceBox } from "./signs.js";

/** @import { LawsView, LawVerdict } from "../../pkg/full.js" */

const MARKS = { blank: "", unread: "… ", false: "✗ ", weak: "… ", right: "✓ " };
const TONES = { blank: "", unread: "", false: "bad", weak: "gold", right: "good" };
const HOW =
  "Type a sentence of first-order logic, with the buttons or with forall, exists, ~, &, |, => and <=>. A quantifier reaches as far to the right as it can. For example, this says that gold never lies in a pit:";

/** @type {import("../course.js").View} */
export function lawsView({ jobs }, learn, canvas, app) {
  /** @type {LawsView | undefined} */
  const view = answerOf(jobs[WORK]) ?? learn.lastAnswer;
  const note = jobNote(jobs[WORK], WORK, app, "Working…");
  if (!view) return { words: note };
  const { laws, shown, verdict } = view;
  const [{ name }, { settings, hints }] = [laws[shown], learn.state];
  const options = Object.fromEntries(
    laws.map((law, index) => [law.name, `${MARKS[law.state]}${index + 1}. ${law.title}`]),
  );
  const box = sentenceBox({
    label: "Your law",
    text: settings[name],
    vocabulary: view.vocabulary,
    hasLines: true,
    onChange: (text, isPasted) => learn.laws.type(name, text, isPasted),
  });
  const right = laws.filter(({ state }) => state === "right").length;
  const next = [...laws.slice(shown + 1), ...laws].find((law) => law.state !== "right");
  const hint = () => learn.change({ hints: hints + 1 });
  return {
    kind: "laws reading",
    status: html`${menu({ label: "Law", options, value: name, onChange: (law) => learn.laws.turnTo(law) })}
      <span id="move-number" class="dim" aria-label="${right} of ${laws.length} are right">${right}/${laws.length}</span>`,
    figure: html`<div class="stage">${canvas}</div>`,
    words: html`<section class="stack" aria-label="The law">
        <p id="asked">${prose(view.asked)}</p>
        ${view.hints.slice(0, hints).map((text) => html`<p class="gold small hint" role="status">${prose(text)}</p>`)}
        ${keyed(name, box)}
      </section>
      <section class="stack" id="verdict" aria-label="The verdict" aria-busy=${jobs[WORK]?.status === "working"}>
        ${jobs[WORK]?.status === "failed" ? note : verdictTopic(verdict, settings[name])}
      </section>`,
    controls: html`<div class="row">
      ${button("Hint", hint, { isIdle: hints >= view.hints.length })}
      ${button("Try the agent", () => learn.laws.takeTo("your-agent"), { kind: next ? "" : "main" })}
      ${button("Next law", () => learn.laws.turnTo((next === laws[shown] || !next ? laws[(shown + 1) % laws.length] : next).name), { kind: next && verdict.state === "right" ? "main" : "" })}
    </div>`,
  };
}

/**
 * @param {LawVerdict} verdict
 * @param {string} text
 */
function verdictTopic(verdict, text) {
  const { state, words, advice, place, read, evaluation, propositions, propositionCount } = verdict;
  if (state === "blank")
    return html`<p class="dim small">${HOW} ${symbols("∀s Gold(s) ⇒ ¬Pit(s)")}</p>`;
  const lines = (/** @type {string[]} */ all) => all.map((line) => html`<p>${symbols(line)}</p>`);
  const more = propositionCount - propositions.length;
  const line = place && text.split(/\r\n?|\n/)[(place.line ?? 1) - 1];
  return html`<p role="status">${said(words, TONES[state])}</p>
    ${place && line ? caret(line, place.column) : nothing}
    ${advice ? html`<p class="gold">${prose(advice)}</p>` : nothing}
    ${evaluation ? keyed(evaluation.text, partByPart(evaluation)) : nothing}
    ${read.length && !evaluation ? html`<div class="dim small">It is read as:${lines(read)}</div>` : nothing}
    ${read.length ? html`<details class="small"><summary>As propositions</summary>${lines(propositions)}${more ? html`<p class="dim">There are ${more} more.</p>` : nothing}</details>` : nothing}`;
}
