// The settings of a deal, as form fields that give a typed link.

import { el } from "../dom.js";
import { fullSettings } from "../pkg/wumpus.js";
import { field, menu } from "./dialog.js";

/** @import { GameEntry } from "../pkg/wumpus.js" */

/** @type {Record<string, {label: string, options?: Record<string, string>}>} */
const SETTINGS = {
  scoring: {
    label: "Scoring",
    options: {
      book: "The book’s",
      "first-edition": "First edition",
      wumplus: "Wumplus",
      wsu: "WSU",
    },
  },
  walls: { label: "Chance of a wall" },
  reach: { label: "Reach", options: { neighbours: "The eight neighbours", anywhere: "Anywhere" } },
  hidden: { label: "Wumpus", options: { no: "In sight", yes: "Hidden" } },
};

/** @type {Record<string, string>} */
const DIFFICULTIES = {
  easy: "Easy: keep away from danger",
  medium: "Medium: takes some reasoning",
  hard: "Hard: needs the arrow",
  any: "Fair: both have a chance",
  no: "The book’s odds: may need luck",
};

/**
 * @param {GameEntry} entry
 * @param {URLSearchParams} like The settings to start from.
 */
export function dealForm(entry, like) {
  const values = new Map([...entry.settings, ...like]);
  /** @type {HTMLElement[]} */
  const fields = [];
  /** @type {Record<string, () => string>} */
  const readers = { game: () => entry.game };

  if (entry.difficulties.length) {
    const options = Object.fromEntries(
      [...entry.difficulties, "no"].map((key) => [key, DIFFICULTIES[key]]),
    );
    const fair = menu(options, values.get("fair") ?? entry.usualDifficulty);
    fields.push(field("Difficulty", fair, "whole"));
    readers.fair = () => fair.value;
  }
  if (values.has("pits")) {
    const [width, height] = (values.get("size") ?? `${entry.side}x${entry.side}`)
      .split("x")
      .map((value) =>
        el("input", {
          type: "number",
          min: "2",
          max: `${entry.longestSide}`,
          required: true,
          value,
        }),
      );
    const pits = pitFields(values.get("pits") ?? "");
    fields.push(field("Width", width), field("Height", height), ...pits.fields);
    readers.size = () => `${width.valueAsNumber}x${height.valueAsNumber}`;
    readers.pits = pits.read;
  }
  /** @type {Record<string, HTMLInputElement | HTMLSelectElement>} */
  const controls = {};
  for (const [key] of entry.settings.filter(([key]) => key in SETTINGS)) {
    const { label, options } = SETTINGS[key];
    const value = values.get(key) ?? "";
    controls[key] = options ? menu(options, value) : el("input", { value, inputMode: "decimal" });
    fields.push(field(label, controls[key]));
    readers[key] = () => controls[key].value;
  }
  controls.reach?.addEventListener("change", () => {
    const usual = fullSettings(`game=${entry.game}&reach=${controls.reach.value}`);
    controls.hidden.value = new URLSearchParams(usual).get("hidden") ?? "";
  });
  const seed = el("input", { placeholder: "any text, or none", autocomplete: "off" });
  fields.push(field("Seed", seed));
  readers.seed = () => seed.value;

  return {
    element: el("div", { className: "fields" }, ...fields),
    settings: () =>
      new URLSearchParams(Object.entries(readers).map(([key, read]) => [key, read()])),
  };
}

/** @param {string} pits Such as "0.2" or "exactly 3". */
function pitFields(pits) {
  const exact = pits.startsWith("exactly");
  const kind = menu({ chance: "By chance", count: "An exact number" }, exact ? "count" : "chance");
  const chance = el("input", { value: exact ? "0.2" : pits, inputMode: "decimal" });
  const count = el("input", { value: exact ? pits.replace(/\D/g, "") : "3", inputMode: "numeric" });
  const [chanceField, countField] = [
    field("Chance of a pit", chance),
    field("Number of pits", count),
  ];
  const update = () => {
    countField.hidden = kind.value !== "count";
    chanceField.hidden = !countField.hidden;
  };
  kind.onchange = update;
  update();
  return {
    fields: [field("Pits", kind), chanceField, countField],
    read: () => (kind.value === "count" ? `exactly ${count.value}` : chance.value),
  };
}
