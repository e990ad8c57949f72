// The lessons, and the examples that each opens on. Links name them, so an example never changes.

/** @import { Page } from "./state.js" */
/** @import { CaveSettings, Method, Subject, Texts } from "../pkg/full.js" */

const BREEZE = `~P11 // The start has no pit.
B11 <=> (P12 | P21) // A breeze means a pit beside it.
B21 <=> (P11 | P22 | P31)
~B11 // What was sensed.
B21`;

const STENCH = `~P11 & ~P21 & ~P12 // The visited squares are safe.
~W11 & ~W21 & ~W12
~B11 & ~S11 // What was sensed.
B21 & ~S21
~B12 & S12
B21 <=> (P11 | P22 | P31) // What a breeze and a stench mean.
B12 <=> (P11 | P22 | P13)
S21 <=> (W11 | W22 | W31)
S12 <=> (W11 | W22 | W13)`;

const PIT = `B21 <=> (P11 | P22 | P31)
B21 // A breeze in [2,1].
~P11
~P22`;

const PICNIC = `Rain | Sun
Rain | ~Sun
~Rain | Sun
Rainbow | Rain`;

const RULES = `P => Q
L & M => P
B & L => M
A & P => L
A & B => L
A
B`;

/** @type {Record<string, Texts & {title: string}>} */
export const EXAMPLES = {
  eight: { title: "The book’s 8 worlds", kb: BREEZE, ask: "~P22", over: "P12 P22 P31" },
  "thirty-two": {
    title: "32 worlds, with the wumpus",
    kb: STENCH,
    ask: "W13",
    over: "P13 P22 P31 W13 W22 W31",
  },
  breeze: { title: "The book’s cave", kb: BREEZE, ask: "~P12", over: "" },
  open: { title: "An open question", kb: BREEZE, ask: "P22", over: "" },
  rule: { title: "The book’s rule", kb: "", ask: "B11 <=> (P12 | P21)", over: "" },
  negated: { title: "A negation", kb: "", ask: "~(Rain => Wet & Cold)", over: "" },
  calm: { title: "The book’s proof", kb: "B11 <=> (P12 | P21)\n~B11", ask: "~P12", over: "" },
  pit: { title: "Finding a pit", kb: PIT, ask: "P31", over: "" },
  weather: { title: "The weather", kb: PICNIC, ask: "Rain & Sun", over: "" },
  rules: { title: "The book’s rules", kb: RULES, ask: "Q", over: "" },
  stuck: {
    title: "One fact short",
    kb: RULES.replace("\nB & L => M", "\nC & L => M"),
    ask: "Q",
    over: "",
  },
  hopeless: { title: "No model", kb: PICNIC, ask: "~Sun", over: "" },
};

/** @type {Record<Method, string[]>} The examples of each lesson on sentences. */
export const METHODS = {
  worlds: ["eight", "thirty-two"],
  table: ["breeze", "open"],
  cnf: ["rule", "negated"],
  resolution: ["calm", "pit", "weather"],
  saturation: ["calm", "pit", "weather"],
  forward: ["rules", "stuck"],
  backward: ["rules", "stuck"],
  dpll: ["breeze", "open", "weather"],
  walksat: ["open", "hopeless"],
};

const BOOK = { cave: "book", square: "", chance: "", without: "" };

/** @type {Record<Subject, CaveSettings>} What each of the other lessons opens on. */
export const SUBJECTS = {
  "hard-region": BOOK,
  hybrid: BOOK,
  planning: { ...BOOK, cave: "book-proof", square: "2,3" },
  odds: { ...BOOK, cave: "book-odds", square: "1,3" },
};

/** The axioms that a plan can do without. */
export const FAMILIES = {
  "one-action": "One action at a time",
  "one-place": "One place at a time",
  "safe-squares": "Only safe squares",
};

/**
 * The lessons, and the pages of each with their titles.
 * @type {Record<string, Partial<Record<Page, string>>>}
 */
export const COURSE = {
  "Possible worlds": { worlds: "" },
  "Truth table": { table: "" },
  CNF: { cnf: "" },
  Resolution: { resolution: "Watch it", "by-hand": "Do it yourself", saturation: "Every pair" },
  Chaining: { forward: "Forward", backward: "Backward" },
  DPLL: { dpll: "" },
  WalkSAT: { walksat: "Flip by flip", "hard-region": "The hard region" },
  "The hybrid agent": { hybrid: "" },
  "Planning by SAT": { planning: "" },
  "The odds of a pit": { odds: "" },
  Exercises: { exercise: "", sheets: "Sheets for a class" },
  Homework: { papers: "", homework: "Your paper", marking: "Set or mark" },
};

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

/** The kinds of question that a homework can have. */
export const KINDS = {
  "squares-1": "Squares at the frontier: two warnings",
  "squares-2": "Squares at the frontier: also cornering the wumpus",
  "squares-3": "Squares at the frontier: counting pits",
  proof: "A proof by resolution",
  chance: "The chance of a pit",
};

/** The ideas that each level of exercise needs, from level 1. */
export const LEVELS = {
  1: "Level 1: two warnings",
  2: "Level 2: also cornering the wumpus",
  3: "Level 3: counting pits",
};

export const FINDINGS = { safe: "Safe", pit: "Pit", wumpus: "Wumpus", unknown: "Cannot tell" };
