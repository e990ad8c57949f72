// Keeps the claims and marks that Back, Restart or a file take off a puzzle's board.

/** @import { App } from "../app.js" */
/** @import { Work } from "../core/earlier.js" */
/** @import { Attempt } from "../pkg/full.js" */
/** @typedef {Pick<Attempt, "puzzle" | "claims" | "marks">} Position */

/** @param {Position} position */
const textOf = ({ puzzle, claims, marks }) => JSON.stringify({ version: 1, puzzle, claims, marks });

/** @type {(count: number, noun: string) => string} */
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/**
 * The puzzle, and each of its claims and marks. A damaged version has only itself.
 * @param {string} text
 */
function itemsOf(text) {
  try {
    const { puzzle, claims, marks } = JSON.parse(text);
    return [puzzle, ...claims, ...marks].map((item) => JSON.stringify(item));
  } catch {
    return [text];
  }
}

/** @implements {Work} */
export class KeptClaims {
  key = "claims";
  heading = "Claims and marks";
  what = "Your earlier position";
  #earlier;
  #shown;
  #restore;

  /**
   * @param {App["earlier"]} earlier
   * @param {() => Attempt | undefined} shown
   * @param {(position: Position) => unknown} restore
   */
  constructor(earlier, shown, restore) {
    this.#earlier = earlier;
    this.#shown = shown;
    this.#restore = restore;
  }

  present() {
    const attempt = this.#shown();
    return attempt && textOf(attempt);
  }

  /** @param {string} text */
  bringBack(text) {
    return this.#restore(JSON.parse(text));
  }

  /** @type {(whole: string, part: string) => boolean} */
  contains(whole, part) {
    const items = new Set(itemsOf(whole));
    return itemsOf(part).every((item) => items.has(item));
  }

  /**
   * @param {Position | undefined} before
   * @param {Position | undefined} now
   * @param {boolean} [isReplay] To play a solved cave again is no loss, and needs no word.
   */
  note(before, now, isReplay) {
    if (!before || !now) return;
    const { puzzle, claims, marks } = before;
    const name = puzzle.startsWith("w1-") ? "A shared puzzle" : `Puzzle ${puzzle}`;
    const title = `${name}: ${counted(claims.length, "claim")} and ${counted(marks.length, "mark")}`;
    this.#earlier.replace(this, { text: textOf(before), title }, { text: textOf(now) }, isReplay);
  }
}
