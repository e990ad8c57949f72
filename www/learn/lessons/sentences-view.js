// The question and the knowledge base: examples to choose from, and the student's own.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { button, choices, field, prose, valueIn } from "../../views/parts.js";
import { keptBox, unstored, working } from "../../views/room-parts.js";
import { examplesOf, MY_GAME } from "../state.js";
import { EXAMPLES } from "./examples.js";
import { knownSentences } from "./figures/clauses.js";

/** @import { App } from "../../app.js" */
/** @import { State } from "../../core/state.js" */
/** @import { Method } from "../../pkg/full.js" */
/** @import { Learn } from "../actions.js" */

const LEGEND =
  "A knowledge base entails α if α is true whenever all its sentences are. ¬ is not, ∧ and, ∨ or, ⇒ implies, ⇔ if and only if.";
const CAVE_LEGEND = "P1,2 says that [1,2] has a pit; W is a wumpus, B a breeze and S a stench.";
const SYNTAX =
  "One sentence a line, over any names, with ~ (not), & (and), | (or), => and <=>. P12 is short for P1,2. You can also paste LaTeX, clauses such as {A, ~B}, or a DIMACS file.";

/**
 * @param {"ask" | "over"} key
 * @param {Learn} learn
 * @param {string} [name]
 */
function line(key, learn, name) {
  return html`<input class="logic" aria-label=${name ?? nothing} autocomplete="off" autocapitalize="off" spellcheck="false"
    .value=${live(learn.state.texts[key])} @input=${(/** @type {Event} */ event) => learn.own.type({ [key]: valueIn(event) })}>`;
}

/**
 * It is in the line of status, so that a new question and its answer are in sight together.
 * @param {Method} method
 * @param {Learn} learn
 */
export function questionField(method, learn) {
  const name = method === "cnf" ? "The sentence, α" : "The question, α";
  return html`<label class="alpha"><span translate="no">α</span>${line("ask", learn, name)}</label>`;
}

/**
 * @param {Method} method
 * @param {Learn} learn
 */
export function editorTopic(method, learn) {
  const box = keptBox("logic", learn.state.texts.kb, (kb, isPasted) =>
    learn.own.type({ kb }, isPasted),
  );
  return html`<section class="stack editing" aria-label="Editing">
    ${method === "worlds" ? field("The worlds range over (up to 6 symbols)", line("over", learn)) : nothing}
    ${field("Knowledge base", box)}
  </section>`;
}

/**
 * @param {State} state
 * @param {Method} method
 * @param {Learn} learn
 * @param {App} app
 */
export function sentencesTopic(state, method, learn, app) {
  const { example, isEditing, hasOwn, isStored } = learn.state;
  const examples = examplesOf(method).map((name) => ({
    title: EXAMPLES[name].title,
    current: name === example,
    choose: () => learn.showExample(name),
  }));
  const shown = learn.lesson ?? learn.sheet;
  const own = { title: "My sentences", current: false, choose: () => learn.own.show() };
  return html`<section class="stack sentences" aria-label="The sentences">
    <div class="row wrap">
      ${button("Edit", () => learn.own.toggleEditing(), { isPressed: Boolean(isEditing) })}
      ${state.frame === "embed" ? nothing : button("Use my game", () => app.attempt(() => learn.useMyGame()))}
    </div>
    ${isEditing ? html`<p class="dim small">${prose(SYNTAX)}</p>` : nothing}
    ${unstored(isStored, "Share")}
    ${working(state, MY_GAME, app, "Reading the game…")}
    ${choices(hasOwn ? [...examples, own] : examples)}
    <details><summary>The sentences and their signs</summary>
      ${knownSentences(shown?.knowledge ?? [])}
      <p class="dim small">${prose(LEGEND)} ${shown?.board ? prose(CAVE_LEGEND, ["W", "B", "S"]) : nothing}</p>
    </details>
  </section>`;
}
