// The settings of a deal, as they stand in a form, and the typed link that they give.

/** @import { GameEntry } from "../pkg/wumpus.js" */
/** @typedef {Record<string, string>} Values What stands in each field. */

/** @type {Record<string, {label: string, options?: Record<string, string>}>} */
export const SETTINGS = {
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
export const FOLDED = {
  wumpuses: ["Wumpuses"],
  golds: ["Golds"],
  arrows: ["Arrows", "one a wumpus, or 5, or unlimited"],
  prices: ["Prices", "such as gold 5000, action -10"],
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
    "pit-count": count = "",
    ...rest
  } = Object.fromEntries([...entry.settings, ...like]);
  const [width, height] = size.split("x");
  return {
    fair: entry.usualDifficulty ?? "no",
    ...rest,
    width,
    height,
    pits: count ? "count" : "chance",
    chance: pits,
    count: count || "3",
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
    settings.set("size", `${values.width}x${values.height}`);
    if (values.pits === "count") settings.set("pit-count", values.count);
    else settings.set("pits", values.chance);
  }
  for (const key of keysIn({ ...SETTINGS, ...FOLDED }, entry))
    if (values[key]) settings.set(key, values[key]);
  return settings;
}

/**
 * A new reach also decides whether the wumpus is hidden, until that is chosen again.
 * @type {(values: Values, key: string, value: string) => Values}
 */
export const withSetting = (values, key, value) => ({
  ...values,
  ...(key === "reach" && { hidden: "" }),
  [key]: value,
});

/** @param {GameEntry} entry */
export const hasPits = ({ settings }) => settings.some(([key]) => key === "pits");

/** @type {(table: object, entry: GameEntry) => string[]} */
export const keysIn = (table, { settings }) =>
  settings.map(([key]) => key).filter((key) => key in table);
