// The sentences, caves and trees that the lessons open on. Links name them, so an example never changes.

/** @import { Texts } from "../../pkg/full.js" */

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

/** Walls in rows, with gaps that make the way wind. */
function largeCave() {
  /** @type {(x: number, y: number) => string} */
  const cell = (x, y) => {
    if (y === 16 && (x === 1 || x === 30)) return x === 1 ? ">" : "G";
    return x % 6 === 4 && (y + 3 * x) % 13 > 2 ? "#" : (7 * x + 11 * y) % 53 === 0 ? "P" : ".";
  };
  const side = [...Array(32).keys()];
  return side.map((y) => side.map((x) => cell(x, y)).join("")).join("/");
}

/** The caves of the lessons that draw their own, row by row from the top. */
export const MAPS = {
  wall: "......../...#..P./...#..../...#.W.G/.>.#..../....P.../..##..../........",
  trap: "........./.#######./>..#...#G/.#.#.#.#./.#...#...",
  pits: "......../......../..P.P.../>......G/...P.P../......../........",
  large: largeCave(),
  book: "...G/.#.P/>...",
  ways: "....../.##.#./.P.P../>....G/.P.P..",
  cliff: "......./......./......./>PPPPPG",
  wide: largeCave()
    .split("/")
    .slice(8, 24)
    .map((row, y) => row.slice(0, 15) + (y ? "." : "G"))
    .join("/"),
};

export const TREES = {
  book: "((3 12 8) (2 4 6) (14 5 2))",
  deep: "(((5 6) (7 4)) ((3 1) (9 8)) ((2 8) (1 4)))",
  chance: "((0.9: (2 3), 0.1: (3 4)) (0.9: (1 5), 0.1: (40 30)))",
};

/** A shot decides this duel. */
export const DUEL = "game: duel\n\n. . . 2v\n. . . .\nP P P .\n1> W G .";
