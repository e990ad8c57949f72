// The arena's jobs, which run in a worker. They reach the user's agent through the page, because a
// worker that the page starts for that agent inherits the page's content security policy.

import { cause, isRefusal } from "../core/errors.js";
import { Arena, givenCave, onProgress } from "../pkg/full.js";
import { ask, report } from "../workers/serve.js";
import { SHOULD_STOP } from "./state.js";

/** @import { GameKind, GuestGame, Message, Report, WordedReport } from "../pkg/full.js" */
/** @import { Reply } from "./guest.js" */
/** @typedef {{name: string, link: string}} CaveFile */
/**
 * @typedef {object} Entry
 * @property {string} deal A typed link.
 * @property {number} games
 * @property {boolean} tournament
 * @property {CaveFile[]} files
 * @property {string[]} agents
 * @property {boolean} hasGuest
 * @property {string} opponent
 * @property {string} base The page's address.
 */
/** @typedef {{played: number, games: number, forfeits: number, fault?: string}} Progress */
/** @typedef {{worded: WordedReport, report: Report, csv: string, skipped: string[], stopped?: string}} Results */

/** An agent that hangs in this number of games in a row would cost two seconds in each of the rest. */
const MOST_HANGS = 3;
const REPORT_EVERY = 100;

/** @param {Entry} entry */
function arenaFor({ deal, games, tournament, files, agents, hasGuest, opponent }) {
  const given = files.flatMap(({ name, link }) => [name, link]);
  return new Arena(deal, games, tournament, given, agents, hasGuest, opponent);
}

/**
 * @param {Entry} entry
 * @returns {Promise<Results>}
 */
async function arenaContest(entry) {
  // The bar counts games, and not the solver's positions.
  onProgress(() => {});
  const arena = arenaFor(entry);
  const stopped = await playAll(arena, entry.hasGuest);
  const skipped = arena.skipped().map((words) => `${words}.`);
  const results = { worded: arena.worded(), report: arena.report(entry.base), csv: arena.csv() };
  arena.free();
  return { ...results, skipped, stopped };
}

/**
 * Says why it stopped early, if it did.
 * @param {Arena} arena
 * @param {boolean} hasGuest
 */
async function playAll(arena, hasGuest) {
  /** @type {Progress} */
  const progress = { played: 0, games: arena.games(), forfeits: 0 };
  const stopped = () => `Stopped after ${progress.played} of ${progress.games} games.`;
  let [hangs, reported] = [0, -Infinity];
  while (progress.played < progress.games) {
    if (hangs === MOST_HANGS)
      return `${stopped()} Your agent hung in ${hangs} in a row: ${progress.fault}.`;
    try {
      const game = hasGuest ? arena.guestGame(progress.played) : undefined;
      hangs = game && (await playOut(game)) ? hangs + 1 : 0;
      const fault = game?.forfeited();
      if (fault) Object.assign(progress, { fault, forfeits: progress.forfeits + 1 });
      arena.play(progress.played, game);
    } catch (error) {
      if (progress.played === 0 || !isRefusal(error)) throw error;
      return `${stopped()} ${cause(error)}`;
    }
    progress.played++;
    if (performance.now() - reported < REPORT_EVERY) continue;
    reported = performance.now();
    report(progress);
    if (progress.played < progress.games && (await ask(SHOULD_STOP))) return stopped();
  }
}

/**
 * Says whether the agent hung.
 * @param {GuestGame} game
 */
async function playOut(game) {
  /** @type {Message | undefined} */
  let message = game.start();
  for (; message; message = game.next()) {
    /** @type {Reply} */
    const reply = await ask(message);
    if ("refusal" in reply) throw new Error(reply.refusal);
    if ("fault" in reply) {
      game.forfeit(reply.fault);
      return Boolean(reply.isLate);
    }
    if (message.type !== "start") game.answer(reply.action, reply.reason, reply.beliefs);
  }
  return false;
}

/**
 * A link to the game of the user's agent in the contest's first cave.
 * @param {Entry} entry
 */
async function arenaGuestGame(entry) {
  const arena = arenaFor({ ...entry, agents: [], hasGuest: true });
  const game = arena.guestGame(0);
  arena.free();
  await playOut(game);
  const link = game.link();
  game.free();
  return link;
}

/**
 * The caves of the user's files. A bad one is named and left out. If none is of the game on show,
 * they are read as caves of the first one's game.
 * @param {GameKind} shown
 * @param {{name: string, text: string}[]} files
 */
function arenaFiles(shown, files) {
  /** @type {string[]} */
  const skipped = [];
  const read = files.flatMap(({ name, text }) => {
    try {
      return [{ name, ...givenCave(text) }];
    } catch (error) {
      if (!isRefusal(error)) throw error;
      skipped.push(`${name} is left out. ${cause(error)}`);
      return [];
    }
  });
  const game = (read.find(({ game }) => game === shown) ?? read[0])?.game ?? shown;
  for (const cave of read)
    if (cave.game !== game) skipped.push(`${cave.name} is left out. It is a cave of ${cave.game}.`);
  return {
    game,
    caves: read.filter((cave) => cave.game === game).map(({ name, link }) => ({ name, link })),
    skipped,
    warnings: read.flatMap(({ name, warnings }) =>
      warnings.map((warning) => `${name}: ${cause(warning)}`),
    ),
  };
}

export const jobs = { arenaContest, arenaGuestGame, arenaFiles };
