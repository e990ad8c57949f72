// Work that may be slow, off the page's thread. Each job's arguments hold all that it needs.

import { contest, script } from "./arena/jobs.js";
import init, { onProgress, PageGame, readOpening } from "./pkg/full.js";

/** @import { Advice, Explanation, Hint, OddsView, ReviewView } from "./pkg/full.js" */

/**
 * @template T
 * @param {PageGame} table
 * @param {(table: PageGame) => T} use
 */
function using(table, use) {
  const result = use(table);
  // Not in `finally`: after a trap this would throw, and hide it. The collector frees the rest.
  table.free();
  return result;
}

/** @type {ArrayBuffer | undefined} */
let opening;

/**
 * Like `using`, for a job that may ask the solver. Without the opening table it only takes longer.
 * @template T
 * @param {string} link
 * @param {(table: PageGame) => T} use
 */
async function solving(link, use) {
  if (using(new PageGame(link, 0), (table) => table.hasOpening())) {
    try {
      opening ??= await (await fetch(new URL("pkg/opening.bin", import.meta.url))).arrayBuffer();
      readOpening(new Uint8Array(opening));
    } catch (error) {
      if (error instanceof WebAssembly.RuntimeError) throw error;
      opening = undefined;
    }
  }
  return using(new PageGame(link, 0), use);
}

/** @type {(reply: any) => void} */
let onReply = () => {};

/** @type {import("./arena/jobs.js").Ask} */
const ask = (question) =>
  new Promise((resolve) => {
    onReply = resolve;
    self.postMessage({ question });
  });

/** @param {unknown} progress */
const report = (progress) => self.postMessage({ progress });

export const jobs = {
  contest: (/** @type {import("./arena/jobs.js").Entry} */ entry) => contest(entry, ask, report),
  script: (/** @type {string} */ link) => script(link, ask),
  /** @type {(source: string, seed: number) => string} */
  deal: (source, seed) => using(new PageGame(source, seed), (table) => table.link()),
  /** @type {(link: string, agent: string) => Advice | Promise<Advice>} */
  advise: (link, agent) =>
    agent === "optimal"
      ? solving(link, (table) => table.advise(agent))
      : using(new PageGame(link, 0), (table) => table.advise(agent)),
  /** @type {(link: string, formula: string) => Explanation} */
  explain: (link, formula) => using(new PageGame(link, 0), (table) => table.explain(formula)),
  /** @type {(link: string, hazard: string) => OddsView} */
  odds: (link, hazard) => using(new PageGame(link, 0), (table) => table.odds(hazard)),
  /** @type {(link: string) => Promise<ReviewView>} */
  review: (link) => solving(link, (table) => table.review()),
  /** @type {(link: string) => Promise<Hint>} */
  hint: (link) => solving(link, (table) => table.hint()),
  /** @type {(link: string) => string} */
  dailyResult: (link) => using(new PageGame(link, 0), (table) => table.dailyResult()),
  /** @type {(link: string) => string[]} */
  sentences: (link) => using(new PageGame(link, 0), (table) => table.sentences()),
  /** @type {(link: string) => string} */
  dimacs: (link) => using(new PageGame(link, 0), (table) => table.dimacs()),
};

const ready = init().then(() => onProgress(report));

/** @param {MessageEvent<{job: keyof typeof jobs, args: unknown[]} | {reply: unknown}>} event */
self.onmessage = async ({ data }) => {
  if ("reply" in data) return onReply(data.reply);
  try {
    await ready;
    self.postMessage({ result: await Reflect.apply(jobs[data.job], undefined, data.args) });
  } catch (error) {
    const broken = error instanceof WebAssembly.RuntimeError;
    const details = error instanceof Error ? { ...error } : {};
    const message = error instanceof Error ? error.message : String(error);
    self.postMessage({ error: message, details, broken });
  }
};
