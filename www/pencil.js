// The player's own guesses, written on the board and kept for the last few caves.

import { store } from "./storage.js";

/** @import { Label, Square } from "./pkg/wumpus.js" */

const MARKS = ["P?", "W?", "OK"];
const CAVES_KEPT = 20;

/** @returns {[cave: string, marks: Label[]][]} */
function load() {
  /** @param {any} mark */
  const isMark = (mark) =>
    MARKS.includes(mark.text) && Number.isInteger(mark.square.x + mark.square.y);
  try {
    return [...JSON.parse(store.get("pencil") ?? "[]")].filter(([, marks]) => marks.every(isMark));
  } catch {
    return [];
  }
}

export class Pencil {
  /** @param {string} cave A link to it. */
  constructor(cave) {
    this.cave = cave;
    this.marks = new Map(load()).get(cave) ?? [];
  }

  /**
   * Writes the next mark on the square, and after the last rubs it out. Gives what is there now.
   * @param {Square} square
   */
  cycle(square) {
    const old = this.marks.find((mark) => mark.square.x === square.x && mark.square.y === square.y);
    const text = MARKS[MARKS.indexOf(old?.text ?? "") + 1];
    this.marks = [
      ...this.marks.filter((mark) => mark !== old),
      ...(text ? [{ square, text }] : []),
    ];
    const others = load().filter(([cave]) => cave !== this.cave);
    store.set("pencil", JSON.stringify([[this.cave, this.marks], ...others].slice(0, CAVES_KEPT)));
    return text;
  }
}
