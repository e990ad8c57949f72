/** How many changes can be undone. */
const DEPTH = 200;

/** A text with undo and redo. */
export class History {
  /** @type {string[]} */
  #past = [];
  /** @type {string[]} */
  #future = [];

  /** @param {string} text */
  constructor(text) {
    this.text = text;
  }

  /**
   * @param {string} text
   * @param {boolean} [continued] Whether it is undone together with the change before.
   */
  change(text, continued = false) {
    if (text === this.text) return;
    if (!continued) this.#past = [...this.#past.slice(-DEPTH), this.text];
    this.#future = [];
    this.text = text;
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  undo() {
    this.#shift(this.#past, this.#future);
  }

  redo() {
    this.#shift(this.#future, this.#past);
  }

  /**
   * @param {string[]} from
   * @param {string[]} to
   */
  #shift(from, to) {
    const text = from.pop();
    if (text === undefined) return;
    to.push(this.text);
    this.text = text;
  }
}
