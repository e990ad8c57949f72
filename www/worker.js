// Work that may be slow, off the page's thread. Each job's arguments hold all that it needs.

import init, { Table } from "./pkg/full.js";

/** @import { Advice, Explanation, OddsView } from "./pkg/full.js" */

/**
 * @template T
 * @param {Table} table
 * @param {(table: Table) => T} use
 */
function using(table, use) {
  try {
    return use(table);
  } finally {
    table.free();
  }
}

export const jobs = {
  /** @type {(source: string, seed: number) => string} */
  deal: (source, seed) => using(new Table(source, seed), (table) => table.link()),
  /** @type {(link: string, agent: string) => Advice} */
  advise: (link, agent) => using(new Table(link, 0), (table) => table.ponder(agent)),
  /** @type {(link: string, formula: string) => Explanation} */
  explain: (link, formula) => using(new Table(link, 0), (table) => table.explain(formula)),
  /** @type {(link: string, hazard: string) => OddsView} */
  odds: (link, hazard) => using(new Table(link, 0), (table) => table.odds(hazard)),
  /** @type {(link: string) => string[]} */
  sentences: (link) => using(new Table(link, 0), (table) => table.sentences()),
  /** @type {(link: string) => string} */
  dimacs: (link) => using(new Table(link, 0), (table) => table.dimacs()),
};

const ready = init();

/** @param {MessageEvent<{job: keyof typeof jobs, args: unknown[]}>} event */
self.onmessage = async ({ data }) => {
  try {
    await ready;
    self.postMessage({ result: await Reflect.apply(jobs[data.job], undefined, data.args) });
  } catch (error) {
    const broken = error instanceof WebAssembly.RuntimeError;
    self.postMessage({ error: error instanceof Error ? error.message : String(error), broken });
  }
};
