// A game's form and its last results, as they are stored. Results that are replaced are kept.

import { delMany, get, keys, set } from "idb-keyval";
import { KeptText } from "../core/kept-text.js";
import { orNothing } from "../core/storage.js";
import { usualForm } from "./state.js";

/** @import { App } from "../app.js" */
/** @import { GameEntry } from "../pkg/full.js" */
/** @import { Results } from "./jobs.js" */
/** @import { Form } from "./state.js" */
/** @typedef {Omit<Results, "csv"> & {version: 1, form: Form, csvKey: string, isStored?: boolean}} Contest */

/**
 * @param {string | undefined} text
 * @returns {any} Nothing, if it is damaged or of a later release.
 */
function read(text) {
  const stored = orNothing(() => JSON.parse(text ?? ""));
  return stored?.version === 1 ? stored : undefined;
}

/** @param {string} text */
function titleOf(text) {
  /** @type {Contest | undefined} */
  const contest = read(text);
  const means = contest?.worded?.agents?.map(({ name, figures }) => `${name} ${figures[0]}`);
  return means && `${contest?.report.agents[0].games} games: ${means.join(", ")}`;
}

export class StoredContests {
  #app;
  #entry;
  /**
   * The CSV tables that are not in IndexedDB, because it has refused them or is still writing.
   * @type {Map<string, string>}
   */
  #tables = new Map();

  /**
   * @param {App} app
   * @param {GameEntry} entry
   * @param {(form?: Form) => void} onChange Results that are brought back bring their form.
   */
  constructor(app, entry, onChange) {
    this.#app = app;
    this.#entry = entry;
    /** @type {KeptText} */
    this.kept = new KeptText(app, {
      key: `results.${entry.game}`,
      heading: "Results",
      what: "The earlier contest",
      titleOf,
      bringBack: (text) => {
        this.kept.replace(text);
        onChange(this.latest?.form);
      },
      onHeard: onChange,
    });
  }

  /** @returns {Contest | undefined} */
  get latest() {
    const contest = read(this.kept.text);
    return contest?.worded?.agents && { ...contest, isStored: this.kept.isStored };
  }

  /** @returns {Form} */
  get form() {
    const stored = read(this.#app.storage.get(`form.${this.#entry.game}`));
    return { ...usualForm(this.#entry), ...stored?.form };
  }

  set form(form) {
    const stored = { version: 1, form: { ...form, problem: undefined } };
    this.#app.storage.set(`form.${this.#entry.game}`, JSON.stringify(stored));
  }

  /**
   * The table of games can run to megabytes, which only IndexedDB has room for.
   * @param {Results} results
   * @param {Form} form
   */
  add({ csv, ...results }, form) {
    const prefix = `wumpus.v1.csv.${this.#entry.game}.`;
    const csvKey = prefix + Date.now();
    this.kept.replace(JSON.stringify({ version: 1, ...results, form, csvKey }));
    this.#tables.set(csvKey, csv);
    const store = async () => {
      await set(csvKey, csv);
      this.#tables.delete(csvKey);
      const texts = [this.kept, ...this.#app.earlier.versions(this.kept)].map(({ text }) => text);
      const own = (await keys()).filter((key) => `${key}`.startsWith(prefix));
      await delMany(own.filter((key) => !texts.some((text) => text.includes(`"${key}"`))));
    };
    // A failure can be ignored: the table stays in memory, and `csvOf` reports it if it is lost.
    store().catch(() => {});
  }

  /**
   * @param {Contest} contest
   * @returns {Promise<string>}
   */
  async csvOf({ csvKey }) {
    const csv = this.#tables.get(csvKey) ?? (await get(csvKey));
    if (csv) return csv;
    throw new Error("the browser has not kept this table of games: press Start to play them again");
  }
}
