// The end of a puzzle: the stars, what each thought cost, and what comes next.

import { html, nothing } from "lit-html";
import { button } from "../views/parts.js";
import { stars } from "./parts.js";

/** @import { Cost, PuzzleEnding } from "../pkg/full.js" */
/** @import { Puzzles } from "./actions.js" */
/** @import { Table } from "./state.js" */

/** @type {Record<Cost, string>} So that a block is not told by its colour alone. */
const SIGNS = { nothing: "✓", hint: "?", slip: "✕", helped: "–" };

/**
 * @param {Table} table
 * @param {PuzzleEnding} ending
 * @param {Puzzles} puzzles
 */
export function endingWords({ view }, { headline, costs, note }, puzzles) {
  const { streak, chapterEnd, shortcut } = puzzles.state.list ?? {};
  const hours = Math.ceil((new Date().setHours(24, 0, 0, 0) - Date.now()) / 3_600_000);
  const wait = `${streak}. The next puzzle opens in ${hours === 1 ? "under an hour" : `${hours} hours`}.`;
  const lines = [view.isDated && streak && wait, note].filter(Boolean);
  return html`${stars(view.stars)}
    <h2 id="message">${headline}</h2>
    <p class="costs" role="img" aria-label=${view.tally}>${costs.map((cost) => html`<i class=${cost}>${SIGNS[cost]}</i>`)}</p>
    ${view.isInCampaign && chapterEnd ? html`<p class="gold"><b>${chapterEnd}</b></p>` : nothing}
    ${lines.length ? html`<p class="dim">${lines.join(" ")}</p>` : nothing}
    ${view.isInCampaign && shortcut ? button(`Three flawless caves: skip to ${shortcut.title}`, () => puzzles.open(shortcut.name), { kind: "quiet gold" }) : nothing}`;
}

/**
 * @param {Table} table
 * @param {Puzzles} puzzles
 */
export function onwards({ view }, puzzles) {
  const { next } = puzzles.state.list ?? {};
  const options = { id: "next-puzzle", kind: view.isDated ? "" : "main" };
  if (!view.isInCampaign) return button("One more like this", () => puzzles.openFresh(), options);
  return button(next ? "Next cave" : "All puzzles", () => puzzles.openNext(), options);
}
