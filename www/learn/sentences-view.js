// The question and the knowledge base: examples to choose from, and the student's own.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { button, choices, field, prose, symbols, valueIn } from "../views/parts.js";
import { keptBox, unstored, working } from "../views/room-parts.js";
import { EXAMPLES, LESSONS } from "./examples.js";
import { MY_GAME } from "./state.js";

/** @import { App } from "../app.js" */
/** @import { State } from "../core/state.js" */
/** @import { Method } from "../pkg/full.js" */
/** @import { Learn } from "./actions.js" */

const LEGEND =
  "A knowledge base entails α if α is true whenever all its sentences are. ¬ is not, ∧ and, ∨ or, ⇒ implies, ⇔ if and only if.";
const CAVE_LEGEND = "P1,2 says that [1,2] has a pit; W is a wumpus, B a breeze and S a stench.";
const SYNTAX =
  "One sentence a line, over any names, with ~ (not), & (and), | (or), => and <=>. P12 is short for P1,2. You can also paste LaTeX, clauses such as {A, ~B}, or a DIMACS file.";

/**
 * @param {State} state
 * @param {Method} method
 * @param {Learn} learn
 * @param {App} app
 */
export function sentencesCard(state, method, learn, app) {
  const { texts, example, isEditing, hasOwn, isStored } = learn.state;
  /** @type {(key: "ask" | "over") => unknown} */
  const line = (key) =>
    html`<input class="logic" autocomplete="off" autocapitalize="off" spellcheck="false" .value=${live(texts[key])}
      @input=${(/** @type {Event} */ event) => learn.type({ [key]: valueIn(event) })}>`;
  const box = keptBox("logic", texts.kb, (kb, isPasted) => learn.type({ kb }, isPasted));
  const editor = html`${field("Knowledge base", box)}
    ${method === "worlds" ? field("The worlds range over (up to 6 symbols)", line("over")) : nothing}
    <p class="dim small">${prose(SYNTAX)}</p>`;
  const examples = LESSONS[method].examples.map((name) => ({
    title: EXAMPLES[name].title,
    current: name === example,
    choose: () => learn.showExample(name),
  }));
  const own = { title: "My sentences", current: false, choose: () => learn.showOwn() };
  return html`<section class="card stack sentences" aria-label="The sentences">
    ${field(prose(method === "cnf" ? "The sentence, α" : "The question, α"), line("ask"))}
    <div class="row wrap">
      ${button("Edit", () => learn.toggleEditing(), { isPressed: Boolean(isEditing) })}
      ${state.frame === "embed" ? nothing : button("Use my game", () => app.attempt(() => learn.useMyGame()))}
    </div>
    ${isEditing ? editor : knowledgeList(learn)}
    ${unstored(isStored, "Share")}
    <p class="dim small">${prose(LEGEND)} ${(learn.lesson ?? learn.sheet)?.board ? prose(CAVE_LEGEND, ["W", "B", "S"]) : nothing}</p>
    ${working(state, MY_GAME, app, "Reading the game…")}
    ${choices(hasOwn ? [...examples, own] : examples)}
  </section>`;
}

/** @param {Learn} learn */
function knowledgeList(learn) {
  const sentences = (learn.lesson ?? learn.sheet)?.knowledge ?? [];
  if (!sentences.length) return nothing;
  const items = sentences.map(
    (sentence, index) =>
      html`<li><span class="dim small" translate="no">R${index + 1}</span>${symbols(sentence)}</li>`,
  );
  return html`<div><h2>Knowledge base (KB)</h2><ol class="known">${items}</ol></div>`;
}
