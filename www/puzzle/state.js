/** @import { Aside, Board, PuzzleHint, PuzzleList, PuzzleView, Square } from "../pkg/full.js" */
/** @typedef {"enter" | "shoot" | "mark"} Tool What a tap on a square does. */
/**
 * The puzzle on the table.
 * @typedef {object} Table
 * @property {string} name
 * @property {PuzzleView} view
 * @property {Tool} tool
 * @property {Board} [step] While the explorer walks, where it has got to.
 * @property {number} [pace] The milliseconds until its next step.
 * @property {Aside} [aside]
 * @property {PuzzleHint} [hint]
 * @property {number} hintStep How much of the hint is on show, from 0 to 3.
 * @property {string} [refusal] Why the last request came to nothing.
 * @property {"reveal" | "asGame"} [pending] A request that would cost the stars, until it is confirmed.
 * @property {Square} [cursor] The keyboard's square.
 */
/**
 * @typedef {object} PuzzleState
 * @property {string} [asked] The puzzle that the address names. Without one, the list is on show.
 * @property {Table} [table] Once that puzzle is made.
 * @property {string} [problem] Why it could not be laid on the table.
 * @property {PuzzleList} [list]
 * @property {number} depth That of the next fresh puzzle.
 * @property {boolean} isStored
 */

/** The slots of the room's slow jobs. */
export const [MAKING, LISTING] = ["puzzle", "puzzleList"];

/**
 * Whether the gold is out, and the explorer has been seen to bring it.
 * @param {Table} table
 */
export function hasEnded({ view, step }) {
  return view.isSolved && !step;
}

/** The date on the player's own calendar. */
export function today() {
  const now = new Date();
  const parts = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  return parts.map((part) => `${part}`.padStart(2, "0")).join("-");
}
