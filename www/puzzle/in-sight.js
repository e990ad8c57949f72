// What the room's views cannot say: where the focus goes, and what is scrolled into sight.

import { diagramOf } from "./state.js";

/** @import { App } from "../app.js" */
/** @import { Table } from "./state.js" */

/**
 * Whatever decides the card's sentence.
 * @param {Table | undefined} table
 */
const causesOfWords = (table) =>
  table ? [table.view, diagramOf(table), table.refusal, table.pending, table.tool] : [];

/**
 * @param {App} app
 * @param {HTMLCanvasElement} canvas
 */
export function keepInSight(app, canvas) {
  /** @type {Element | null} */
  let lastHere = null;
  /** @type {unknown[]} */
  let lastCauses = [];

  const afterDrawing = () => {
    const { place, dialog, puzzle } = app.store.state;
    if (place !== "puzzle") return;
    const card = /** @type {HTMLElement | null} */ (document.querySelector(".words"));
    const [here, causes] = [document.querySelector(".descent .here"), causesOfWords(puzzle?.table)];
    if (here !== lastHere) here?.scrollIntoView({ block: "center" });
    if (causes.some((cause, place) => cause !== lastCauses[place])) card?.scrollTo(0, 0);
    [lastHere, lastCauses] = [here, causes];
    // The button that had the focus is gone when a cave opens, or the row of buttons changes.
    if (!dialog && document.activeElement === document.body && document.hasFocus())
      /** @type {HTMLElement | null} */ (canvas.isConnected ? canvas : here)?.focus({
        preventScroll: true,
      });
  };

  // The page is drawn in a microtask that was queued before this one.
  app.store.subscribe(() => queueMicrotask(afterDrawing));
}
