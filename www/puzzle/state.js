/** @import { Board, Diagram, LessonPage, PuzzleList, PuzzleView, Square } from "../pkg/full.js" */
/** @typedef {"enter" | "shoot" | "mark"} Tool What a tap on a square does. */
/**
 * The puzzle on the table.
 * @typedef {object} Table
 * @property {string} name
 * @property {PuzzleView} view
 * @property {Tool} tool
 * @property {Board} [step] While the explorer walks, where it has got to.
 * @property {number} [pace] The milliseconds until its next step.
 * @property {Diagram} [diagram] A hint, a slip, or what a lit square tells.
 * @property {Board} [otherCave] It is shown in place of the board, after a slip or Reveal.
 * @property {number} line Which line of the cave's lesson is on show.
 * @property {{pages: LessonPage[], at: number}} [rereading] The chapter's lesson, in place of the puzzle.
 * @property {string} [refusal] Why the last request came to nothing.
 * @property {"reveal" | "asGame"} [pending] A request that would cost the stars, until it is confirmed.
 * @property {Square} [cursor] The keyboard's square, or the one that an unclear tap picked.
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
  return Boolean(view.ending) && !step;
}

/**
 * The page of a lesson that is being read again.
 * @param {Table} table
 */
export const pageOf = ({ rereading }) => rereading?.pages[rereading.at];

/**
 * What is drawn over the board now, and said beside it.
 * @param {Table} table
 */
export function diagramOf(table) {
  const { diagram, view, line, step } = table;
  return pageOf(table)?.diagram ?? (step ? undefined : (diagram ?? view.lesson[line]));
}

/**
 * Whether the cave's lesson has more lines to come.
 * @param {Table} table
 */
export const isTeaching = ({ view, line, step }) => !step && line + 1 < view.lesson.length;

/** The date on the player's own calendar. */
export function today() {
  const now = new Date();
  const parts = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  return parts.map((part) => `${part}`.padStart(2, "0")).join("-");
}
