// The hard region, plotted from the random sentences that have been solved so far.

import { html, svg } from "lit-html";
import { ROUNDS } from "../trials.js";

/** @import { RandomTrial } from "../../../pkg/full.js" */

const RATIOS = [1, 2, 3, 4, 5, 6, 7, 8];

/** @param {number} ratio */
const across = (ratio) => (100 * (ratio - 1)) / 7;

/**
 * @param {RandomTrial[][]} rounds
 * @param {[number, number]} span The ratios that the step speaks of.
 */
export function plotFigure(rounds, [from, to]) {
  /** @type {(title: string, unit: string, measure: (trial: RandomTrial) => number) => unknown} */
  const chart = (title, unit, measure) => {
    const means = (rounds[0] ?? []).map(({ ratio }, place) => ({
      ratio,
      mean: rounds.reduce((sum, round) => sum + measure(round[place]), 0) / rounds.length,
    }));
    const highest = Math.max(1, ...means.map(({ mean }) => mean));
    const points = means.map(({ ratio, mean }) => `${across(ratio)},${98 - (96 * mean) / highest}`);
    const description = means
      .map(({ ratio, mean }) => `${Math.round(mean)}${unit} at ${ratio}`)
      .join(", ");
    return html`<p><b>${title}</b> <span class="dim">from 0 to ${Math.round(highest)}${unit}</span></p>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label="${title}: ${description}">
        ${svg`<rect x=${across(from)} width=${across(to) - across(from)} height="100"></rect><polyline points=${points.join(" ")}></polyline>`}
      </svg>`;
  };
  return html`<div class="plot">
    ${chart("Sentences with a model", "%", ({ isSatisfiable }) => (isSatisfiable ? 100 : 0))}
    ${chart("DPLL’s mean work", " steps", ({ dpllSteps }) => dpllSteps)}
    ${chart("WalkSAT’s mean work", " flips", ({ flips }) => flips)}
    <div class="axis named">${RATIOS.map((ratio) => html`<span>${ratio}</span>`)}</div>
    <p class="dim">Clauses for each symbol. Each point has ${rounds.length} of ${ROUNDS} sentences.</p>
  </div>`;
}
