// The cave editor: the room, with its board.

import { BoardCanvas } from "../board/canvas.js";
import { Editor } from "./actions.js";
import { editorView } from "./view.js";

/** @import { App } from "../app.js" */
/** @import { Room } from "../core/rooms.js" */

const HELP = {
  title: "The editor",
  points: [
    "Take a tool, then tap or drag. Tap a thing again to take it away, or a start to turn it. A long press erases.",
    "The text beside the board is the same cave, and either can be edited.",
    "Drop or paste a file or a link to edit its cave. Each game has a draft of its own, and one that is replaced stays under Earlier versions.",
  ],
  keys: {
    Arrows: "Choose a square",
    "1 to 9": "Take a tool",
    Enter: "Paint",
    Delete: "Erase",
    "+ and −": "Zoom",
    "Ctrl+Z, Ctrl+Y": "Undo, redo",
  },
};

/**
 * @param {App} app
 * @returns {Room}
 */
export function createRoom(app) {
  const editor = new Editor(app);
  const board = createBoard(editor);
  app.store.subscribe(({ editor: state }) => {
    if (state?.view) board.show(state.view.board, { selected: state.cursor }, "looked");
  });
  return {
    enter: (game) => editor.enter(game),
    view: (state) => editorView(state, editor, board, app),
    async accept({ files, text }) {
      await (files.length ? editor.openFiles(files) : editor.openCave(text));
    },
    command: (key) => (key === "undo" || key === "redo" ? () => editor[key]() : undefined),
    help: HELP,
    work: () => [editor.work],
    board: () => editor.state.view?.board,
  };
}

/** @param {Editor} editor */
function createBoard(editor) {
  const canvas = Object.assign(document.createElement("canvas"), {
    tabIndex: 0,
    role: "application",
    ariaLabel: "The cave. Arrow keys choose a square, Enter paints it, and a digit takes a tool.",
  });
  canvas.addEventListener("pointerdown", () => editor.press());
  return new BoardCanvas(canvas, {
    tap: (square) => editor.paint(square),
    hold: (square) => editor.paint(square, "erase"),
    sweep: (square) => editor.sweep(square),
    zoomable: (isZoomable) => editor.offerZoom(isZoomable),
  });
}
