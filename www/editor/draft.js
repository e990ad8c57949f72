import { KeptText } from "../core/kept-text.js";

/** @import { Shelf } from "../core/storage.js" */

/** How many changes can be undone. */
const DEPTH = 200;

/** One game's cave file, kept in the browser, with undo and redo. */
export class Draft {
  #kept;
  /** @type {string[]} */
  #past = [];
  /** @type {string[]} */
  #future = [];
  /** @type {unknown} Changes of one streak in a row are undone together. */
  #streak;

  /**
   * @param {Shelf} shelf
   * @param {string} game
   * @param {() => void} onHeard Called when another tab has changed it.
   */
  constructor(shelf, game, onHeard) {
    this.#kept = new KeptText(shelf, `editor.${game}`, "", () => {
      this.#note("another tab");
      onHeard();
    });
    this.text = this.#kept.text;
  }

  /** What the editor shows of it. */
  get shown() {
    const { text, earlier, isStored } = this.#kept;
    const [canUndo, canRedo] = [this.#past.length > 0, this.#future.length > 0];
    return { text, earlier, isStored, canUndo, canRedo };
  }

  /**
   * @param {string} text
   * @param {unknown} [streak]
   */
  change(text, streak) {
    this.#kept.write(text);
    this.#note(streak);
  }

  /**
   * Says whether that put work aside.
   * @param {string} text
   */
  replace(text, isBlank = false) {
    const isKept = this.#kept.replace(text, isBlank);
    this.#note();
    return isKept;
  }

  undo() {
    this.#travel(this.#past, this.#future);
  }

  redo() {
    this.#travel(this.#future, this.#past);
  }

  /** @param {unknown} [streak] */
  #note(streak) {
    if (this.#kept.text === this.text) return;
    const continues = streak !== undefined && streak === this.#streak;
    if (!continues && this.text !== "") this.#past = [...this.#past, this.text].slice(-DEPTH);
    this.#future = [];
    this.#streak = streak;
    this.text = this.#kept.text;
  }

  /**
   * @param {string[]} from
   * @param {string[]} to
   */
  #travel(from, to) {
    const text = from.pop();
    if (text === undefined) return;
    to.push(this.text);
    this.#streak = undefined;
    this.text = text;
    this.#kept.write(text);
  }
}
