// The controls of a lesson's settings, as its row in the table of pages lists them.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { freshSeed } from "../../core/links.js";
import { button, field, menu, said, valueIn } from "../../views/parts.js";
import { PAGES } from "../course.js";
import { sentenceBox } from "../practice/signs.js";

/** @import { Settings } from "../../pkg/full.js" */
/** @import { Learn } from "../actions.js" */
/**
 * It is a box to type in, unless one of its properties says otherwise.
 * @typedef {object} Control
 * @property {string} key
 * @property {string} label
 * @property {string} [usual] What an empty box stands for.
 * @property {boolean} [isWide] The box has a line to itself.
 * @property {number[]} [slider] A slider over these values.
 * @property {Record<string, string>} [unticked] A tick for each of these. The setting lists those that are off.
 * @property {Record<string, string>} [options] A menu of these values, with their titles.
 * @property {Record<string, Settings>} [examples] A menu, each of whose entries changes several settings.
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
  const { controls, drags, settings: { cave = "" } = {} } = PAGES[learn.state.page];
  if (!controls) return nothing;
  const game = learn.lesson?.game;
  const deals = controls.map(({ label, deal }) =>
    deal
      ? button(label, () => learn.showCave(`${deal}&seed=${freshSeed()}`.replace("#&", "#")))
      : nothing,
  );
  const caves = html`<div class="row wrap">
    ${!cave ? nothing : button(cave.startsWith("book") ? "The book’s cave" : "The usual cave", () => learn.showCave(cave), { isPressed: learn.state.settings.cave === cave })}
    ${deals}
    ${game && frame !== "embed" ? button("Play this cave", () => app.attempt(() => app.navigation.lookFromLesson(game))) : nothing}
    ${frame === "embed" ? nothing : button(drags ? "Use my game, revealed" : "Use my game", () => app.attempt(() => learn.useMyGame()))}
  </div>`;
  return html`<section class="stack sentences" aria-label="The settings">
    ${learn.isStale ? nothing : learn.lesson?.notes.map((note) => html`<p>${said(note)}</p>`)}
    <div class="row wrap">${controls.map((one) => (one.deal ? nothing : control(one, learn)))}</div>
    ${refusal}
    ${drags ? html`<p class="dim small">Drag the explorer or the gold. ${learn.state.settings.tap === "sum" ? "Drag over the floor to build a wall." : "Tap a square to make it a wall, a pit or floor."}</p>` : nothing}
    ${cave || drags ? caves : nothing}
  </section>`;
}

/**
 * @param {Control} control
 * @param {Learn} learn
 */
function control(
  { key, label, usual, isWide, slider, unticked, options, examples, vocabulary },
  learn,
) {
  const value = learn.state.settings[key];
  const set = (/** @type {string} */ text) => learn.adjust({ [key]: text });
  const choose = (/** @type {string} */ text) => learn.adjust({ [key]: text }, false);
  if (slider) {
    const place = Math.max(
      0,
      slider.findLastIndex((stop) => stop <= Number(value)),
    );
    const shown = value.replace("-", "−");
    const input = html`<input type="range" min="0" max=${slider.length - 1} aria-valuetext=${shown} .value=${live(`${place}`)}
      @input=${(/** @type {Event} */ event) => choose(`${slider[Number(valueIn(event))]}`)}>`;
    return field(html`${label}: <b>${shown}</b>`, input, "grow slider");
  }
  if (examples) {
    const { page, settings } = learn.state;
    const whole = (/** @type {string} */ title) => ({
      ...PAGES[page].settings,
      ...examples[title],
    });
    const isOn = (/** @type {string} */ title) =>
      Object.entries(whole(title)).every(([key, value]) => settings[key] === value);
    const shown = Object.keys(examples).find(isOn) ?? "Your own";
    const titles = Object.fromEntries(
      [...Object.keys(examples), shown].map((title) => [title, title]),
    );
    return field(
      label,
      menu({
        label,
        options: titles,
        value: shown,
        onChange: (title) => title in examples && learn.adjust(whole(title), false),
      }),
      "whole",
    );
  }
  if (vocabulary)
    return html`<div class="whole">${sentenceBox({ label, text: value, vocabulary, onChange: set })}</div>`;
  if (options) {
    const all = Object.hasOwn(options, value) ? options : { ...options, [value]: "Your own" };
    return field(label, menu({ label, options: all, value, onChange: choose }), "grow");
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
  return field(label, box, isWide ? "whole" : "grow");
}
