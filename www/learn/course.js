// The table of Learn's pages. The menu, the map, the links and each lesson's controls are drawn from it.

import { DUEL, MAPS, TREES } from "./lessons/examples.js";
import { caveFigure, oddsFigure } from "./lessons/figures/cave.js";
import { chartFigure } from "./lessons/figures/chart.js";
import { clausesFigure, proofFigure, rewritesFigure } from "./lessons/figures/clauses.js";
import { evaluationFigure } from "./lessons/figures/evaluation.js";
import { graphFigure } from "./lessons/figures/graph.js";
import { plotFigure } from "./lessons/figures/plot.js";
import { searchFigure, walkFigure } from "./lessons/figures/search.js";
import { tableFigure } from "./lessons/figures/table.js";
import { treeFigure } from "./lessons/figures/tree.js";
import { worldsFigure } from "./lessons/figures/worlds.js";

/** @import { Method, Settings, Subject } from "../pkg/full.js" */
/** @import { Learn } from "./actions.js" */
/** @import { Control } from "./lessons/settings-view.js" */
/** @typedef {Method | Subject | "map" | "laws" | "practice" | "by-hand" | "exercise" | "sheets" | "papers" | "homework" | "marking"} Page */
/**
 * What a figure is drawn from, besides its lesson's `Stage`. Whatever the step speaks of gets the
 * class `named`, and is then kept in sight.
 * @typedef {object} Moment
 * @property {number} step
 * @property {number[]} named The lines that the step speaks of.
 * @property {[string, string][]} knowledge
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
 * @property {(stage: any, moment: Moment) => unknown} [figure] A page with none is not stepped through.
 * @property {string} [paints] A tap on a square of the setting `map` gives it the next of these letters.
 * @property {string} [drags] These letters of the map are moved by a drag, and never painted over.
 * @property {boolean} [isLive] The worker is asked for each step, and a change of setting leads to the last.
 */
/** @typedef {(state: import("../core/state.js").State, learn: Learn, canvas: HTMLCanvasElement, app: import("../app.js").App) => import("../views/shell.js").Parts} View */

/** The keys of the ten laws in a link, each with its text so far. */
export const LAWS = Object.fromEntries(
  "start breeze stench one-wumpus percepts ok arrow wumpus-alive facing location"
    .split(" ")
    .map((name) => [name, ""]),
);

/** The weeks of the course, and then its practice. Each lists its lessons, with what each is about. */
export const GROUPS = {
  Search: { Search: "Five ways to find a path, side by side or one at a time." },
  Games: { "Game trees": "Minimax, pruning and chance, in your own tree or in a duel." },
  Logic: {
    "Possible worlds": "What it means for a sentence to follow.",
    "Truth table": "Deciding that by trying every row.",
    CNF: "Rewriting a sentence as clauses.",
    Resolution: "A proof by contradiction, to watch or to make.",
    Chaining: "Rules and facts, forwards and backwards.",
    DPLL: "Searching for a model, with backtracking.",
    WalkSAT: "Searching for a model at random.",
  },
  "First-order logic": {
    Quantifiers: "Evaluating ∀ and ∃ in a cave that you draw.",
    "The laws of the cave": "Write ten laws, and see the cave that breaks a wrong one.",
  },
  Planning: {
    "The hybrid agent": "The book’s agent tells, asks and plans.",
    "Planning by SAT": "A plan is read off a model.",
  },
  Chance: { "The odds of a pit": "Summing over the models of the frontier." },
  Decisions: { Decisions: "Value iteration and policy iteration, where moves slip." },
  Learning: { Learning: "Q-learning and SARSA find their way by trial and error." },
  Practice: {
    Exercises: "What can be proved of the squares at the frontier.",
    "More exercises": "Say it in logic, and other questions with a typed answer.",
    Homework: "Questions that a lecturer sets and marks.",
  },
};

/** @type {Record<string, keyof typeof import("./practice/kinds.js").PRACTICE | undefined>} */
export const PRACTISED = {
  Search: "a-star",
  Games: "alpha-beta",
  "First-order logic": "say-1",
  Chance: "chance",
  Decisions: "bellman",
};

const [PROOFS, RULES] = [
  ["calm", "pit", "weather"],
  ["rules", "stuck"],
];

const STRATEGIES = {
  "breadth-first": "Breadth-first",
  "depth-first": "Depth-first",
  "uniform-cost": "Uniform-cost",
  greedy: "Greedy",
  "a-star": "A*",
};

