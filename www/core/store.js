/**
 * Holds the page's one state, and tells its listeners of each change.
 * @template {object} State
 */
export class Store {
  /** @type {((state: State, before: State) => void)[]} */
  #listeners = [];

  /** @param {State} state */
  constructor(state) {
    /** @type {Readonly<State>} It is replaced and never altered, so `!==` tells what changed. */
    this.state = state;
  }

  /** @param {Partial<State>} changes */
  update(changes) {
    const before = this.state;
    this.state = { ...before, ...changes };
    for (const listener of this.#listeners) listener(this.state, before);
  }

  /** @param {(state: State, before: State) => void} listener */
  subscribe(listener) {
    this.#listeners.push(listener);
  }
}
