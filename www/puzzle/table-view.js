// One puzzle: the counts, the board, one sentence and one row of buttons.

import { html, nothing } from "lit-html";
import { describeSquare } from "../board/cursor.js";
import { button, jobNote, prose, said } from "../views/parts.js";
import { endingWords, onwards } from "./ending.js";
import { picture, stars } from "./parts.js";
import { diagramOf, hasEnded, isTeaching, MAKING } from "./state.js";

/** @import { App } from "../app.js" */
/** @import { State } from "../core/state.js" */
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
  const { view, cursor } = table;
  const isEnded = hasEnded(table);
  const counts = view.counts.map(({ art, text }) => html`<li>${picture(art)}${text}</li>`);
  return html`<div class="puzzle ${isEnded ? "finished" : ""}">
    <div class="row bar">
      ${button(`‹ ${view.title}`, () => puzzles.open(), { kind: "quiet", name: `${view.title}: back to all puzzles` })}
      ${isEnded && view.isInCampaign ? button("Play again", () => puzzles.request({ to: "restart" }), { kind: "quiet again" }) : html`<span title=${view.tally}>${stars(view.stars)}</span>`}
    </div>
    <ul class="counts" aria-label="In this cave">${counts}</ul>
    <div class="stage">${canvas}</div>
    <section class="card words" aria-label="What is happening">
      <div id="puzzle-words" role="status">${view.ending && isEnded ? endingWords(table, view.ending, puzzles) : words(table)}</div>
      ${isStored ? nothing : html`<p class="problem small">The browser will not store your progress.</p>`}
      <p class="dim small keys">Arrows choose a square. Enter: safe. S: shoot. P, W: mark. H: hint.</p>
    </section>
    <div class="controls">${buttons(table, puzzles)} ${momentRow(table, puzzles)}</div>
    <p class="unseen" aria-live="polite">${cursor ? describeSquare(view.board, cursor) : ""}</p>
  </div>`;
}

/** @param {Table} table */
function words(table) {
  const { view, otherCave, refusal, pending, tool } = table;
  const diagram = diagramOf(table);
  if (pending) {
    const action =
      pending === "reveal" ? "see the true cave" : "open it as a game, with its agents";
    const streak = view.isDated ? ", and does not count for your streak" : "";
    return html`<p><b>Give up the stars?</b> If you ${action}, this puzzle earns none${streak}.</p>`;
  }
  if (view.ending) return html`<p><b>Proved.</b> The way to the gold is open.</p>`;
  if (otherCave && diagram) return html`<p>${said(diagram.words, diagram.target ? "bad" : "")}</p>`;
  if (refusal) return html`<p class="gold">${prose(refusal)}</p>`;
  if (tool !== "enter") return html`<p>${said(TOOLS[tool])}</p>`;
  return html`<p>${diagram ? said(diagram.words, "gold") : said(view.message)}</p>`;
}

/**
 * @param {Table} table
 * @param {Puzzles} puzzles
 */
function buttons({ view, tool, line }, puzzles) {
  const isIdle = Boolean(view.ending);
  return html`<div class="row actions">
    ${button("Back", () => puzzles.back(), { isIdle: !view.canGoBack && !line })}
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
  const { view, otherCave, diagram, pending, step } = table;
  const isLesson = isTeaching(table);
  const left = pending
    ? button("Give them up", () => puzzles.request({ to: pending }))
    : view.result && !step && (view.ending || !view.isInCampaign)
      ? button("Share result", () => puzzles.shareResult(table), {
          kind: view.isDated && view.ending ? "main" : "",
        })
      : isLesson && html`<span class="dim">${table.line + 1} of ${view.lesson.length}</span>`;
  const stay = pending ? "Keep trying" : diagram?.target ? "Try again" : "Hide it";
  const right =
    pending || otherCave
      ? button(stay, () => puzzles.dismiss(), { kind: "main" })
      : hasEnded(table)
        ? onwards(table, puzzles)
        : isLesson && button("Next", () => puzzles.turnLine(1), { kind: "main" });
  if (!left && !right) return nothing;
  return html`<div class="moment"><div>${left || nothing}</div><div>${right || nothing}</div></div>`;
}
