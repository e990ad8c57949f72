// Learn's side of the worker.

import {
  agentsProof,
  exerciseSheets,
  giveLesson,
  giveLessonOnGame,
  judgeLaws,
  markExercise,
  markHomework,
  practise,
  resolveByHand,
  setExercise,
  setHomework,
  showHomework,
  tryRandomSentences,
} from "../pkg/full.js";

/** @import { ByHand, ExerciseView, MarkedClass, Marking, Texts, Try, Upload } from "../pkg/full.js" */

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
  lessonOnGame: giveLessonOnGame,
  agentsProof,
  judgeLaws,
  practise,
  tryRandomSentences,
  homework: showHomework,
  /** @type {(set: import("./state.js").Place["set"], uploads: Upload[]) => {code: string, title: string, marked: MarkedClass}} */
  marking({ name, kinds, secret }, uploads) {
    const code = setHomework(name, kinds, secret);
    return {
      code,
      title: showHomework(code, undefined, []).title,
      marked: markHomework(code, secret, uploads),
    };
  },
};
