import { usualDeal } from "../core/deal.js";

/** @import { Version } from "../core/kept-text.js" */
/** @import { GameEntry } from "../pkg/full.js" */
/** @import { CaveFile } from "./jobs.js" */
/**
 * @typedef {object} Form What a contest is to be.
 * @property {string} games As it is typed.
 * @property {string[]} agents
 * @property {string} opponent
 * @property {Record<string, string>} deal
 * @property {boolean} tournament
 * @property {{chosen: number, caves: CaveFile[], notes: string[]}} [files] They take the place of dealt caves.
 * @property {string} [problem]
 */
/**
 * The contests and their results stand among the jobs.
 * @typedef {object} ArenaState
 * @property {Record<string, Form>} forms By game.
 * @property {string} code The user's agent.
 * @property {Version[]} earlier
 * @property {boolean} isStored
 */

/** The user's agent, among the names of the others. */
export const GUEST = "guest";

/**
 * @param {GameEntry} entry
 * @returns {Form}
 */
export function usualForm(entry) {
  const isDuel = entry.players > 1;
  return {
    games: isDuel ? "40" : "1000",
    agents: entry.agents.slice(0, 2).map(({ agent }) => agent),
    opponent: entry.agents[0].agent,
    deal: usualDeal(entry, new URLSearchParams({ fair: isDuel ? "any" : "no" })),
    tournament: false,
  };
}
