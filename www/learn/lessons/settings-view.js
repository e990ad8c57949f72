// The controls of a lesson's settings, as its row in the table of pages lists them.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { freshSeed } from "../../core/links.js";
import { button, field, menu, valueIn } from "../../views/parts.js";
import { PAGES } from "../course.js";
import { sentenceBox } from "../practice/signs.js";

/** @import { Learn } from "../actions.js" */
/**
 * It is a box to type in, unless one of its last four properties says otherwise.
 * @typedef {object} Control
 * @property {string} key
 * @property {string} label
 * @property {string} [usual] What an empty box stands for.
 * @property {Record<string, string>} [unticked] A tick for each of these. The setting lists those that are off.
 * @property {Record<string, string>} [options] A menu of these values, with their titles.
 * @property {string[]} [vocabulary] A box for a first-order sentence over these predicates.
 * @property {string} [deal] A button that deals a cave from this link and a fresh seed.
 */

/**
 * @param {import("../../core/state.js").State} state
 * @param {Learn} learn
 * @param {import("../../app.js").App} app
 * @param {unknown} refusal
 */
export function settingsTopic({ frame }, learn, app, refusal) {
  const { controls, settings: { cave = "" } = {} } = PAGES[learn.state.page];
  if (!controls) return nothing;
  const deals = controls.map(({ label, deal }) =>
    deal
      ? button(label, () => learn.showCave(`${deal}&seed=${freshSeed()}`.replace("#&", "#")))
      : nothing,
  );
  const caves = html`<div class="row wrap">
    ${button("The book’s cave", () => learn.showCave(cave), { isPressed: learn.state.settings.cave === cave })}
    ${deals}
    ${frame === "embed" ? nothing : button("Use my game", () => app.attempt(() => learn.useMyGame()))}
  </div>`;
  return html`<section class="stack sentences" aria-label="The settings">
    <div class="row wrap">${controls.map((one) => (one.deal ? nothing : control(one, learn)))}</div>
    ${refusal} ${cave ? caves : nothing}
  </section>`;
}

/**
 * @param {Control} control
 * @param {Learn} learn
 */
function control({ key, label, usual, unticked, options, vocabulary }, learn) {
  const value = learn.state.settings[key];
  const set = (/** @type {string} */ text) => learn.adjust({ [key]: text });
  if (vocabulary)
    return html`<div class="whole">${sentenceBox({ label, text: value, vocabulary, onChange: set })}</div>`;
  if (options) {
    const all = value in options ? options : { ...options, [value]: "Your own" };
    return field(label, menu({ label, options: all, value, onChange: set }), "grow");
  }
  if (unticked) {
    const off = value.split(",");
    const ticks = Object.entries(unticked).map(([name, title]) => {
      const toggled = Object.keys(unticked).filter(
        (other) => off.includes(other) !== (other === name),
      );
      return html`<label class="row tick"><input type="checkbox" .checked=${live(!off.includes(name))}
        @change=${() => set(toggled.join())}>${title}</label>`;
    });
    return html`<div class="whole" role="group" aria-label=${label}>${ticks}</div>`;
  }
  const box = html`<input size="6" autocomplete="off" placeholder=${usual ?? nothing} .value=${live(value)}
    @input=${(/** @type {Event} */ event) => set(valueIn(event))}>`;
  return field(label, box, "grow");
}
