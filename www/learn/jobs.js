// Learn's side of the worker.

import {
  exerciseSheets,
  giveLesson,
  markExercise,
  resolveByHand,
  setExercise,
} from "../pkg/full.js";

/** @import { ByHand, ExerciseView, Marking, Texts, Try } from "../pkg/full.js" */

export const jobs = {
  lesson: giveLesson,
  /** @type {(texts: Texts, done: number[], tried?: Try) => ByHand} */
  byHand: (texts, done, tried) => resolveByHand(texts, Uint32Array.from(done), tried),
  /** @type {(seed: string, level: number, answers?: string[]) => {exercise: ExerciseView, marking?: Marking}} */
  exercise: (seed, level, answers) => ({
    exercise: setExercise(seed, level),
    marking: answers && markExercise(seed, level, answers),
  }),
  sheets: exerciseSheets,
};
