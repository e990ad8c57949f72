// What can be done with an exercise.

import { freshSeed } from "../../core/links.js";
import { SQUARES } from "../state.js";

/** @import { Learn } from "../actions.js" */
/** @import { Place } from "../state.js" */

export class Exercises {
  #learn;

  /** @param {Learn} learn */
  constructor(learn) {
    this.#learn = learn;
  }

  /** @param {Partial<Place>} [settings] Without a seed among them, the exercise is a fresh one. */
  open(settings) {
    this.#learn.open({
      seed: `${freshSeed()}`,
      answers: Array(SQUARES).fill(""),
      isChecked: false,
      ...settings,
    });
  }

  /**
   * @param {number} square
   * @param {string} answer
   */
  answer(square, answer) {
    if (!this.#learn.state.isChecked)
      this.#learn.change({ answers: this.#learn.state.answers.with(square, answer) });
  }

  handIn() {
    if (!this.#learn.state.answers.every(Boolean)) throw new Error("answer every square first");
    this.#learn.change({ isChecked: true });
  }
}
