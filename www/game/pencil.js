// The player's own guesses, written on the board and kept for the last few caves.

/** @import { PageStore } from "../core/state.js" */
/** @import { BrowserStorage } from "../core/storage.js" */
/** @import { Label, Square } from "../pkg/wumpus.js" */
/** @typedef {[cave: string, marks: Label[]]} Sheet */

const KEY = "pencil";
const MARKS = ["P?", "W?", "OK"];
const CAVES_KEPT = 20;

/** @param {Sheet} sheet */
const isSheet = ([, marks]) =>
  marks.every(({ text, square }) => MARKS.includes(text) && Number.isInteger(square.x + square.y));

/**
 * @param {PageStore} store
 * @param {BrowserStorage} storage
 */
export function keepPencil(store, storage) {
  const stored = () =>
    new Map(/** @type {Sheet[]} */ (storage.list(KEY, isSheet))).get(
      store.state.about?.caveLink ?? "",
    ) ?? [];
  const show = () => store.update({ notes: stored() });
  storage.watch(KEY, show);
  store.subscribe((state, before) => state.about !== before.about && show());

  return {
    /**
     * Writes the next mark on the square, and after the last rubs it out.
     * @param {Square} square
     */
    note(square) {
      const [cave, marks] = [store.state.about?.caveLink ?? "", stored()];
      const old = marks.find((mark) => mark.square.x === square.x && mark.square.y === square.y);
      const text = MARKS[MARKS.indexOf(old?.text ?? "") + 1];
      const notes = [...marks.filter((mark) => mark !== old), ...(text ? [{ square, text }] : [])];
      storage.changeList(KEY, isSheet, (/** @type {Sheet[]} */ sheets) => [
        /** @type {Sheet} */ ([cave, notes]),
        ...sheets.filter(([other]) => other !== cave).slice(0, CAVES_KEPT - 1),
      ]);
      store.update({ notes, announcement: `Mark: ${text ?? "no mark"}` });
    },
  };
}
