// The puzzle's canvas: what it shows, and what gestures and keys on it mean.

import { BoardCanvas } from "../board/canvas.js";
import { ARROWS } from "../board/cursor.js";
import { WOBBLE } from "../board/pointer.js";
import { commandsOf, modeOf } from "./commands.js";
import { paintDiagram } from "./diagram.js";
import { diagramOf, pageOf } from "./state.js";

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
    className: "pointed",
    tabIndex: 0,
    role: "application",
    ariaLabel:
      "The cave. Arrow keys read the squares, Enter claims that one is safe, S shoots at it, and P and W mark it.",
  });
  // The outline of the focus is only for someone who uses the keys.
  canvas.addEventListener("keyup", () => canvas.classList.remove("pointed"));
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
    const shown = pageOf(table)?.board ?? table.otherCave ?? table.step ?? table.view.board;
    const isAnother = !old || pageOf(table)?.title !== pageOf(old)?.title;
    const change = isAnother ? "opened" : table.step || old.step ? "moved" : "jumped";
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
    selected: table.otherCave || table.rereading ? undefined : table.cursor,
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
  const [{ cursor }, mode] = [table, modeOf(table)];
  if (key in ARROWS && mode !== "rereading")
    return () => {
      puzzles.moveCursor(key);
      // Enter is now for the square, and not for the button that was last pressed.
      canvas.focus({ preventScroll: true });
    };
  const { back, next, hint, shoot, mark } = commandsOf(table, puzzles);
  /** @param {"shoot" | "markPit" | "markWumpus"} tool */
  const atCursor = (tool) => cursor && (() => puzzles.use(cursor, tool));
  /** @type {Record<string, (() => unknown) | false | undefined>} */
  const commands = {
    Enter() {
      if (mode === "ended") document.getElementById("next-puzzle")?.click();
      else if (cursor) puzzles.use(cursor);
      else if (next) next();
      else puzzles.dismiss();
    },
    s: shoot && (atCursor("shoot") ?? shoot),
    p: mark && atCursor("markPit"),
    w: mark && atCursor("markWumpus"),
    h: hint,
    b: back,
    n: next,
    Escape: () => puzzles.take("enter"),
  };
  return commands[key] || undefined;
}