const SEARCH = {
  lesson: "Search",
  settings: { method: "a-star", heuristic: "manhattan", weight: "1", warning: "1", map: MAPS.wall },
  /** @type {Control[]} */
  controls: [
    { key: "method", label: "The method", options: STRATEGIES },
    {
      key: "heuristic",
      label: "The heuristic, h",
      options: {
        manhattan: "Manhattan distance",
        "straight-line": "Straight line",
        "true-cost": "The true cost",
      },
    },
    { key: "weight", label: "The weight of h", slider: [0, 0.5, 1, 1.5, 2, 3, 5] },
    { key: "warning", label: "A warning costs", slider: [1, 2, 3, 5, 10] },
    {
      key: "map",
      label: "The cave",
      options: {
        [MAPS.wall]: "A wall",
        [MAPS.trap]: "A trap for greedy",
        [MAPS.pits]: "Between the pits",
        [MAPS.large]: "32×32",
      },
    },
  ],
  paints: ".#P",
  drags: ">G",
  isLive: true,
  figure: chartFigure,
};

/** @type {Control[]} */
const PRUNING = [
  { key: "pruning", label: "Pruning", options: { yes: "Alpha-beta", no: "None" } },
  {
    key: "order",
    label: "The order of moves",
    options: { given: "As given", "best-first": "Best first", "worst-first": "Worst first" },
  },
];

/** @type {Control[]} */
const SLIPPING = [
  {
    key: "price",
    label: "The price of a move",
    slider: [-2000, -1000, -700, -400, -200, -100, -80, -60, -40, -30, -20, -10, -5, -1],
  },
  {
    key: "slip",
    label: "The chance of a slip",
    slider: [0, 0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.8, 1],
  },
];

const DECISIONS = {
  lesson: "Decisions",
  settings: { price: "-40", slip: "0.2", discount: "1", map: MAPS.book, square: "3,2", tap: "sum" },
  /** @type {Control[]} */
  controls: [
    ...SLIPPING,
    {
      key: "discount",
      label: "The discount, γ",
      slider: [0, 0.1, 0.3, 0.5, 0.7, 0.8, 0.9, 0.95, 0.99, 1],
    },
    {
      key: "map",
      label: "The cave",
      options: { [MAPS.book]: "The book’s", [MAPS.ways]: "Two ways", [MAPS.wide]: "16×16" },
    },
    {
      key: "tap",
      label: "A tap on a square",
      options: { sum: "Shows its sum", change: "Changes it" },
    },
  ],
  paints: ".#P",
  drags: ">G",
  isLive: true,
  figure: chartFigure,
};

/** @type {Record<string, Settings>} */
const LEARNERS = {
  "The book’s cave": {},
  "Too little exploration": { exploration: "0", map: MAPS.ways, seed: "6" },
  "Q-learning at the edge": { slip: "0", price: "-10", map: MAPS.cliff },
  "SARSA at the edge": { learner: "sarsa", slip: "0", price: "-10", map: MAPS.cliff },
};

