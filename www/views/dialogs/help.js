import { html } from "lit-html";
import { entryOf } from "../../core/state.js";

/** @import { HelpPage } from "../../core/rooms.js" */
/** @import { GameEntry } from "../../pkg/wumpus.js" */

const CAVE_KEYS = {
  "Tap a square": "Walk there; a long press or right click selects it",
  Arrows: "Turn that way and step",
  "F, L, R": "Forward, turn left, turn right",
  "G, S or Space, C": "Grab, shoot, climb",
};

const KNOWLEDGE_KEYS = {
  "K, O": "Show or hide the knowledge base, the odds",
  T: "In Present, show or hide the true cave",
  P: "Mark the selected square",
};

const CHASE_KEYS = {
  "Tap a square": "Move there, or type its x,y",
  "Arrows, or W, A, D, X": "Move up, down, left or right",
  "Q, E, Z, C": "Move diagonally",
};

const COMMON_KEYS = {
  "N or Page Down": "Step: the next recorded move, or the agent’s",
  "B, Backspace or Page Up": "Back: take a move back",
  H: "A hint: first the square, then the move",
  "Shift + arrows": "Select square by square; Enter goes there, Escape clears",
  "Drag, pinch, + and −": "Pan and zoom a large board",
};

/**
 * @param {GameEntry} entry
 * @returns {HelpPage}
 */
function gamePage({ title, howToPlay, isExplored, movesAreSquares }) {
  const own = movesAreSquares ? CHASE_KEYS : { ...CAVE_KEYS, ...(isExplored && KNOWLEDGE_KEYS) };
  return { title: `How to play ${title}`, points: howToPlay, keys: { ...own, ...COMMON_KEYS } };
}

/**
 * @param {import("../../core/state.js").State} state
 * @param {import("../../app.js").App} app
 * @returns {import("./frame.js").Contents}
 */
export function helpDialog(state, app) {
  const { title, points, keys } =
    app.navigation.rooms[state.place]?.help ?? gamePage(entryOf(state));
  const pairs = Object.entries({ ...keys, "?": "This help" }).map(
    ([key, effect]) => html`<dt>${key}</dt><dd>${effect}</dd>`,
  );
  const body = html`<ul>${points.map((point) => html`<li>${point}</li>`)}</ul>
    <h3>Controls</h3><dl class="pairs">${pairs}</dl>`;
  return { title, kind: "roomy", body };
}
