// Work that may be slow, in the full wasm. Each job's arguments hold all that it needs.

import { jobs as arenaJobs } from "../arena/jobs.js";
import { jobs as editorJobs } from "../editor/jobs.js";
import { jobs as learnJobs } from "../learn/jobs.js";
import init, { catalogue, onProgress, PageGame, readOpening } from "../pkg/full.js";
import { jobs as puzzleJobs } from "../puzzle/jobs.js";
import { refereeJobs } from "./referee-jobs.js";
import { report, serve } from "./serve.js";

/** @import { Advice, Explanation, Help, Hint, OddsView, ReviewView, Texts } from "../pkg/full.js" */

/**
 * @template T
 * @param {string} source
 * @param {(game: PageGame) => T} use
 */
function using(source, use, seed = 0) {
  const game = new PageGame(source, seed);
  const result = use(game);
  // Not in `finally`: after a trap this would throw, and hide it. The collector frees the rest.
  game.free();
  return result;
}

/** @type {ArrayBuffer | undefined} */
let opening;

/**
 * Like `using`, for a job that may ask the solver. Without the opening table it only takes longer.
 * @template T
 * @param {string} link
 * @param {(game: PageGame) => T} use
 */
async function solving(link, use) {
  if (using(link, (game) => game.hasOpening())) {
    try {
      opening ??= await (await fetch(new URL("opening.bin", import.meta.url))).arrayBuffer();
      readOpening(new Uint8Array(opening));
    } catch (error) {
      if (error instanceof WebAssembly.RuntimeError) throw error;
      opening = undefined;
    }
  }
  return using(link, use);
}

export const jobs = {
  ...refereeJobs(catalogue, PageGame.openAtOnce),
  ...arenaJobs,
  ...editorJobs,
  ...puzzleJobs,
  ...learnJobs,
  /** @type {(source: string, seed: number) => {link: string, warnings: string[]}} */
  open: (source, seed) =>
    using(source, (game) => ({ link: game.link(), warnings: game.warnings() }), seed),
  /** @type {(link: string, agent: string) => Advice | Promise<Advice>} */
  advise: (link, agent) =>
    (agent === "optimal" ? solving : using)(link, (game) => game.advise(agent)),
  /** @type {(link: string, formula: string) => Explanation} */
  explain: (link, formula) => using(link, (game) => game.explain(formula)),
  /** @type {(link: string, formula: string) => Texts} */
  asSentences: (link, formula) => using(link, (game) => game.asSentences(formula)),
  /** @type {(link: string) => string} */
  asMap: (link) => using(link, (game) => game.asMap()),
  /** @type {(link: string, hazard: string) => OddsView} */
  odds: (link, hazard) => using(link, (game) => game.odds(hazard)),
  /** @type {(link: string) => Promise<ReviewView>} */
  review: (link) => solving(link, (game) => game.review()),
  /** @type {(link: string) => Promise<Hint>} */
  hint: (link) => solving(link, (game) => game.hint()),
  /** @type {(link: string, helps: Help[]) => string} */
  dailyResult: (link, helps) => using(link, (game) => game.dailyResult(helps)),
  /** @type {(link: string) => {sentences: string[], dimacs: string}} */
  sentences: (link) =>
    using(link, (game) => ({ sentences: game.sentences(), dimacs: game.dimacs() })),
};

serve(
  jobs,
  init().then(() => onProgress(report)),
);
