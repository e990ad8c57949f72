// The table of Learn's pages. The menu, the map, the links and each lesson's controls are drawn from it.

import { caveFigure, oddsFigure } from "./lessons/figures/cave.js";
import { clausesFigure, proofFigure, rewritesFigure } from "./lessons/figures/clauses.js";
import { graphFigure } from "./lessons/figures/graph.js";
import { plotFigure } from "./lessons/figures/plot.js";
import { searchFigure, walkFigure } from "./lessons/figures/search.js";
import { tableFigure } from "./lessons/figures/table.js";
import { worldsFigure } from "./lessons/figures/worlds.js";

/** @import { Method, Settings, Subject } from "../pkg/full.js" */
/** @import { Learn } from "./actions.js" */
/** @import { Control } from "./lessons/settings-view.js" */
/** @typedef {Method | Subject | "map" | "by-hand" | "exercise" | "sheets" | "papers" | "homework" | "marking"} Page */
/**
 * What a figure is drawn from, besides its lesson's `Stage`. Whatever the step speaks of gets the
 * class `named`, and is then kept in sight.
 * @typedef {object} Moment
 * @property {number} step
 * @property {number[]} named The lines that the step speaks of.
 * @property {string[]} knowledge
 * @property {Learn} learn
 * @property {HTMLCanvasElement} canvas
 */
/**
 * @typedef {object} Row
 * @property {string} lesson Pages with the same lesson are one entry of the menu.
 * @property {string} [title] It tells the pages of one lesson apart.
 * @property {string[]} [examples] A lesson on sentences opens on the first of these.
 * @property {Settings} [settings] Any other lesson opens on these, which are the keys of its link.
 * @property {Control[]} [controls]
 * @property {(stage: any, moment: Moment) => unknown} [figure]
 */

/** The groups of the menu and of the map. Each lists its lessons, with what each is about. */
export const GROUPS = {
  Logic: {
    "Possible worlds": "What it means for a sentence to follow.",
    "Truth table": "Deciding that by trying every row.",
    CNF: "Rewriting a sentence as clauses.",
    Resolution: "A proof by contradiction, to watch or to make.",
    Chaining: "Rules and facts, forwards and backwards.",
    DPLL: "Searching for a model, with backtracking.",
    WalkSAT: "Searching for a model at random.",
  },
  Planning: {
    "The hybrid agent": "The book’s agent tells, asks and plans.",
    "Planning by SAT": "A plan is read off a model.",
  },
  Chance: { "The odds of a pit": "Summing over the models of the frontier." },
  Practice: {
    Exercises: "Questions that are marked at once.",
    Homework: "Questions that a lecturer sets and marks.",
  },
};

const [PROOFS, RULES] = [
  ["calm", "pit", "weather"],
  ["rules", "stuck"],
];

/** @type {Record<Page, Row>} Links store a page's name, so that is final. */
export const PAGES = {
  map: { lesson: "All lessons" },
  worlds: {
    lesson: "Possible worlds",
    examples: ["eight", "thirty-two"],
    figure: (stage, { knowledge, step }) => worldsFigure(stage, knowledge, step),
  },
  table: {
    lesson: "Truth table",
    examples: ["breeze", "open"],
    figure: (stage, { knowledge, step }) => tableFigure(stage, knowledge.length, step),
  },
  cnf: {
    lesson: "CNF",
    examples: ["rule", "negated"],
    figure: ({ lines }, { step, named }) => rewritesFigure(lines, step, named),
  },
  resolution: {
    lesson: "Resolution",
    title: "Watch it",
    examples: PROOFS,
    figure: ({ lines }, { knowledge, step, named }) => proofFigure(lines, knowledge, step, named),
  },
  "by-hand": { lesson: "Resolution", title: "Do it yourself" },
  saturation: {
    lesson: "Resolution",
    title: "Every pair",
    examples: PROOFS,
    figure: ({ lines }, { knowledge, step, named }) =>
      clausesFigure(lines, step ? [] : knowledge, step, named),
  },
  forward: { lesson: "Chaining", title: "Forward", examples: RULES, figure: graphFigure },
  backward: { lesson: "Chaining", title: "Backward", examples: RULES, figure: graphFigure },
  dpll: { lesson: "DPLL", examples: ["breeze", "open", "weather"], figure: searchFigure },
  walksat: {
    lesson: "WalkSAT",
    title: "Flip by flip",
    examples: ["open", "hopeless"],
    figure: walkFigure,
  },
  "hard-region": {
    lesson: "WalkSAT",
    title: "The hard region",
    settings: {},
    figure: ({ spans }, { learn, step }) => plotFigure(learn.state.trials, spans[step]),
  },
  hybrid: {
    lesson: "The hybrid agent",
    settings: { cave: "book" },
    controls: [{ key: "cave", label: "Another cave", deal: "#" }],
    figure: caveFigure,
  },
  planning: {
    lesson: "Planning by SAT",
    settings: { cave: "book-proof", square: "2,3", without: "" },
    controls: [
      {
        key: "without",
        label: "The axioms in use",
        unticked: {
          "one-action": "One action at a time",
          "one-place": "One place at a time",
          "safe-squares": "Only safe squares",
        },
      },
      { key: "square", label: "The goal", usual: "the furthest safe square" },
    ],
    figure: caveFigure,
  },
  odds: {
    lesson: "The odds of a pit",
    settings: { cave: "book-odds", square: "1,3", chance: "" },
    controls: [
      { key: "square", label: "The square", usual: "the nearest" },
      { key: "chance", label: "The chance of a pit", usual: "as in the game" },
    ],
    figure: oddsFigure,
  },
  exercise: { lesson: "Exercises" },
  sheets: { lesson: "Exercises", title: "Sheets for a class" },
  papers: { lesson: "Homework" },
  homework: { lesson: "Homework", title: "Your paper" },
  marking: { lesson: "Homework", title: "Set or mark" },
};

/**
 * The pages of one lesson. The menu leads to the first.
 * @param {string} lesson
 */
export const pagesOf = (lesson) =>
  /** @type {Page[]} */ (Object.keys(PAGES)).filter((page) => PAGES[page].lesson === lesson);

/** In Present, a clicker goes on from the end of one of these to the next. */
export const LECTURES = [
  "#learn=worlds&example=eight",
  "#learn=worlds&example=thirty-two",
  "#learn=table&example=breeze",
  "#learn=cnf&example=rule",
  "#learn=resolution&example=calm",
  "#learn=saturation&example=calm",
  "#learn=resolution&example=pit",
  "#learn=dpll&example=weather",
  "#learn=forward&example=rules",
  "#learn=backward&example=rules",
  "#learn=walksat&example=open",
  "#learn=hard-region",
  "#learn=hybrid",
  "#learn=planning",
  "#learn=planning&without=one-action",
  "#learn=odds",
  "#learn=odds&chance=0.01",
];
