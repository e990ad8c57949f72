// The puzzle's canvas: what it shows, and what gestures and keys on it mean.

import { BoardCanvas } from "../board/canvas.js";
import { ARROWS } from "../board/cursor.js";
import { WOBBLE } from "../board/pointer.js";
import { paintDiagram } from "./diagram.js";
import { diagramOf, hasEnded, isTeaching } from "./state.js";

/** @import { App } from "../app.js" */
/** @import { Marks } from "../board/scene.js" */
/** @import { Square } from "../pkg/full.js" */
/** @import { Puzzles } from "./actions.js" */
/** @import { Table } from "./state.js" */

/**
 * @param {App} app
 * @param {Puzzles} puzzles
 */
export function createBoard(app, puzzles) {
  const canvas = Object.assign(document.createElement("canvas"), {
    id: "puzzle-board",
    tabIndex: 0,
    role: "application",
    ariaLabel:
      "The cave. Arrow keys read the squares, Enter claims that one is safe, S shoots at it, and P and W mark it.",
  });
  const board = new BoardCanvas(canvas, {
    // Marks may be tapped through quickly, but the tail of a double tap is never a claim.
    tap(square, isRepeat, offCentre) {
      const { tool, cursor } = puzzles.state.table ?? {};
      if (isRepeat && tool !== "mark") return;
      puzzles.use(square, undefined, offCentre);
      if (puzzles.state.table?.cursor === cursor) puzzles.hideCursor();
    },
    hold: (square) => puzzles.use(square, "mark"),
    sweep: listenToFlicks(canvas, puzzles),
  });

  app.store.subscribe((state, before) => {
    const [table, old] = [state.puzzle?.table, before.puzzle?.table];
    if (!table || table === old) return;
    const shown = table.otherCave ?? table.step ?? table.view.board;
    const change = !old ? "opened" : table.step || old.step ? "moved" : "jumped";
    board.show(shown, marksOf(table), change, table.step && table.pace);
  });
  return canvas;
}

/**
 * @param {Table} table
 * @returns {Marks}
 */
function marksOf(table) {
  const diagram = diagramOf(table);
  return {
    selected: table.otherCave ? undefined : table.cursor,
    hinted: diagram?.target,
    drawing: diagram && { ...diagram, paint: (painter) => paintDiagram(painter, diagram) },
  };
}

/**
 * A flick down marks a pit, and a flick up a wumpus. It gives what to call for each swept square.
 * @param {HTMLCanvasElement} canvas
 * @param {Puzzles} puzzles
 */
function listenToFlicks(canvas, puzzles) {
  /** @type {{y: number, square?: Square}} Where the press began. */
  let start = { y: 0 };
  canvas.addEventListener("pointerdown", ({ clientY }) => {
    start = { y: clientY };
    canvas.classList.add("pointed");
  });
  canvas.addEventListener("pointerup", ({ clientY }) => {
    const { square, y } = start;
    if (square && Math.abs(clientY - y) >= WOBBLE)
      puzzles.use(square, clientY > y ? "markPit" : "markWumpus");
  });
  return (/** @type {Square} */ square) => {
    start.square ??= square;
  };
}

/**
 * What a key does, while a puzzle is on the board.
 * @param {Puzzles} puzzles
 * @param {HTMLCanvasElement} canvas
 * @param {string} key
 */
export function commandOf(puzzles, canvas, key) {
  const { table } = puzzles.state;
  if (!table) return undefined;
  if (key in ARROWS)
    return () => {
      puzzles.moveCursor(key);
      // Enter is now for the square, and not for the button that was last pressed.
      canvas.focus({ preventScroll: true });
    };
  const { cursor } = table;
  /** @type {Record<string, (() => unknown) | undefined>} */
  const commands = {
    Enter() {
      if (hasEnded(table)) document.getElementById("next-puzzle")?.click();
      else if (cursor) puzzles.use(cursor);
      else if (isTeaching(table)) puzzles.turnLine(1);
      else puzzles.dismiss();
    },
    s: () => (cursor ? puzzles.use(cursor, "shoot") : puzzles.take("shoot")),
    p: () => cursor && puzzles.use(cursor, "markPit"),
    w: () => cursor && puzzles.use(cursor, "markWumpus"),
    h: () => puzzles.hint(),
    b: () => puzzles.back(),
    Escape: () => puzzles.take("enter"),
  };
  return commands[key === " " ? "s" : key];
}
