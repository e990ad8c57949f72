// The cave editor: the room, with its board.

import { BoardCanvas } from "../board/canvas.js";
import { filePicker, linkInPlay } from "../views/room-parts.js";
import { Editor } from "./actions.js";
import { editorHeader, editorView } from "./view.js";

/** @import { App } from "../app.js" */
/** @import { Room } from "../core/rooms.js" */
/** @import { State } from "../core/state.js" */
/** @import { Errand } from "../views/room-parts.js" */

const HELP = {
  title: "The editor",
  guide: "playing.html#drawing-a-cave",
  points: [
    "Take a tool, then tap or drag. Tap a thing again to take it away, or a start to turn it. A long press erases.",
    "The text is the same cave, and either can be edited. On a phone, Text shows it in place of the board.",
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
  app.store.subscribe(({ editor: state, isNarrow }, { editor: before }) => {
    // A phone's card may have been scrolled down to the size, and the verdict is at its top.
    const hasNews =
      (state?.problem && !before?.problem) || (state?.hasLostFair && !before?.hasLostFair);
    if (isNarrow && hasNews) document.querySelector(".editor .words")?.scrollTo(0, 0);
    if (state?.view) board.show(state.view.board, { selected: state.cursor }, "looked");
  });
  const picker = filePicker((files) => app.attempt(() => editor.openFiles(files)));
  /** @type {(state: State) => Errand[]} */
  const errands = (state) => {
    const inPlay = linkInPlay(state, editor.state.game);
    /** @type {Errand[]} */
    const borrow = inPlay ? [["Load the cave in play", () => editor.openCave(inPlay)]] : [];
    return [
      ...borrow,
      ["Open a file…", () => picker.click()],
      ["Save the cave file", () => editor.download()],
    ];
  };
  /** @type {Record<string, (() => void) | undefined>} */
  const commands = {
    undo: () => editor.undo(),
    redo: () => editor.redo(),
    "+": () => board.zoom(1),
    "-": () => board.zoom(-1),
  };
  return {
    enter: (game) => editor.enter(game),
    view: (state) => editorView(state, editor, { board, picker, errands: errands(state) }, app),
    header: () => editorHeader(editor),
    menu: errands,
    async accept({ files, text }) {
      await (files.length ? editor.openFiles(files) : editor.openCave(text));
    },
    command: (key) => commands[key],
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
