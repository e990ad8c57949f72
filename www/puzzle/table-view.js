// One puzzle: the counts, the board, one sentence and one row of buttons.

import { html, nothing } from "lit-html";
import { describeSquare } from "../board/cursor.js";
import { button, jobNote, prose, said } from "../views/parts.js";
import { stars } from "./parts.js";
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

/** What the next press of Hint gives, by the step that is on show. */
const MORE_HELP = ["", " Press Hint again for the idea.", " Press Hint again for the proof."];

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
    <div class="controls">${buttons(table, puzzles)} ${momentRow(table, puzzles)}</div>
    <p class="unseen" aria-live="polite">${cursor ? describeSquare(aside?.board ?? view.board, cursor) : ""}</p>
  </div>`;
}

/** @param {Table} table */
function words({ view, step, aside, hint, hintStep, refusal, pending, tool }) {
  if (pending) {
    const action =
      pending === "reveal" ? "see the true cave" : "open it as a game, with its agents";
    return html`<p><b>Give up the stars?</b> If you ${action}, this puzzle earns none.</p>`;
  }
  if (aside?.square) {
    return html`<p>${said(aside.words, "bad")}</p>
      <p class="dim small">${view.tally} so far. They cost stars, even after Restart.</p>`;
  }
  if (aside) return html`<p>${said(aside.words)}</p>`;
  if (view.isSolved && step) return html`<p><b>Proved.</b> The way to the gold is open.</p>`;
  if (view.isSolved) return html`<p id="message">${stars(view.stars)}${said(view.message)}</p>`;
  if (refusal) return html`<p class="gold">${prose(refusal)}</p>`;
  if (tool !== "enter") return html`<p>${said(TOOLS[tool])}</p>`;
  return hint ? hintWords(hint, hintStep) : html`<p>${said(view.message)}</p>`;
}

/**
 * @param {PuzzleHint} hint
 * @param {number} step
 */
function hintWords({ whereToLook, whichIdea, proof, advice }, step) {
  if (step < 3)
    return html`<p>${said(step === 1 ? whereToLook : whichIdea, "gold")}<span class="dim">${MORE_HELP[step]}</span></p>`;
  const steps = proof.steps.map(
    ({ mark, words }) => html`<li><i>${mark}</i><span>${prose(words)}</span></li>`,
  );
  return html`<p><b class="gold">${prose(proof.headline.lead)}</b> ${advice} <span class="dim">${steps.length} steps show why:</span></p><ol class="steps">${steps}</ol>`;
}

/**
 * @param {Table} table
 * @param {Puzzles} puzzles
 */
function buttons({ view, tool }, puzzles) {
  const isIdle = view.isSolved;
  return html`<div class="row actions">
    ${button("Back", () => puzzles.request({ to: "back" }), { isIdle: !view.canGoBack })}
    ${button("Hint", () => puzzles.hint(), { isIdle })}
    ${button("Shoot", () => puzzles.take("shoot"), { isPressed: tool === "shoot", isIdle: isIdle || !view.canShoot })}
    ${button("Mark", () => puzzles.take("mark"), { isPressed: tool === "mark", isIdle })}
  </div>`;
}

/**
 * What belongs to a moment has a row of its own, with a left and a right place.
 * @param {Table} table
 * @param {Puzzles} puzzles
 */
function momentRow(table, puzzles) {
  const { view, aside, pending } = table;
  const left = pending
    ? button("Give them up", () => puzzles.request({ to: pending }))
    : view.result &&
      !(view.isSolved && table.step) &&
      button("Copy result", () => puzzles.copyResult(table));
  const stay = pending ? "Keep trying" : aside?.square ? "Try again" : "Hide it";
  const right =
    pending || aside
      ? button(stay, () => puzzles.dismiss(), { kind: "main" })
      : hasEnded(table) && onwards(table, puzzles);
  if (!left && !right) return nothing;
  return html`<div class="moment"><div>${left || nothing}</div><div>${right || nothing}</div></div>`;
}

/**
 * @param {Table} table
 * @param {Puzzles} puzzles
 */
function onwards({ view }, puzzles) {
  const { next } = puzzles.state.list ?? {};
  const options = { id: "next-puzzle", kind: "main" };
  if (!view.isInCampaign) return button("One more like this", () => puzzles.openFresh(), options);
  return button(next ? "Next cave" : "All puzzles", () => puzzles.open(next), options);
}
