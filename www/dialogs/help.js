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
};

/** @param {GameEntry} entry */
export function showHelp({ game, title, howToPlay, players }) {
  const keys = Object.entries({
    ...(game === "chase" ? CHASE_KEYS : { ...CAVE_KEYS, ...(players === 1 && KNOWLEDGE_KEYS) }),
    ...COMMON_KEYS,
  });
  showDialog(
    `How to play ${title}`,
    el("ul", {}, ...howToPlay.map((rule) => el("li", {}, rule))),
    el("h3", {}, "Controls"),
    el(
      "dl",
      { className: "pairs" },
      ...keys.flatMap(([key, effect]) => [el("dt", {}, key), el("dd", {}, effect)]),
    ),
  ).classList.add("roomy");
}
