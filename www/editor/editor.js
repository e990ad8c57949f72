// The cave editor. The board, the size fields and the text box all edit one cave file.

import { BoardCanvas } from "../board/canvas.js";
import { describeSquare, neighbour } from "../board/cursor.js";
import { allGames, entryOf } from "../catalogue.js";
import { field, menu } from "../dialogs/dialog.js";
import { fileButton, textOf } from "../dialogs/files.js";
import { share } from "../dialogs/share.js";
import { attempt, button, byId, download, el, fill, loadStyle, refusal, said } from "../dom.js";
import { blankCave, PageGame, paintCave, resizeCave, viewCave } from "../pkg/wumpus.js";
import { store } from "../storage.js";
import { History } from "./history.js";
import { Palette } from "./palette.js";

/** @import { Host } from "../app.js" */
/** @import { EditorView, GameKind, Square } from "../pkg/wumpus.js" */

await loadStyle(new URL("editor.css", import.meta.url));

/** @type {Map<GameKind, Editor>} Each game has a draft of its own. */
const editors = new Map();

/**
 * @param {Host} host
 * @param {GameKind} game
 */
export function enter(host, game) {
  const editor = editors.get(game) ?? new Editor(host, game);
  editors.set(game, editor);
  editor.refresh();
  return editor.element;
}

