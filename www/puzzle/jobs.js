// The puzzles' side of the worker.

import { listPuzzles, loadProgress, PagePuzzle, saveProgress } from "../pkg/full.js";

/** @import { Attempt, LessonPage, PuzzleTurn, PuzzleRequest } from "../pkg/full.js" */

/** @type {PagePuzzle | undefined} The last one, to spare making it again. */
let held;

/** @param {string} name */
function puzzleNamed(name) {
  if (held?.name() === name) return held;
  const puzzle = new PagePuzzle(name);
  held?.free();
  held = puzzle;
  return puzzle;
}

/** @param {string} text */
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    throw new Error("this is not a file of puzzle progress, or it is cut short");
  }
}

export const jobs = {
  puzzleList: listPuzzles,
  /** @type {(name: string) => string} Gives the name as attempts spell it. */
  puzzleMake: (name) => puzzleNamed(name).name(),
  /** @type {(name: string, attempt: Attempt | undefined, request: PuzzleRequest, today: string) => PuzzleTurn} */
  puzzleTurn: (name, attempt, request, today) => puzzleNamed(name).turn(attempt, request, today),
  /** @type {(name: string) => LessonPage[]} */
  puzzleLesson: (name) => puzzleNamed(name).lesson(),
  /** @type {(attempts: Attempt[]) => string} */
  puzzleSave: (attempts) => `${JSON.stringify(saveProgress(attempts))}\n`,
  /** @type {(attempts: Attempt[], text: string) => Attempt[]} */
  puzzleLoad: (attempts, text) => loadProgress(attempts, parsed(text)).attempts,
};
