// What can be changed in a lesson on a game: its cave, its square, its axioms and its chance.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { freshSeed } from "../core/links.js";
import { button, field, valueIn } from "../views/parts.js";
import { FAMILIES, SUBJECTS } from "./examples.js";
import { subjectOf } from "./state.js";

/**
 * @param {import("../core/state.js").State} state
 * @param {import("./actions.js").Learn} learn
 * @param {import("../app.js").App} app
 * @param {unknown} refusal
 */
export function settingsTopic({ frame }, learn, app, refusal) {
  const [subject, { settings }] = [subjectOf(learn.state.page), learn.state];
  if (!subject || subject === "hard-region") return nothing;
  /** @type {(label: string, key: "square" | "chance", usual: string) => unknown} */
  const line = (label, key, usual) =>
    field(
      label,
      html`<input size="6" autocomplete="off" placeholder=${usual} .value=${live(settings[key])}
        @input=${(/** @type {Event} */ event) => learn.adjust({ [key]: valueIn(event) })}>`,
      "grow",
    );
  const off = settings.without.split(",");
  const families = Object.entries(FAMILIES).map(([family, title]) => {
    const without = Object.keys(FAMILIES).filter(
      (other) => off.includes(other) !== (other === family),
    );
    return html`<label class="row tick"><input type="checkbox" .checked=${live(!off.includes(family))}
      @change=${() => learn.adjust({ without: without.join() })}>${title}</label>`;
  });
  const book = SUBJECTS[subject].cave;
  return html`<section class="stack sentences" aria-label="The settings">
    ${subject === "planning" ? html`<div role="group" aria-label="The axioms in use">${families}</div>${line("The goal", "square", "the furthest safe square")}` : nothing}
    ${subject === "odds" ? html`<div class="row">${line("The square", "square", "the nearest")}${line("The chance of a pit", "chance", "as in the game")}</div>` : nothing}
    ${refusal}
    <div class="row wrap">
      ${button("The book’s cave", () => learn.showCave(book), { isPressed: settings.cave === book })}
      ${subject === "hybrid" ? button("Another cave", () => learn.showCave(`#seed=${freshSeed()}`)) : nothing}
      ${frame === "embed" ? nothing : button("Use my game", () => app.attempt(() => learn.useMyGame()))}
    </div>
  </section>`;
}
