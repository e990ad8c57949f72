// One puzzle: the counts, the board, one sentence and one row of buttons.

import { html, nothing } from "lit-html";
import { describeSquare } from "../board/cursor.js";
import { button, jobNote, said } from "../views/parts.js";
import { depthMenu, stars } from "./parts.js";
import { hasEnded, MAKING } from "./state.js";

/** @import { App } from "../app.js" */
/** @import { State } from "../core/state.js" */
/** @import { PuzzleHint } from "../pkg/full.js" */
/** @import { Puzzles } from "./actions.js" */
/** @import { Table } from "./state.js" */

const TOOLS = {
  shoot: {
    lead: "Where is the wumpus?",
    rest: " Tap its square, if you can prove that it is there.",
  },
  mark: {
    lead: "Tap a dark square to change its mark.",
    rest: " At any time, a flick down on a square marks a pit, and a flick up a wumpus.",
  },
};

/** The Hint button, by the step that is on show. */
const HINT_LABELS = ["Hint", "Which idea?", "The proof", "Hint"];

/**
 * @param {State} state
 * @param {Puzzles} puzzles
 * @param {HTMLCanvasElement} canvas
 * @param {App} app
 */
export function tableView({ jobs }, puzzles, canvas, app) {
  const { table, isStored, problem } = puzzles.state;
  if (!table) {
    return html`<section class="card trouble">
      ${jobNote(jobs[MAKING], MAKING, app, "Making the puzzle…")}
      ${problem ? html`<p class="bad" role="alert">${problem}</p>${button("Try again", () => puzzles.retry())}` : nothing}
      ${button("All puzzles", () => puzzles.open())}
    </section>`;
  }
  const { view, cursor, aside } = table;
  return html`<div class="puzzle">
    <div class="row bar">
      ${button(`‹ ${view.label}`, () => puzzles.open(), { kind: "quiet", name: `${view.label}: back to all puzzles` })}
      <ul class="facts grow" aria-label="In this cave">${view.counts.map((count) => html`<li>${count}</li>`)}</ul>
      <span title=${view.tally}>${stars(view.stars)}</span>
    </div>
    <div class="stage">${canvas}</div>
    <section class="card words ${hasEnded(table) ? "ended won" : ""}" aria-label="What is happening">
      <div id="puzzle-words" role="status">${words(table)}</div>
      ${isStored ? nothing : html`<p class="problem small">The browser will not store your progress.</p>`}
      <p class="dim small keys">Arrows choose a square. Enter: safe. S: shoot. P, W: mark. H: hint.</p>
    </section>
    ${hasEnded(table) && !aside ? endingRow(table, puzzles) : buttons(table, puzzles)}
    <p class="unseen" aria-live="polite">${cursor ? describeSquare(aside?.board ?? view.board, cursor) : ""}</p>
  </div>`;
}

/** @param {Table} table */
function words({ view, step, aside, hint, hintStep, refusal, pending, tool }) {
  if (pending) {
    const deed = pending === "reveal" ? "see the true cave" : "open it as a game, with its agents";
    return html`<p><b>Give up the stars?</b> If you ${deed}, this puzzle earns none.</p>`;
  }
  if (aside?.square) {
    return html`<p>${said(aside.words, "bad")}</p>
      <p class="dim small">${view.tally} so far. They cost stars, even after Restart.</p>`;
  }
  if (aside) return html`<p>${said(aside.words)}</p>`;
  if (view.result && step) return html`<p><b>Proved.</b> The way to the gold is open.</p>`;
  if (view.result) return html`<p id="message">${stars(view.stars)}${said(view.message)}</p>`;
  if (refusal) return html`<p class="gold">${refusal}</p>`;
  if (tool !== "enter") return html`<p>${said(TOOLS[tool])}</p>`;
  return hint ? hintWords(hint, hintStep) : html`<p>${said(view.message)}</p>`;
}

/**
 * @param {PuzzleHint} hint
 * @param {number} step
 */
function hintWords({ whereToLook, whichIdea, proof, advice }, step) {
  if (step < 3) return html`<p>${said(step === 1 ? whereToLook : whichIdea, "gold")}</p>`;
  const steps = proof.steps.map(
    ({ mark, words }) => html`<li><i>${mark}</i><span>${words}</span></li>`,
  );
  return html`<p><b class="gold">${proof.headline.lead}</b> ${advice} <span class="dim">${steps.length} steps show why:</span></p><ol class="steps">${steps}</ol>`;
}

/**
 * @param {Table} table
 * @param {Puzzles} puzzles
 */
function buttons({ view, tool, aside, pending, hintStep }, puzzles) {
  const isSudden = true;
  if (pending) {
    return html`<div class="row deeds">
      ${button("Give them up", () => puzzles.wish({ to: pending }), { isSudden })}
      ${button("Keep trying", () => puzzles.dismiss(), { kind: "main" })}
    </div>`;
  }
  const last = aside
    ? button(aside.square ? "Try again" : "Hide it", () => puzzles.dismiss(), { kind: "main" })
    : button("Mark", () => puzzles.take("mark"), { isPressed: tool === "mark" });
  // Hint costs a star, so it keeps away from where Next cave was.
  return html`<div class="row deeds">
    ${button("Back", () => puzzles.wish({ to: "back" }), { isSudden, isIdle: !view.canGoBack })}
    ${button(HINT_LABELS[hintStep], () => puzzles.hint(), { isSudden, kind: "hint" })}
    ${button("Shoot", () => puzzles.take("shoot"), { isPressed: tool === "shoot", isIdle: !view.canShoot })}
    ${last}
  </div>`;
}

/**
 * @param {Table} table
 * @param {Puzzles} puzzles
 */
function endingRow(table, puzzles) {
  const { next, levels = [] } = puzzles.state.list ?? {};
  const onwards = { id: "next-puzzle", kind: "main", isSudden: true };
  const copy = button("Copy result", () => puzzles.copyResult(table), { isSudden: true });
  if (table.view.isInCampaign) {
    return html`<div class="row deeds">
      ${copy} ${button(next ? "Next cave" : "All puzzles", () => puzzles.open(next), onwards)}
    </div>`;
  }
  return html`<div class="row wrap deeds">
    ${copy} ${depthMenu(levels, puzzles)}
    ${button("One more like this", () => puzzles.openFresh(), onwards)}
  </div>`;
}
