// What can be done in the editor. The board, the size fields and the text box all edit one cave file.

import { neighbour } from "../board/cursor.js";
import { cause } from "../core/errors.js";
import { download, textOf } from "../core/files.js";
import { freshSeed } from "../core/links.js";
import { Draft } from "./draft.js";
import { withView } from "./state.js";

/** @import { App } from "../app.js" */
/** @import { GameKind, Square } from "../pkg/full.js" */
/** @import { EditorState } from "./state.js" */

export const DRAWING = "editor";
export const IMPORTING = "editor.import";
const HOW_TO_COPY = "press ••• and Save the cave file";

export class Editor {
  #app;
  /** @type {Map<GameKind, Draft>} */
  #drafts = new Map();
  /** The worker makes each edit, so the next one waits for its text. */
  #queue = Promise.resolve();
  /** Numbers the presses on the board, as one stroke is undone whole. */
  #stroke = 0;
  /** @type {Square[] | undefined} The squares of this stroke that the worker has not yet been sent. */
  #swept;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
  }

  get state() {
    return /** @type {EditorState} */ (this.#app.store.state.editor);
  }

  get work() {
    return this.#draftOf(this.state.game).kept;
  }

  /** @param {GameKind} game */
  enter(game) {
    const draft = this.#draftOf(game);
    const { game: last, isZoomable, showsText } = this.#app.store.state.editor ?? {};
    if (last !== game)
      this.#app.store.update({ editor: { game, tool: "", isZoomable, showsText, ...draft.shown } });
    else this.#set(draft.shown);
    this.draw();
  }

  /** Draws the text. Until there is a board, an empty text becomes a blank cave. */
  async draw() {
    const { text, view } = this.state;
    const drawn = await this.#app.jobs
      .run(DRAWING, { worker: "editor", job: "editorDraw", args: [text] })
      // The job shows its own failure.
      .catch(() => {});
    if (drawn?.view) this.#set(withView(this.state, drawn.view));
    else if (drawn && text === "" && !view) this.startAfresh(true);
    else if (drawn) this.#set({ problem: cause(drawn.problem), showsText: true });
  }

  /** @param {string} tool */
  takeTool(tool) {
    this.#set({ tool, showsText: Boolean(this.state.problem) });
  }

  toggleText() {
    this.#set({ showsText: !this.state.showsText });
  }

  /**
   * @param {string} text
   * @param {boolean} isPasted
   */
  type(text, isPasted) {
    const draft = this.#draftOf(this.state.game);
    if (isPasted) draft.replace(text);
    else draft.change(text, "typing");
    this.#app.persist(HOW_TO_COPY);
    this.#show();
  }

  press() {
    this.#stroke++;
    this.#swept = undefined;
    if (this.state.cursor) this.#set({ cursor: undefined });
  }

  /** @param {Square} square */
  paint(square, tool = this.state.tool) {
    this.#edit((text) => this.#app.jobs.call("editor", "editorPaint", text, tool, [square], false));
  }

  /** @param {Square} square */
  sweep(square) {
    if (this.#swept) return void this.#swept.push(square);
    const [squares, { tool }] = [[square], this.state];
    this.#swept = squares;
    this.#edit((text) => {
      if (this.#swept === squares) this.#swept = undefined;
      return this.#app.jobs.call("editor", "editorPaint", text, tool, squares, true);
    }, this.#stroke);
  }

  /** @param {string[]} sides */
  typeSides(sides) {
    this.#set({ sides });
  }

  resize() {
    const { sides } = this.state;
    if (!sides) return;
    this.#edit((text) => this.#app.jobs.call("editor", "editorResize", text, sides.join("x")));
    this.#queue = this.#queue.then(() => {
      if (this.state.sides === sides) this.#set({ sides: undefined });
    });
  }

  /** @param {boolean} isZoomable */
  offerZoom(isZoomable) {
    this.#set({ isZoomable });
  }

  /**
   * Says whether the key means something on the board.
   * @param {string} key
   */
  pressKey(key) {
    const { view, cursor = { x: 1, y: 1 } } = this.state;
    if (!view) return false;
    const next = neighbour(view.board, cursor, key);
    if (/^\d$/.test(key)) this.takeTool(view.tools[Number(key) - 1]?.tool ?? this.state.tool);
    else if (key === " " || key === "Enter") this.paint(cursor);
    else if (key === "Delete" || key === "Backspace") this.paint(cursor, "erase");
    else if (!next) return false;
    this.#set({ cursor: next ?? cursor });
    return true;
  }

  undo() {
    this.#inTurn((draft) => draft.undo());
  }

  redo() {
    this.#inTurn((draft) => draft.redo());
  }

  /** @param {boolean} [onlyIfEmpty] A file or the keyboard may fill a new draft before its blank cave comes. */
  startAfresh(onlyIfEmpty) {
    const { game } = this.state;
    this.#inTurn(async (draft) => {
      const blank = await this.#app.jobs.call("editor", "editorBlank", game, freshSeed());
      if (!onlyIfEmpty || !draft.text) draft.replace(blank, true);
    });
  }

  /** @param {File[]} files */
  async openFiles([file, ...others]) {
    await this.openCave(await textOf(file, "a cave file"), file.name);
    if (!others.length) return;
    const { toast, bringBack } = this.#app.store.state;
    const more = `The editor takes one cave at a time; the arena plays all ${others.length + 1}.`;
    this.#app.toast(`Opened ${file.name}. ${more} ${toast}`, bringBack);
  }

  /**
   * A cave becomes the draft of its own game. A faulty file opens too, so that it can be mended.
   * @param {string} source A link, or a file's text.
   * @param {string} [fileName]
   */
  async openCave(source, fileName) {
    const { jobs, store } = this.#app;
    const read = await jobs.run(IMPORTING, {
      worker: "study",
      job: "editorImport",
      args: [source, freshSeed()],
    });
    // A faulty file is opened so that it can be mended, but a binary file is refused, and so is a
    // faulty source that is not a file.
    if (read.problem && (!fileName || source.includes("\0"))) throw new Error(read.problem);
    const game = read.game ?? this.state.game;
    if (game !== this.state.game && store.state.place === "editor")
      await this.#app.navigation.open(`#editor=${game}`);
    this.#inTurn(() => this.#draftOf(game).replace(read.text));
    await this.#queue;
  }

  /** @param {"play" | "watch" | "share"} use */
  use(use) {
    const app = this.#app;
    this.#inTurn(async ({ text }) => {
      const link = await app.jobs.call("editor", "editorLink", text, freshSeed(), use === "watch");
      if (app.store.state.place !== "editor") return;
      if (use === "share") return void app.dialogs.shareCave(link);
      await app.navigation.open(link);
      // The text may name another game than the draft's. Returning to the editor opens the draft of
      // the game being played, so the text is saved as that draft too.
      this.#draftOf(app.store.state.game).replace(text);
    });
  }

  sharePuzzle() {
    const app = this.#app;
    this.#inTurn(async ({ text }) => {
      const { view } = await app.jobs.call("editor", "editorDraw", text);
      if (view?.puzzleLink && app.store.state.place === "editor")
        app.dialogs.shareCave(view.puzzleLink);
    });
  }

  download() {
    const { game } = this.state;
    this.#inTurn(async ({ text }) => {
      const { view } = await this.#app.jobs.call("editor", "editorDraw", text);
      download(`${view?.name ?? `${game}-draft`}.cave`, text);
    });
  }

  /**
   * @param {(text: string) => Promise<string>} edit
   * @param {number} [streak]
   */
  #edit(edit, streak) {
    this.#inTurn(async (draft) => {
      const before = draft.text;
      const after = await edit(before);
      // Typing or another tab may have got in first.
      if (draft.text !== before) return;
      const saidFair = this.state.view?.saysFair;
      draft.change(after, streak);
      this.#app.persist(HOW_TO_COPY);
      // A stroke is many edits, so a toast would be gone before the finger is lifted.
      await this.#show(this.state.hasLostFair);
      if (saidFair && this.state.view?.saysFair === false) this.#set({ hasLostFair: true });
    });
  }

  /** @param {(draft: Draft) => unknown} action */
  #inTurn(action) {
    const draft = this.#draftOf(this.state.game);
    this.#queue = this.#queue.then(async () => {
      await this.#app.attempt(() => action(draft));
      await this.#show();
    });
  }

  /** @param {boolean} [hasLostFair] Only more painting leaves the note about that standing. */
  async #show(hasLostFair) {
    const before = this.state.text;
    this.#set(this.#draftOf(this.state.game).shown);
    if (this.state.text === before) return;
    this.#set({ hasLostFair });
    await this.draw();
  }

  /** @param {GameKind} game */
  #draftOf(game) {
    const draft = this.#drafts.get(game) ?? new Draft(this.#app, game, () => this.#show());
    this.#drafts.set(game, draft);
    return draft;
  }

  /** @param {Partial<EditorState>} changes */
  #set(changes) {
    this.#app.store.update({ editor: { ...this.state, ...changes } });
  }
}
