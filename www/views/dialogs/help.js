import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { tilePicture } from "../../board/picture.js";
import { built } from "../../core/built.js";
import { entryOf, isPlaying } from "../../core/state.js";
import { prose } from "../parts.js";

/** @import { HelpPage } from "../../core/rooms.js" */
/** @import { Board, GameEntry } from "../../pkg/wumpus.js" */

const CAVE_KEYS = {
  "Tap a square": "Walk there. On the gold or the ladder, a tap grabs or climbs.",
  "Hold, or right click": "Ask why a square is safe or not",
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

const SLIPPERY_KEYS = {
  "Tap a square": "Make one move towards it",
  Arrows: "Go north, south, west or east",
};

const COMMON_KEYS = {
  "N or Page Down": "Step, while you watch an agent or a recording",
  "B, Backspace or Page Up": "Back: take a move back",
  H: "A hint: first the square, then the move",
  "Shift + arrows": "Select square by square; Enter goes there, Escape clears",
  "Drag, pinch, + and −": "Pan and zoom a large board",
};

/**
 * @param {GameEntry} entry
 * @returns {HelpPage}
 */
function gamePage({ title, howToPlay, isExplored, moves }) {
  const keys = { actions: CAVE_KEYS, squares: CHASE_KEYS, directions: SLIPPERY_KEYS }[moves];
  const own = { ...keys, ...(isExplored && KNOWLEDGE_KEYS) };
  return {
    title: `How to play ${title}`,
    guide: "playing.html",
    points: howToPlay,
    keys: { ...own, ...COMMON_KEYS },
  };
}

/**
 * @param {import("../../core/state.js").State} state
 * @param {import("../../app.js").App} app
 * @returns {import("./frame.js").Contents}
 */
export function helpDialog(state, app) {
  const room = app.navigation.rooms[state.place];
  const { title, guide, points, keys } = room?.help ?? gamePage(entryOf(state));
  const board = isPlaying(state) ? state.snapshot.view.board : room?.board?.();
  const pairs = Object.entries({ ...keys, "?": "This help" }).map(
    ([key, effect]) => html`<dt>${key}</dt><dd>${effect}</dd>`,
  );
  const body = html`<ul>${points.map((point) => html`<li>${prose(point)}</li>`)}</ul>
    <a class="notices" href="manual/docs/guides/${guide}" target="_blank">Read more in the manual</a>
    ${board ? legend(board) : nothing}
    <h3>Controls</h3><dl class="pairs">${pairs}</dl>
    <a class="notices" href=${built("NOTICES.txt")} target="_blank">The libraries in this page, and their licences</a>`;
  return { title, kind: "roomy", body };
}

/**
 * A browser cannot translate the captions on a canvas, so each stands here as text too.
 * @param {Board} board
 */
function legend({ tiles }) {
  const captioned = new Map(tiles.map((tile) => [tile.caption, tile]));
  captioned.delete("");
  const items = [...captioned].map(
    ([caption, tile]) => html`<li>${guard([tile], () => tilePicture(tile))}${caption}</li>`,
  );
  return html`<h3>On the board now</h3><ul class="legend">${items}</ul>`;
}
