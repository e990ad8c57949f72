// The arena's side of the worker. The user's agent is reached through the page, whose policy its
// own worker inherits.

import { Arena, GuestGame } from "../pkg/full.js";

/** @import { Message } from "../pkg/full.js" */
/** @import { Reply } from "./guest.js" */
/**
 * @typedef {object} Entry
 * @property {string} deal A typed link.
 * @property {number} games
 * @property {boolean} tournament
 * @property {string[]} files Names and links, in turn.
 * @property {string[]} agents
 * @property {boolean} hasGuest
 * @property {string} base The page's address.
 */
/** @typedef {(message: Message) => Promise<Reply>} Ask */

/**
 * @param {Entry} entry
 * @param {Ask} ask
 * @param {(progress: [played: number, games: number]) => void} report
 */
export async function contest(
  { deal, games, tournament, files, agents, hasGuest, base },
  ask,
  report,
) {
  const arena = new Arena(deal, games, tournament, files, agents, hasGuest);
  let reported = 0;
  for (let index = 0; index < arena.games(); index++) {
    arena.play(index, hasGuest ? await playOut(arena.guestGame(index), ask) : undefined);
    if (performance.now() - reported < 100) continue;
    reported = performance.now();
    report([index + 1, arena.games()]);
  }
  const results = { worded: arena.worded(base), report: arena.report(base), csv: arena.csv() };
  arena.free();
  return results;
}

/**
 * The user's agent's game in one cave.
 * @param {string} link
 * @param {Ask} ask
 */
export async function script(link, ask) {
  const game = await playOut(new GuestGame(link), ask);
  const played = { moves: game.moves(), reasons: game.reasons(), fault: game.fault() };
  game.free();
  return played;
}

/**
 * @param {GuestGame} game
 * @param {Ask} ask
 */
async function playOut(game, ask) {
  /** @type {Message | undefined} */
  let message = game.start();
  for (; message; message = game.next()) {
    const reply = await ask(message);
    if ("fault" in reply) game.forfeit(reply.fault);
    else if (message.type !== "start") game.answer(reply.action, reply.reason);
  }
  return game;
}
