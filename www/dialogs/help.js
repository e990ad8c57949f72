import { el } from "../dom.js";
import { showDialog } from "./dialog.js";

/** @import { GameEntry } from "../pkg/wumpus.js" */

const CAVE_KEYS = {
  "Tap a square": "walk there; a long press or right click selects it",
  "Arrow keys": "turn that way and step",
  "F, L, R": "forward, turn left, turn right",
  "G, Space, C": "grab, shoot, climb",
};

const KNOWLEDGE_KEYS = {
  "K, O": "show or hide the knowledge base, the odds",
  P: "pencil a guess on the selected square",
};

const CHASE_KEYS = {
  "Tap a square": "move there, or type its x,y",
  "Arrow keys": "move up, down, left or right",
  "Q, E, Z, C": "move diagonally",
};

const COMMON_KEYS = {
  "N or Page Down": "Step: the agent moves",
  "B or Page Up": "Back: take a move back",
  H: "a hint: first the square, then the move",
  "Shift + arrows": "select square by square; Enter goes there, Escape clears",
  "Drag, pinch, + and −": "pan and zoom a large board",
};

/** @typedef {{title: string, points: string[], keys: Record<string, string>}} Page */

/** @type {Record<string, Page | undefined>} */
const ROOMS = {
  editor: {
    title: "How to make a cave",
    points: [
      "Take a tool, then tap or drag on the board. The percepts appear as you paint.",
      "The text beside the board is the same cave. You can edit either.",
      "A fair cave can be won without guessing. The card says whether yours is.",
    ],
    keys: {
      "Tap a thing again": "take it away, or turn a start",
      "Arrow keys": "choose a square",
      "1 to 9": "take a tool",
      "Enter, Delete": "paint, erase",
      "Ctrl + Z, Ctrl + Y": "undo, redo",
    },
  },
  arena: {
    title: "How to compare agents",
    points: [
      "Choose who plays, and press Start. Every agent gets the same caves.",
      "A mean comes with its 95% interval. Where a lead’s interval holds 0, play more games.",
      "The luck-free score estimates the same mean from the agent’s decisions, with far less noise.",
      "In Classic and Wumplus you can write an agent of your own, and tick “Your agent”.",
    ],
    keys: {},
  },
};

/**
 * @param {GameEntry} entry
 * @returns {Page}
 */
function gamePage({ title, howToPlay, isExplored, movesAreSquares }) {
  const own = movesAreSquares ? CHASE_KEYS : { ...CAVE_KEYS, ...(isExplored && KNOWLEDGE_KEYS) };
  return { title: `How to play ${title}`, points: howToPlay, keys: { ...own, ...COMMON_KEYS } };
}

/**
 * @param {GameEntry} entry
 * @param {string} place The game or room that is on show.
 */
export function showHelp(entry, place) {
  const { title, points, keys } = ROOMS[place] ?? gamePage(entry);
  const pairs = Object.entries(keys).flatMap(([key, effect]) => [
    el("dt", {}, key),
    el("dd", {}, effect),
  ]);
  showDialog(
    title,
    el("ul", {}, ...points.map((point) => el("li", {}, point))),
    ...(pairs.length ? [el("h3", {}, "Controls"), el("dl", { className: "pairs" }, ...pairs)] : []),
  ).classList.add("roomy");
}
