// What a student can do in a proof by hand.

import { UNTOUCHED } from "../state.js";

/** @import { Learn } from "../actions.js" */

export class Hand {
  #learn;

  /** @param {Learn} learn */
  constructor(learn) {
    this.#learn = learn;
  }

  /** @param {number} line A third line begins another pair. */
  pick(line) {
    const { picked } = this.#learn.state;
    const others = picked.filter((other) => other !== line);
    const next =
      others.length < picked.length ? others : picked.length === 2 ? [line] : [...picked, line];
    this.#learn.change({ picked: next, kept: [], tried: undefined });
  }

  /** @param {string} literal */
  keep(literal) {
    const { kept } = this.#learn.state;
    this.#learn.change({
      kept: kept.includes(literal) ? kept.filter((other) => other !== literal) : [...kept, literal],
    });
  }

  check() {
    const { picked, kept } = this.#learn.state;
    if (picked.length === 2)
      this.#learn.change({ tried: { pair: [picked[0], picked[1]], kept }, hints: 0 });
  }

  /** How much of a hint is on show: none, its pair (1), or its resolvent too (2). */
  get hintsShown() {
    const { hints, picked } = this.#learn.state;
    return `${picked}` === `${this.#learn.sheet?.hint?.pair}` ? hints : 0;
  }

  /** After the whole hint it adds that line, so that a clicker alone can finish a proof. */
  hint() {
    const { hint, done = [] } = this.#learn.sheet ?? {};
    if (!hint) return;
    if (this.hintsShown === 2)
      this.#learn.change({ ...UNTOUCHED, done: [...done.flat(), ...hint.pair] });
    else
      this.#learn.change({
        ...UNTOUCHED,
        done: this.#learn.state.done,
        hints: this.hintsShown + 1,
        picked: hint.pair,
      });
  }

  restart() {
    this.#learn.change(UNTOUCHED);
  }

  /** Drops the clauses that are picked, or else the last resolvent. */
  back() {
    const [{ picked }, done] = [this.#learn.state, this.#learn.sheet?.done.flat() ?? []];
    this.#learn.change({ ...UNTOUCHED, done: picked.length ? done : done.slice(0, -2) });
  }
}