class Editor {
  #palette = new Palette();
  #verdict = el("p", { role: "status" });
  #text = el("textarea", { className: "cave-text", spellcheck: false, ariaLabel: "Cave file" });
  #sides = [0, 1].map(() => el("input", { type: "number", min: "2" }));
  #undo = button("Undo", () => this.#travel(() => this.history.undo()));
  #redo = button("Redo", () => this.#travel(() => this.history.redo()));
  #borrow = button("Load the cave in play", () =>
    this.#change(() => this.host.match?.table.caveFile() ?? ""),
  );
  /** @type {Square | undefined} The keyboard's square. */
  #cursor;
  /** @type {"typing" | "stroke" | undefined} Changes of one kind in a row are undone together. */
  #streak;

  /**
   * @param {Host} host
   * @param {GameKind} game
   */
  constructor(host, game) {
    this.host = host;
    this.key = `editor.${game}`;
    /** @type {EditorView} The last text that could be drawn. */
    this.view = viewCave(blankCave(game));
    this.history = new History(store.get(this.key) ?? blankCave(game));
    const label =
      "The cave. Arrow keys choose a square, Enter paints it, and a digit takes a tool.";
    const canvas = el("canvas", {
      tabIndex: 0,
      role: "application",
      ariaLabel: label,
      className: "paints",
    });
    const stage = el("div", { className: "stage" }, canvas);
    this.board = new BoardCanvas(stage, {
      tap: (square) => this.#paint(square, this.#palette.tool),
      hold: (square) => this.#paint(square, "erase"),
      sweep: (square) => this.#paint(square, this.#palette.tool, true),
    });
    canvas.addEventListener("pointerdown", () => {
      this.#streak = this.#cursor = undefined;
    });
    canvas.onkeydown = (event) => this.#onBoardKey(event);
    this.#text.oninput = () => this.#change(() => this.#text.value, "typing");
    for (const side of this.#sides) {
      side.max = `${entryOf(game)?.longestSide}`;
      side.onchange = () =>
        this.#change((text) => resizeCave(text, this.#sides.map(({ value }) => value).join("x")));
    }
    this.uses = [
      button("Play", () => this.#use((table) => host.open(table.link())), "main"),
      button("Watch", () => this.#use((table) => host.open(table.linkToWatch()))),
      button("Share", () => this.#use((table) => share(table))),
    ];
    this.element = el(
      "div",
      { className: "workbench" },
      el("div", { className: "table" }, this.#palette.element, stage, this.#sizeRow()),
      this.#panels(game),
    );
    this.element.onkeydown = (event) => this.#onUndoKey(event);
  }

  refresh() {
    const { text, canUndo, canRedo } = this.history;
    let valid = false;
    try {
      this.view = viewCave(text);
      valid = this.view.valid;
      fill(this.#verdict, ...said(this.view.verdict, valid ? "good" : "bad"));
    } catch (error) {
      fill(
        this.#verdict,
        ...said({ lead: "The text cannot be read.", rest: ` ${refusal(error)}` }, "bad"),
      );
    }
    const { board, tools } = this.view;
    if (this.#text.value !== text) this.#text.value = text;
    [this.#sides[0].value, this.#sides[1].value] = [
      `${board.columns.length}`,
      `${board.rows.length}`,
    ];
    if (this.games) this.games.value = this.view.game;
    this.#palette.offer(tools);
    this.board.show(board, { selected: this.#cursor }, "looked");
    this.#undo.ariaDisabled = String(!canUndo);
    this.#redo.ariaDisabled = String(!canRedo);
    this.#borrow.hidden = this.host.match?.view.game !== this.view.game;
    for (const use of this.uses) use.disabled = !valid;
  }

  #sizeRow() {
    const [width, height] = this.#sides;
    [width.ariaLabel, height.ariaLabel] = ["Width", "Height"];
    return el(
      "div",
      { className: "row sizes" },
      width,
      "×",
      height,
      el("span", { className: "grow" }),
      this.#undo,
      this.#redo,
    );
  }

  /** @param {GameKind} game */
  #panels(game) {
    const games = menu(
      Object.fromEntries(allGames().map(({ game, title }) => [game, title])),
      game,
    );
    games.onchange = () => {
      attempt(() => this.host.open(`#editor=${games.value}`));
      games.value = this.view.game;
    };
    this.games = games;
    /** @param {File[]} files */
    const load = ([file]) =>
      attempt(async () => {
        const text = await textOf(file);
        this.#change(() => text);
      });
    const save = button("Download", () => download("wumpus.cave", this.history.text));
    const hint = "Tap or drag to paint. Tap a thing again to take it away, or a start to turn it.";
    /** @param {...HTMLElement} content */
    const card = (...content) => el("section", { className: "card stack" }, ...content);
    /** @param {...HTMLElement} buttons */
    const row = (...buttons) => el("div", { className: "row wrap" }, ...buttons);
    return el(
      "div",
      { className: "panels" },
      card(this.#verdict, row(...this.uses, save), el("p", { className: "dim" }, hint)),
      card(
        field("Game", games),
        field("Cave file", this.#text),
        row(
          button("Start afresh", () => this.#change(() => blankCave(game))),
          this.#borrow,
          fileButton("Open a file…", load),
        ),
      ),
    );
  }

  /**
   * @param {(text: string) => string} edit
   * @param {"typing" | "stroke"} [streak]
   */
  #change(edit, streak) {
    attempt(() => {
      const text = edit(this.history.text);
      if (text === this.history.text) return;
      this.history.change(text, streak !== undefined && streak === this.#streak);
      this.#streak = streak;
      store.set(this.key, text);
    });
    this.refresh();
  }

  /** @param {() => void} go */
  #travel(go) {
    go();
    this.#streak = undefined;
    store.set(this.key, this.history.text);
    this.refresh();
  }

  /**
   * @param {Square} square
   * @param {string} tool
   */
  #paint({ x, y }, tool, stroke = false) {
    this.#change((text) => paintCave(text, tool, x, y, stroke), stroke ? "stroke" : undefined);
  }

  /** @param {(table: PageGame) => unknown} use */
  #use(use) {
    attempt(async () => {
      const table = new PageGame(this.history.text, 0);
      await use(table);
      table.free();
    });
  }

  /** @param {KeyboardEvent} event */
  #onBoardKey(event) {
    const { key } = event;
    const cursor = this.#cursor ?? { x: 1, y: 1 };
    const next = neighbour(this.view.board, cursor, key);
    if (event.ctrlKey || event.metaKey || !(next || /^(\d| |Enter|Delete|Backspace)$/.test(key)))
      return;
    event.preventDefault();
    this.#cursor = next ?? cursor;
    if (/\d/.test(key)) this.#palette.take(Number(key) - 1);
    else if (!next)
      this.#paint(cursor, key === " " || key === "Enter" ? this.#palette.tool : "erase");
    this.refresh();
    byId("announcer").textContent = describeSquare(this.view.board, this.#cursor);
  }

  /** @param {KeyboardEvent} event */
  #onUndoKey(event) {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
    event.preventDefault();
    (key === "y" || event.shiftKey ? this.#redo : this.#undo).click();
  }
}
