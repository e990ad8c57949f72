// The end of a puzzle: the stars, what each thought cost, and what comes next.

import { html, nothing } from "lit-html";
import { button } from "../views/parts.js";
import { finale, numberOf, stars } from "./parts.js";

/** @import { Cost, PuzzleEnding, PuzzleList } from "../pkg/full.js" */
/** @import { Offer } from "../views/shell.js" */
/** @import { Puzzles } from "./actions.js" */
/** @import { Table } from "./state.js" */

/** @type {Record<Cost, string>} So that a block is not told by its colour alone. */
const SIGNS = { nothing: "✓", hint: "?", slip: "✕", helped: "–" };

/**
 * What the list says, once it has been made for this puzzle.
 * @param {Table} table
 * @param {Puzzles} puzzles
 * @returns {Partial<PuzzleList>}
 */
function listFor({ name }, { state: { list } }) {
  return list?.latest === name ? list : {};
}

/**
 * @param {Table} table
 * @param {PuzzleEnding} ending
 * @param {Puzzles} puzzles
 */
export function endingWords(table, { headline, costs, note }, puzzles) {
  const [{ view }, list] = [table, listFor(table, puzzles)];
  const own = html`<h2 id="message">${headline}</h2>
    <p class="costs" role="img" aria-label=${view.tally}>${costs.map((cost) => html`<i class=${cost}>${SIGNS[cost]}</i>`)}</p>`;
  const noted = note ? html`<p class="dim">${note}</p>` : nothing;
  if (view.isInCampaign && list.finale) return html`${finale(list.finale)}${own}${noted}`;
  return html`${stars(view.stars)}${own}${list.news ? html`<p class="gold">${list.news}</p>` : nothing}${noted}`;
}

/**
 * @param {Table} table
 * @param {Puzzles} puzzles
 * @returns {Offer | undefined}
 */
export function endingOffer(table, puzzles) {
  const { shortcut, finale, unfinished } = listFor(table, puzzles);
  /** @type {(words: string, label: string, act: () => unknown) => Offer} */
  const offer = (words, label, act) => ({ name: label, words, buttons: button(label, act) });
  if (shortcut)
    return offer("Too easy?", `Skip to ${numberOf(shortcut)}`, () => puzzles.open(shortcut.name));
  if (table.view.isInCampaign)
    return finale && offer("How does a computer prove it?", "Learn", () => puzzles.goToLearn());
  const left = table.view.isDated ? unfinished?.[0]?.puzzle : undefined;
  return left && offer(left.title, "Finish it", () => puzzles.open(left.name));
}

/**
 * @param {Table} table
 * @param {Puzzles} puzzles
 */
export function endingButtons(table, puzzles) {
  const [{ view }, { finale, today }] = [table, listFor(table, puzzles)];
  /** @type {(label: string, act: () => unknown, kind?: string) => unknown} */
  const onwards = (label, act, kind = "main") => button(label, act, { id: "next-puzzle", kind });
  const share = (kind = "") => button("Share result", () => puzzles.shareResult(table), { kind });
  const toToday =
    today && today.stars === undefined && onwards("Today’s puzzle", () => puzzles.open(today.name));
  if (view.isInCampaign)
    return [
      button("Play again", () => puzzles.request({ to: "restart" })),
      share(),
      (finale && toToday) ||
        onwards(finale ? "All puzzles" : "Next cave", () => puzzles.openNext()),
    ];
  if (view.isDated && toToday) return [share(), toToday];
  return [
    share(view.isDated ? "main" : ""),
    onwards("One more like this", () => puzzles.openFresh(), view.isDated ? "" : "main"),
  ];
}
