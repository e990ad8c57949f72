import { dealSettings, usualDeal } from "../core/deal.js";

/** @import { GameEntry } from "../pkg/full.js" */
/** @import { Contest } from "./contests.js" */
/** @import { CaveFile, Entry } from "./jobs.js" */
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
 * A running contest stands among the jobs.
 * @typedef {object} ArenaState
 * @property {Record<string, Form>} forms By game.
 * @property {string} code The user's agent.
 * @property {import("./faults.js").Fault} [crash] The last one of this very code.
 * @property {Record<string, Contest | undefined>} contests The last that has ended, by game.
 * @property {string[]} stopping The games whose contest has been asked to stop.
 * @property {boolean} isStored
 * @property {"contest" | "results"} topic What the card shows.
 * @property {boolean} showsCode Whether a phone's card shows the code instead.
 * @property {number} turns How often a topic has been asked for. Each time it is shown from its top.
 */

/** The user's agent, among the names of the others. */
export const GUEST = "guest";
export const MOST_GAMES = 100_000;
/** What a running contest asks the page now and then. */
export const SHOULD_STOP = "should stop";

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

/** @param {Form} form */
export function problemOf({ agents, games, files }) {
  if (agents.length === 0) return "Choose at least one agent.";
  const isCount = /^\d+$/.test(games) && Number(games) >= 1 && Number(games) <= MOST_GAMES;
  if (isCount || files?.caves.length) return undefined;
  return `Games must be a whole number from 1 to ${MOST_GAMES.toLocaleString("en")}.`;
}

/**
 * @param {GameEntry} entry
 * @param {Form} form
 * @returns {Entry}
 */
export function entered(entry, form) {
  // The tournament has sizes of its own, and the two fields are disabled.
  const deal = form.tournament ? { ...form.deal, width: "4", height: "4" } : form.deal;
  return {
    deal: `${dealSettings(entry, deal)}`,
    games: Number(form.games),
    tournament: form.tournament,
    files: form.files?.caves ?? [],
    agents: entry.agents.map(({ agent }) => agent).filter((agent) => form.agents.includes(agent)),
    hasGuest: form.agents.includes(GUEST),
    opponent: form.opponent,
    base: new URL(location.pathname, location.href).href,
  };
}
