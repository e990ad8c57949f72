// The question and the knowledge base: examples to choose from, and the student's own.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { button, choices, field, prose, valueIn } from "../views/parts.js";
import { keptBox, unstored, working } from "../views/room-parts.js";
import { EXAMPLES, METHODS } from "./examples.js";
import { knownSentences } from "./figures/clauses.js";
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
 * @param {unknown} refusal
 */
export function sentencesCard(state, method, learn, app, refusal) {
  const { texts, example, isEditing, hasOwn, isStored } = learn.state;
  /** @type {(key: "ask" | "over") => unknown} */
  const line = (key) =>
    html`<input class="logic" autocomplete="off" autocapitalize="off" spellcheck="false" .value=${live(texts[key])}
      @input=${(/** @type {Event} */ event) => learn.own.type({ [key]: valueIn(event) })}>`;
  const box = keptBox("logic", texts.kb, (kb, isPasted) => learn.own.type({ kb }, isPasted));
  const editor = html`${field("Knowledge base", box)}
    ${method === "worlds" ? field("The worlds range over (up to 6 symbols)", line("over")) : nothing}
    <p class="dim small">${prose(SYNTAX)}</p>`;
  const examples = METHODS[method].map((name) => ({
    title: EXAMPLES[name].title,
    current: name === example,
    choose: () => learn.showExample(name),
  }));
  const shown = learn.lesson ?? learn.sheet;
  const own = { title: "My sentences", current: false, choose: () => learn.own.show() };
  return html`<section class="card stack sentences" aria-label="The sentences">
    ${field(prose(method === "cnf" ? "The sentence, α" : "The question, α"), line("ask"))}
    <div class="row wrap">
      ${button("Edit", () => learn.own.toggleEditing(), { isPressed: Boolean(isEditing) })}
      ${state.frame === "embed" ? nothing : button("Use my game", () => app.attempt(() => learn.useMyGame()))}
    </div>
    ${refusal} ${isEditing ? editor : nothing}
    ${unstored(isStored, "Share")}
    ${working(state, MY_GAME, app, "Reading the game…")}
    ${choices(hasOwn ? [...examples, own] : examples)}
    <details><summary>The sentences and their signs</summary>
      ${knownSentences(shown?.knowledge ?? [])}
      <p class="dim small">${prose(LEGEND)} ${shown?.board ? prose(CAVE_LEGEND, ["W", "B", "S"]) : nothing}</p>
    </details>
  </section>`;
}
