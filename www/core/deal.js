// The settings of a deal, as they stand in a form, and the typed link that they give.

/** @import { GameEntry } from "../pkg/wumpus.js" */
/** @typedef {Record<string, string>} Values What stands in each field. */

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
    unfolded: entry.fields.find(({ key, isFolded }) => isFolded && like.has(key))?.key ?? "",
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
  for (const { key } of entry.fields) if (values[key]) settings.set(key, values[key]);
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
