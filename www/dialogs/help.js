import { el } from "../dom.js";
import { showDialog } from "./dialog.js";

const RULES = [
  "Find the gold, grab it, and climb out where you came in.",
  "A breeze means a pit on one of the four squares beside you. A stench means the wumpus is beside you. Walking into either kills.",
  "You have one arrow. It flies straight ahead, and a scream tells you that it killed the wumpus.",
  "Every action costs a point, so turn no more than you must.",
];

const KEYS = {
  "Tap a square": "walk there; a long press or right click selects it",
  "Arrow keys": "turn that way and step",
  "F, L, R": "forward, turn left, turn right",
  "G, Space, C": "grab, shoot, climb",
  "N or Page Down": "Step: the agent moves",
  "B or Page Up": "Back: take a move back",
  K: "show or hide the knowledge base",
  "Shift + arrows": "select square by square; Escape clears",
};

export function showHelp() {
  const keys = Object.entries(KEYS).flatMap(([key, effect]) => [
    el("dt", {}, key),
    el("dd", {}, effect),
  ]);
  showDialog(
    "How to play",
    el("ul", {}, ...RULES.map((rule) => el("li", {}, rule))),
    el("h3", {}, "Controls"),
    el("dl", { className: "pairs" }, ...keys),
  ).classList.add("roomy");
}
