// The titles of the kinds of question, of their levels and of their answers.

/** The kinds that can be practised by typing an answer. */
export const PRACTICE = {
  "a-star": "The order of A*",
  "alpha-beta": "Alpha-beta pruning",
  "say-1": "Say it in logic: one quantifier",
  "say-2": "Say it in logic: two quantifiers",
  "say-3": "Say it in logic: counting and nesting",
  chance: "The chance of a pit",
  bellman: "A Bellman update",
};

/** @type {Record<import("../../pkg/full.js").Kind, string>} */
export const KINDS = {
  "squares-1": "Squares at the frontier: two warnings",
  "squares-2": "Squares at the frontier: also cornering the wumpus",
  "squares-3": "Squares at the frontier: counting pits",
  proof: "A proof by resolution",
  ...PRACTICE,
};

/** The ideas that each level of exercise needs, from level 1. */
export const LEVELS = {
  1: "Level 1: two warnings",
  2: "Level 2: also cornering the wumpus",
  3: "Level 3: counting pits",
};

export const FINDINGS = { safe: "Safe", pit: "Pit", wumpus: "Wumpus", unknown: "Cannot tell" };
