// The editor's screen. A wide one has the board and its text side by side, and a phone has either.

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { live } from "lit-html/directives/live.js";
import { describeSquare } from "../board/cursor.js";
import { icon } from "../board/picture.js";
import { cause } from "../core/errors.js";
import { button, field, prose, zoomButtons } from "../views/parts.js";
import { errandButtons, gameMenu, keptBox, unstored, workingOffer } from "../views/room-parts.js";
import { shell } from "../views/shell.js";
import { DRAWING, IMPORTING } from "./actions.js";

/** @import { App } from "../app.js" */
/** @import { BoardCanvas } from "../board/canvas.js" */
/** @import { State } from "../core/state.js" */
/** @import { ToolEntry } from "../pkg/full.js" */
/** @import { Errand } from "../views/room-parts.js" */
/** @import { Editor } from "./actions.js" */
/** @import { EditorState } from "./state.js" */

const HOW = html`<p class="dim small">Tap or drag to paint. Tap a thing again to take it away, or a start to turn it.</p>`;

/** @param {EditorState} state */
const isValid = ({ view, problem }) => Boolean(view?.valid && !problem);

/** @param {Editor} editor */
export function editorHeader(editor) {
  return html`${button("Start afresh", () => editor.startAfresh())}
    ${button("Share", () => editor.use("share"), { isIdle: !isValid(editor.state) })}`;
}

/**
 * @param {State} state
 * @param {Editor} editor
 * @param {{board: BoardCanvas, picker: HTMLElement, errands: Errand[]}} parts
 * @param {App} app
 */
export function editorView(state, editor, { board, picker, errands }, app) {
  const { isNarrow } = state;
  const { view, text, problem, showsText, canUndo, canRedo } = editor.state;
  const isIdle = !isValid(editor.state);
  const box = keptBox("cave-text", text, (typed, isPasted) => editor.type(typed, isPasted));
  const textField = html`<div class="cave-file" ?hidden=${isNarrow && !showsText}>${field("Cave file", box)}</div>`;
  const [verdict, settings] = [verdictOf(state, editor), settingsOf(state, editor, board, app)];
  const puzzleOffer = {
    name: "puzzle",
    buttons: button("Share as a puzzle", () => editor.sharePuzzle()),
  };
  const textButton = button("Text", () => editor.toggleText(), {
    isPressed: Boolean(showsText),
    isIdle: Boolean(problem),
  });
  const parts = {
    kind: "editor",
    status: tools(editor.state, editor),
    figure: html`${isNarrow && showsText ? nothing : stage(editor, board)}${isNarrow ? textField : nothing}`,
    // A phone's card shows only its first few lines.
    words: isNarrow
      ? html`${verdict}${settings}${HOW}`
      : html`${settings}${verdict}${textField}${HOW}`,
    offer:
      workingOffer(state, IMPORTING, app, "Opening the cave…") ??
      (!isIdle && view?.puzzleLink ? puzzleOffer : undefined),
    controls: html`<div class="row">
      ${button("Undo", () => editor.undo(), { isIdle: !canUndo })}
      ${button("Redo", () => editor.redo(), { isIdle: !canRedo })}
      ${isNarrow ? textButton : nothing} ${errandButtons(state, errands, app)} ${picker}
      ${button("Watch", () => editor.use("watch"), { isIdle })}
      ${button("Play", () => editor.use("play"), { kind: "main", isIdle })}
    </div>`,
  };
  return shell(parts, state, app);
}

/**
 * @param {Editor} editor
 * @param {BoardCanvas} board
 */
function stage(editor, board) {
  const { view, cursor, problem } = editor.state;
  // The board is that of the last text that could be read, so it would mislead.
  if (problem)
    return html`<p class="unread problem">${prose(`The text cannot be read. ${problem}`)}</p>`;
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (editor.pressKey(event.key)) event.preventDefault();
  };
  return html`<div class="stage" @keydown=${onKey}>${board.canvas}</div>
    <p class="unseen" aria-live="polite">${view && cursor ? describeSquare(view.board, cursor) : ""}</p>`;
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
 * @param {Editor} editor
 * @param {BoardCanvas} board
 * @param {App} app
 */
function settingsOf(state, editor, board, app) {
  const { view, sides, isZoomable } = editor.state;
  const shown =
    sides ?? [view?.board.columns, view?.board.rows].map((side) => `${side?.length ?? ""}`);
  const longest = state.catalogue.find(({ game }) => game === view?.game)?.longestSide;
  const [width, height] = ["Width", "Height"].map((label, index) =>
    field(
      label,
      html`<input type="number" min="2" max=${longest ?? nothing} .value=${live(shown[index])}
        @input=${(/** @type {{target: HTMLInputElement}} */ { target }) => editor.typeSides(shown.with(index, target.value))}
        @change=${() => editor.resize()}>`,
      "side",
    ),
  );
  return html`<div class="row wrap settings">
    ${gameMenu(state, "editor", app)} ${width} ${height} ${isZoomable ? zoomButtons(board) : nothing}
  </div>`;
}

/**
 * @param {State} state
 * @param {Editor} editor
 */
function verdictOf({ jobs }, editor) {
  const { view, problem, hasLostFair, isStored } = editor.state;
  const [job, isGood] = [jobs[DRAWING], isValid(editor.state)];
  const unread = problem && { lead: "The text cannot be read.", rest: ` ${problem}` };
  const { lead, rest } = unread || (view?.verdict ?? { lead: "", rest: "Loading…" });
  const warnings = problem ? [] : (view?.warnings ?? []);
  const verdict =
    job?.status === "failed"
      ? html`<span class="problem">${cause(job.error)}</span>
          ${button("Try again", () => editor.draw())}`
      : html`<b class=${isGood ? "good" : "bad"}>${lead}</b>${prose(rest)}`;
  return html`<section aria-label="The verdict">
    ${unstored(isStored, "••• and Save the cave file")}
    <div class="verdict" role="status">
      ${hasLostFair ? html`<p class="gold">An edit made the cave unfair, so “fair: yes” was taken out of its text.</p>` : nothing}
      <p>${verdict}</p>
      ${warnings.map((warning) => html`<p class="gold small">${prose(cause(warning))}</p>`)}
      ${isGood && view?.asPuzzle ? html`<p class="dim">${prose(view.asPuzzle)}</p>` : nothing}
    </div>
  </section>`;
}