/** @type {Record<Page, Row>} Links store a page's name, so that is final. */
export const PAGES = {
  map: { lesson: "All lessons" },
  race: {
    ...SEARCH,
    title: "Race them",
    settings: { first: "uniform-cost", ...SEARCH.settings },
    controls: [
      { key: "first", label: "The first method", options: STRATEGIES },
      { key: "method", label: "The second method", options: STRATEGIES },
      ...SEARCH.controls.slice(1),
    ],
  },
  search: { ...SEARCH, title: "One at a time" },
  tree: {
    lesson: "Game trees",
    title: "My own tree",
    settings: { tree: TREES.book, pruning: "yes", order: "given" },
    controls: [
      { key: "tree", label: "The tree, with MAX at its root", isWide: true },
      {
        key: "tree",
        label: "Examples",
        options: {
          [TREES.book]: "The book’s",
          [TREES.deep]: "Three moves",
          [TREES.chance]: "With chance",
        },
      },
      ...PRUNING,
    ],
    isLive: true,
    figure: treeFigure,
  },
  "duel-tree": {
    lesson: "Game trees",
    title: "A duel",
    settings: { cave: DUEL, depth: "2", pruning: "yes", order: "given" },
    controls: [
      { key: "depth", label: "Moves ahead", slider: [1, 2, 3, 4] },
      ...PRUNING,
      { key: "cave", label: "Another duel", deal: "#game=duel&fair" },
    ],
    isLive: true,
    figure: treeFigure,
  },
  worlds: {
    lesson: "Possible worlds",
    examples: ["eight", "thirty-two"],
    figure: (stage, { knowledge, step }) => worldsFigure(stage, knowledge, step),
  },
  table: {
    lesson: "Truth table",
    examples: ["breeze", "open"],
    figure: (stage, { knowledge, step }) => tableFigure(stage, knowledge, step),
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
  quantifiers: {
    lesson: "Quantifiers",
    settings: { sentence: "∀s Pit(s) ⇒ ∃r Adjacent(r, s) ∧ Gold(r)", map: "...P/WGP./..../..P." },
    controls: [
      {
        key: "sentence",
        label: "The sentence",
        vocabulary: ["Pit(s)", "Wumpus(s)", "Gold(s)", "Breezy(s)", "Smelly(s)", "Adjacent(r, s)"],
      },
      {
        key: "sentence",
        label: "Examples",
        options: {
          "∀s Pit(s) ⇒ ∃r Adjacent(r, s) ∧ Gold(r)": "Every pit is beside some gold",
          "∃s Pit(s) ∧ Smelly(s)": "Some pit stinks",
          "∃s Pit(s) ⇒ Smelly(s)": "The mistake of ⇒ under ∃",
          "∀s Pit(s) ∧ Breezy(s)": "The mistake of ∧ under ∀",
          "∀s ∃r Adjacent(r, s)": "∀ before ∃",
          "∃r ∀s Adjacent(r, s)": "∃ before ∀",
        },
      },
      { key: "map", label: "The cave, row by row from the top" },
    ],
    paints: ".PWG",
    figure: evaluationFigure,
  },
  laws: {
    lesson: "The laws of the cave",
    title: "Write the laws",
    settings: { law: "start", ...LAWS },
  },
  "your-agent": {
    lesson: "The laws of the cave",
    title: "Watch the agent",
    settings: { law: "start", ...LAWS },
    figure: caveFigure,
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
  values: { ...DECISIONS, title: "Value iteration" },
  policies: { ...DECISIONS, title: "Policy iteration" },
  learning: {
    ...DECISIONS,
    lesson: "Learning",
    settings: {
      learner: "q-learning",
      exploration: "0.2",
      rate: "0.05",
      slip: "0.2",
      price: "-40",
      map: MAPS.book,
      seed: "1",
    },
    controls: [
      { key: "map", label: "Examples", examples: LEARNERS },
      {
        key: "exploration",
        label: "Exploration, ε",
        slider: [0, 0.01, 0.05, 0.1, 0.2, 0.3, 0.5, 1],
      },
      { key: "rate", label: "The learning rate, α", slider: [0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1] },
      ...SLIPPING,
      {
        key: "learner",
        label: "The learner",
        options: { "q-learning": "Q-learning", sarsa: "SARSA" },
      },
      { key: "seed", label: "The seed" },
    ],
  },
  exercise: { lesson: "Exercises" },
  sheets: { lesson: "Exercises", title: "Sheets for a class" },
  practice: {
    lesson: "More exercises",
    settings: { kind: "say-1", seed: "", answer: "", checked: "" },
  },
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
  `#learn=race&${new URLSearchParams({ first: "breadth-first", method: "depth-first", map: MAPS.trap })}`,
  "#learn=race",
  `#learn=search&${new URLSearchParams({ method: "greedy", map: MAPS.trap })}`,
  `#learn=race&${new URLSearchParams({ weight: "5", warning: "5", map: MAPS.pits })}`,
  "#learn=tree&pruning=no",
  "#learn=tree",
  "#learn=duel-tree",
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
  "#learn=quantifiers",
  `#learn=quantifiers&${new URLSearchParams({ sentence: "∃s Pit(s) ∧ Smelly(s)" })}`,
  `#learn=quantifiers&${new URLSearchParams({ sentence: "∃s Pit(s) ⇒ Smelly(s)" })}`,
  `#learn=quantifiers&${new URLSearchParams({ sentence: "∀s ∃r Adjacent(r, s)" })}`,
  `#learn=quantifiers&${new URLSearchParams({ sentence: "∃r ∀s Adjacent(r, s)" })}`,
  "#learn=laws&law=breeze",
  "#learn=values",
  "#learn=policies",
  ...Object.values(LEARNERS).map(
    (settings) => `#${new URLSearchParams({ learn: "learning", ...settings })}`,
  ),
];
