// The fields in which the settings of a deal are chosen.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { hasPits, withSetting } from "../core/deal.js";
import { field, menu, valueIn } from "./parts.js";

/** @import { GameEntry } from "../pkg/wumpus.js" */
/** @import { Values } from "../core/deal.js" */

/** @type {Record<string, string>} */
const DIFFICULTIES = {
  easy: "Easy: keep away from danger",
  medium: "Medium: takes some reasoning",
  hard: "Hard: needs an arrow",
  any: "Fair: both have a chance",
  no: "The book’s odds: may need luck",
};

/**
 * @param {GameEntry} entry
 * @param {Values} values
 * @param {(values: Values) => void} onChange
 * @param {boolean} [hasOwnSize] Whether something else decides the width and the height.
 */
export function dealFields(entry, values, onChange, hasOwnSize) {
  /** @param {string} key */
  const set = (key) => (/** @type {string} */ value) => onChange(withSetting(values, key, value));
  const onInput = (/** @type {string} */ key) => (/** @type {Event} */ event) =>
    set(key)(valueIn(event));

  /** @type {(label: string, key: string, options: Record<string, string>, kind?: string) => unknown} */
  const choice = (label, key, options, kind) =>
    field(label, menu({ label, options, value: values[key], onChange: set(key) }), kind);
  /** @type {(label: string, key: string, mode: string, hint?: string, kind?: string) => unknown} */
  const text = (label, key, mode, hint, kind) =>
    field(
      label,
      html`<input autocomplete="off" inputmode=${mode} placeholder=${hint ?? nothing}
      .value=${live(values[key])} @input=${onInput(key)}>`,
      kind,
    );
  /** @type {(label: string, key: string) => unknown} */
  const side = (label, key) =>
    field(
      label,
      html`<input type="number" min="2" max=${entry.longestSide} ?disabled=${hasOwnSize} .value=${values[key]} @input=${onInput(key)}>`,
    );

  const levels = Object.fromEntries(
    [...entry.difficulties, "no"].map((key) => [key, DIFFICULTIES[key]]),
  );
  const pits = () => [
    side("Width", "width"),
    side("Height", "height"),
    choice("Pits", "pits", { chance: "By chance", count: "An exact number" }),
    values.pits === "count"
      ? text("Number of pits", "count", "numeric")
      : text("Chance of a pit", "chance", "decimal"),
  ];
  /** @param {boolean} areFolded */
  const fields = (areFolded) =>
    entry.fields
      .filter(({ isFolded }) => isFolded === areFolded)
      .map(({ key, label, options, example }) => {
        if (options.length) return choice(label, key, Object.fromEntries(options));
        return example ? text(label, key, "text", example, "whole") : text(label, key, "decimal");
      });
  const [own, folded] = [false, true].map(fields);
  const fold = html`<details ?open=${values.unfolded}>
    <summary>More settings</summary><div class="fields">${folded}</div>
  </details>`;
  return html`<div class="fields">
    ${entry.difficulties.length ? choice("Difficulty", "fair", levels, "whole") : nothing}
    ${hasPits(entry) ? pits() : nothing} ${own} ${text("Seed", "seed", "text", "any, or none")}
  </div>${folded.length ? fold : nothing}`;
}
