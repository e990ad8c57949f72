// What may be done at the table just now. A button and its key ask the same question here.

import { hasEnded, isTeaching } from "./state.js";

/** @import { Puzzles } from "./actions.js" */
/** @import { Table } from "./state.js" */

/**
 * Each of these has its own row of buttons.
 * @param {Table} table
 */
export function modeOf(table) {
  if (table.rereading) return "rereading";
  if (table.pending) return "asking";
  if (table.otherCave) return "otherCave";
  if (hasEnded(table)) return "ended";
  return isTeaching(table) ? "lesson" : "playing";
}

/**
 * A command that is not allowed is false.
 * @param {Table} table
 * @param {Puzzles} puzzles
 */
export function commandsOf(table, puzzles) {
  const [{ view, line, diagram }, mode] = [table, modeOf(table)];
  const isPlaying = mode === "playing" && !view.ending;
  const canGoBack = mode === "lesson" ? line > 0 : isPlaying && (view.canGoBack || line || diagram);
  return {
    back: table.rereading
      ? table.rereading.at > 0 && (() => puzzles.turnPage(-1))
      : Boolean(canGoBack) && (() => puzzles.back()),
    next: table.rereading
      ? () => puzzles.turnPage(1)
      : mode === "lesson" && (() => puzzles.turnLine(1)),
    hint: isPlaying && (() => puzzles.hint()),
    shoot: isPlaying && view.canShoot && (() => puzzles.take("shoot")),
    mark: isPlaying && (() => puzzles.take("mark")),
  };
}
