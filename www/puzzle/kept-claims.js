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
 * Whether the first has every claim and mark of the second.
 * @param {Position} whole
 * @param {Position} part
 */
function includes(whole, part) {
  const items = new Set([...whole.claims, ...whole.marks].map((item) => JSON.stringify(item)));
  return (
    whole.puzzle === part.puzzle &&
    [...part.claims, ...part.marks].every((item) => items.has(JSON.stringify(item)))
  );
}

/** @implements {Work} */
export class KeptClaims {
  key = "claims";
  heading = "Claims and marks";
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
    try {
      return includes(JSON.parse(whole), JSON.parse(part));
    } catch {
      // A damaged version must not stop Back from working.
      return false;
    }
  }

  /**
   * @param {Position | undefined} before
   * @param {Position | undefined} now
   * @param {boolean} [isReplay] To play a solved cave again is no loss, and needs no word.
   */
  note(before, now, isReplay) {
    if (!before || !now || includes(now, before)) return;
    const { puzzle, claims, marks } = before;
    const name = puzzle.startsWith("w1-") ? "A shared puzzle" : `Puzzle ${puzzle}`;
    const title = `${name}: ${counted(claims.length, "claim")} and ${counted(marks.length, "mark")}`;
    const version = { text: textOf(before), title };
    if (isReplay) this.#earlier.keep(this, version);
    else this.#earlier.putAside(this, version, "Your earlier position");
  }
}
