// The player's own guesses, written on the board. They come back whenever their cave does.

import { listOf } from "../core/storage.js";

/** @import { Label, Square } from "../pkg/wumpus.js" */
/** @typedef {[cave: string, marks: Label[]]} Sheet */

/** A version's text is one sheet, as JSON. */
const WORK = { key: "pencil" };
const MARKS = ["P?", "W?", "OK"];

/** @param {Sheet} sheet */
const isSheet = ([, marks]) =>
  marks.every(({ text, square }) => MARKS.includes(text) && Number.isInteger(square.x + square.y));

/** @param {Pick<import("../app.js").App, "store" | "storage" | "earlier">} app */
export function keepPencil({ store, storage, earlier }) {
  const stored = () => {
    const cave = store.state.about?.caveLink ?? "";
    const start = `[${JSON.stringify(cave)},`;
    const text = earlier.versions(WORK).find(({ text }) => text.startsWith(start))?.text;
    // The first release kept a list of 20 sheets under the key itself.
    /** @type {Sheet[]} */
    const sheets = text ? listOf(`[${text}]`, isSheet) : storage.list(WORK.key, isSheet);
    return { cave, text, marks: new Map(sheets).get(cave) ?? [] };
  };
  const show = () => store.update({ notes: stored().marks });
  storage.watch(`${WORK.key}.earlier`, show);
  store.subscribe((state, before) => state.about !== before.about && show());

  return {
    /**
     * Writes the next mark on the square, and after the last rubs it out.
     * @param {Square} square
     */
    note(square) {
      const { cave, marks, text: continues } = stored();
      const old = marks.find((mark) => mark.square.x === square.x && mark.square.y === square.y);
      const text = MARKS[MARKS.indexOf(old?.text ?? "") + 1];
      const notes = [...marks.filter((mark) => mark !== old), ...(text ? [{ square, text }] : [])];
      earlier.keep(WORK, { text: JSON.stringify([cave, notes]), continues });
      store.update({ notes, announcement: `Mark: ${text ?? "no mark"}` });
    },
  };
}
