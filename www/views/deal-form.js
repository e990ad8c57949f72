// The settings of a deal, as form fields that give a typed link.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { field, menu, valueIn } from "./parts.js";

/** @import { GameEntry } from "../pkg/wumpus.js" */
/** @typedef {Record<string, string>} Values What stands in each field. */

/** @type {Record<string, {label: string, options?: Record<string, string>}>} */
const SETTINGS = {
  scoring: {
    label: "Scoring",
    options: {
      book: "The book’s",
      "first-edition": "First edition",
      wumplus: "Wumplus",
      wsu: "WSU",
      hcmus: "HCMUS",
    },
  },
  walls: { label: "Chance of a wall" },
  reach: { label: "Reach", options: { neighbours: "The eight neighbours", anywhere: "Anywhere" } },
  hidden: {
    label: "Wumpus",
    options: { "": "As usual for the reach", no: "In sight", yes: "Hidden" },
  },
};

/** @type {Record<string, [label: string, hint?: string]>} Those that most caves leave alone. */
const FOLDED = {
  wumpuses: ["Wumpuses"],
  golds: ["Golds"],
  arrows: ["Arrows", "one a wumpus, or 5, or unlimited"],
  prices: ["Prices", "such as gold 5000, action -10"],
};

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
 * @param {URLSearchParams} [like] The settings to start from.
 * @returns {Values}
 */
export function usualDeal(entry, like = new URLSearchParams()) {
  /** @type {Values} */
  const {
    size = `${entry.side}x${entry.side}`,
    pits = "",
    ...rest
  } = Object.fromEntries([...entry.settings, ...like]);
  const [[width, height], isExact] = [size.split("x"), pits.startsWith("exactly")];
  return {
    fair: entry.usualDifficulty ?? "no",
    ...rest,
    width,
    height,
    pits: isExact ? "count" : "chance",
    chance: isExact ? "0.2" : pits,
    count: isExact ? pits.replace(/\D/g, "") : "3",
    seed: "",
    unfolded: Object.keys(FOLDED).find((key) => like.has(key)) ?? "",
  };
}

/**
 * @param {GameEntry} entry
 * @param {Values} values
 */
export function dealSettings(entry, values) {
  const settings = new URLSearchParams({ game: entry.game, seed: values.seed });
  if (entry.difficulties.length) settings.set("fair", values.fair);
  if (hasPits(entry)) {
    settings.set("size", `${Number(values.width)}x${Number(values.height)}`);
    settings.set("pits", values.pits === "count" ? `exactly ${values.count}` : values.chance);
  }
  for (const key of keysIn({ ...SETTINGS, ...FOLDED }, entry))
    if (values[key]) settings.set(key, values[key]);
  return settings;
}

/**
 * @param {GameEntry} entry
 * @param {Values} values
 * @param {(values: Values) => void} onChange
 */
export function dealFields(entry, values, onChange) {
  /** @param {string} key */
  const set = (key) => (/** @type {string} */ value) =>
    // Whether the wumpus is hidden follows from the reach, until it is chosen.
    onChange({ ...values, ...(key === "reach" && { hidden: "" }), [key]: value });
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
      html`<input type="number" min="2" max=${entry.longestSide} required .value=${values[key]} @input=${onInput(key)}>`,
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
  const own = keysIn(SETTINGS, entry).map((key) => {
    const { label, options } = SETTINGS[key];
    if (!options) return text(label, key, "decimal");
    const offered = Object.entries(options).filter(
      ([name]) => key !== "scoring" || entry.scorings.includes(name),
    );
    return choice(label, key, Object.fromEntries(offered));
  });
  const folded = keysIn(FOLDED, entry).map((key) => {
    const [label, hint] = FOLDED[key];
    return hint ? text(label, key, "text", hint, "whole") : text(label, key, "numeric");
  });
  const fold = html`<details ?open=${values.unfolded}>
    <summary>Wumpuses, golds, arrows and prices</summary><div class="fields">${folded}</div>
  </details>`;
  return html`<div class="fields">
    ${entry.difficulties.length ? choice("Difficulty", "fair", levels, "whole") : nothing}
    ${hasPits(entry) ? pits() : nothing} ${own} ${text("Seed", "seed", "text", "any, or none")}
  </div>${folded.length ? fold : nothing}`;
}

/** @param {GameEntry} entry */
const hasPits = ({ settings }) => settings.some(([key]) => key === "pits");

/** @type {(table: object, entry: GameEntry) => string[]} */
const keysIn = (table, { settings }) => settings.map(([key]) => key).filter((key) => key in table);
