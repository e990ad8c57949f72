// The plots: the hard region from the random sentences solved so far, and a learner's curve.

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

/** @param {import("../../../pkg/full.js").Curve} curve */
export function learningCurve({ optimum, episodes, points }) {
  const [top, bottom] = [optimum + 150, Math.min(-1000, optimum - 1000)];
  const down = (value = bottom) =>
    (100 * (top - Math.min(top, Math.max(value, bottom)))) / (top - bottom);
  /** @param {"greedy" | "earned"} name */
  const line = (name) => {
    const places = points.map(
      (it) => `${(100 * Math.log(it.episode)) / Math.log(episodes)},${down(it[name])}`,
    );
    return svg`<polyline class=${name} points=${places.join(" ")}></polyline>`;
  };
  const whole = (/** @type {number} */ value) => `${Math.round(value)}`.replace("-", "−");
  return html`<div class="plot curve">
    <p><b class="good">The optimum, ${whole(optimum)}</b> · <b class="gold">Its favourite moves</b> · <span class="dim">What it earns</span></p>
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label="The learner’s scores so far, on a scale from ${whole(bottom)} to the optimum">
      ${svg`<polyline class="optimum" points="0,${down(optimum)} 100,${down(optimum)}"></polyline>`}${line("earned")}${line("greedy")}
    </svg>
    <div class="axis dim">${["1", "100 episodes", "10,000"].map((count) => html`<span>${count}</span>`)}</div>
  </div>`;
}
