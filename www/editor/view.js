import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { live } from "lit-html/directives/live.js";
import { describeSquare } from "../board/cursor.js";
import { icon } from "../board/picture.js";
import { cause } from "../core/errors.js";
import { button, field, fileButton, prose, zoomButtons } from "../views/parts.js";
import { gameMenu, keptBox, linkInPlay, unstored, working } from "../views/room-parts.js";
import { DRAWING, IMPORTING } from "./actions.js";

/** @import { App } from "../app.js" */
/** @import { BoardCanvas } from "../board/canvas.js" */
/** @import { State } from "../core/state.js" */
/** @import { ToolEntry } from "../pkg/full.js" */
/** @import { Editor } from "./actions.js" */
/** @import { EditorState } from "./state.js" */

/** @type {Record<string, 1 | -1 | undefined>} By key. */
const ZOOMS = { "+": 1, "=": 1, "-": -1 };

/**
 * @param {State} state
 * @param {Editor} editor
 * @param {BoardCanvas} board
 * @param {App} app
 */
export function editorView(state, editor, board, app) {
  if (!state.editor) return html``;
  const { view, cursor, problem } = state.editor;
  /** @param {KeyboardEvent} event */
  const onBoardKey = (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const zoom = ZOOMS[event.key];
    if (zoom) board.zoom(zoom);
    if (zoom || editor.pressKey(event.key)) event.preventDefault();
  };
  // The board is that of the last text that could be read, so the cause lies over it.
  const cover =
    problem && html`<p class="unread problem">${prose(`The text cannot be read. ${problem}`)}</p>`;
  return html`<div class="workbench editor">
    <div class="table">
      ${tools(state.editor, editor)}
      <div class="stage" @keydown=${onBoardKey}>${board.canvas}${state.editor.isZoomable ? zoomButtons(board) : nothing}${cover || nothing}</div>
      ${sizeRow(state, state.editor, editor)}
      <p class="unseen" aria-live="polite">${view && cursor ? describeSquare(view.board, cursor) : ""}</p>
    </div>
    <div class="panels">
      ${verdictCard(state, state.editor, editor)} ${fileCard(state, state.editor, editor, app)}
    </div>
  </div>`;
}

/**
 * @param {EditorState} state
 * @param {Editor} editor
 */
function tools({ view, tool: inHand }, editor) {
  /** @param {ToolEntry} entry */
  const toolButton = ({ tool, title, art }) =>
    html`<button type="button" aria-pressed=${tool === inHand} @click=${() => editor.takeTool(tool)}>
      ${guard([art], () => icon(art ?? "eraser"))}${title}
    </button>`;
  return html`<div class="tools" role="group" aria-label="Tools">${view?.tools.map(toolButton)}</div>`;
}

/**
 * @param {State} state
 * @param {EditorState} editorState
 * @param {Editor} editor
 */
function sizeRow({ catalogue }, { view, sides, canUndo, canRedo }, editor) {
  const shown =
    sides ?? [view?.board.columns, view?.board.rows].map((side) => `${side?.length ?? ""}`);
  const longest = catalogue.find(({ game }) => game === view?.game)?.longestSide;
  const [width, height] = ["Width", "Height"].map(
    (label, index) =>
      html`<input type="number" aria-label=${label} min="2" max=${longest ?? nothing} .value=${live(shown[index])}
        @input=${(/** @type {{target: HTMLInputElement}} */ { target }) => editor.typeSides(shown.with(index, target.value))}
        @change=${() => editor.resize()}>`,
  );
  return html`<div class="row wrap sizes">
    <span class="row grow">${width} × ${height}</span>
    <span class="row">
      ${button("Undo", () => editor.undo(), { isIdle: !canUndo })}
      ${button("Redo", () => editor.redo(), { isIdle: !canRedo })}
    </span>
  </div>`;
}

/**
 * @param {State} state
 * @param {EditorState} editorState
 * @param {Editor} editor
 */
function verdictCard({ jobs }, { view, problem }, editor) {
  const job = jobs[DRAWING];
  const isValid = view?.valid && !problem;
  const unread = problem && { lead: "The text cannot be read.", rest: ` ${problem}` };
  const { lead, rest } = unread || (view?.verdict ?? { lead: "", rest: "Loading…" });
  const warnings = problem ? [] : (view?.warnings ?? []);
  const verdict =
    job?.status === "failed"
      ? html`<span class="problem">${cause(job.error)}</span>
          ${button("Try again", () => editor.draw())}`
      : html`<b class=${isValid ? "good" : "bad"}>${lead}</b>${prose(rest)}`;
  return html`<section class="card stack" aria-label="The verdict">
    <div class="row wrap">
      ${button("Play", () => editor.use("play"), { kind: "main", isIdle: !isValid })}
      ${button("Watch", () => editor.use("watch"), { isIdle: !isValid })}
      ${button("Share", () => editor.use("share"), { isIdle: !isValid })}
      ${button("Share as a puzzle", () => editor.sharePuzzle(), { isIdle: !(isValid && view.puzzleLink) })}
      ${button("Save the cave file", () => editor.download())}
    </div>
    <div class="verdict" role="status" tabindex="0">
      <p>${verdict}</p>
      ${isValid && view.asPuzzle ? html`<p class="dim">${prose(view.asPuzzle)}</p>` : nothing}
      ${warnings.map((warning) => html`<p class="gold small">${prose(cause(warning))}</p>`)}
    </div>
    <p class="dim">Tap or drag to paint. Tap a thing again to take it away, or a start to turn it.</p>
  </section>`;
}

/**
 * @param {State} state
 * @param {EditorState} editorState
 * @param {Editor} editor
 * @param {App} app
 */
function fileCard(state, { game, text, isStored }, editor, app) {
  const inPlay = linkInPlay(state, game);
  const box = keptBox("cave-text", text, (typed, isPasted) => editor.type(typed, isPasted));
  const borrow = () => app.attempt(() => editor.openCave(inPlay ?? ""));
  return html`<section class="card stack" aria-label="The draft">
    ${gameMenu(state, "editor", app)}
    <div class="row wrap">
      ${button("Start afresh", () => editor.startAfresh())}
      ${inPlay ? button("Load the cave in play", borrow) : nothing}
      ${fileButton("Open a file…", (files) => app.attempt(() => editor.openFiles(files)))}
    </div>
    ${field("Cave file", box)} ${unstored(isStored, "Save the cave file")}
    ${working(state, IMPORTING, app, "Opening the cave…")}
  </section>`;
}
