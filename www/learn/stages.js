// What each lesson draws at a step: its worlds, its table, its lines, or its search.

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { boardPicture } from "../board/picture.js";
import { prose, symbols } from "../views/parts.js";
import { searchStage } from "./search-stage.js";

/** @import { Lesson, Row, Stage, World } from "../pkg/full.js" */

/** Only this number of lines are drawn, the latest ones, as a CNF's may be hundreds of long ones. */
const MOST_LINES = { cnf: 12, resolution: 300 };

/**
 * @param {Lesson} lesson
 * @param {number} step
 */
export function stageView({ stage, steps, knowledge }, step) {
  const { lines } = steps[step];
  if (stage.method === "worlds") return worldsStage(stage, step);
  if (stage.method === "table") return tableStage(stage, knowledge.length, step);
  if (stage.method === "dpll") return searchStage(stage, step, lines);
  const shown = stage.lines.filter(({ at }) => at <= step);
  const first = Math.max(0, shown.length - MOST_LINES[stage.method]);
  const items = shown.slice(first).map(({ text, source }, place) => {
    const index = first + place;
    return html`<li class=${index === lines.at(-1) ? "current lit" : lines.includes(index) ? "lit" : ""}>
      <i>${index + 1}</i>${guard([text], () => symbols(text))}<span class="dim small">${prose(source)}</span></li>`;
  });
  return html`<ol class="lines">${items}</ol>`;
}

/**
 * @param {Extract<Stage, {method: "worlds"}>} stage
 * @param {number} step
 */
function worldsStage({ worlds, askedAt }, step) {
  /** @param {World} world */
  const figure = ({ literals, board, ruledOutAt = Infinity, holds }) => {
    const [isOut, fits] = [
      ruledOutAt <= step,
      ruledOutAt > step && step > 0 && step >= askedAt - 1,
    ];
    const picture = () =>
      board
        ? boardPicture(board, `The world where ${literals.join(", ")}`)
        : html`<p>${literals.map((literal) => symbols(literal))}</p>`;
    const answer = holds
      ? html`<span class="good"><span translate="no">α</span> ✓ true</span>`
      : html`<span class="bad"><span translate="no">α</span> ✗ false</span>`;
    return html`<li class="${isOut ? "out" : fits ? "fits" : ""} ${fits && step >= askedAt ? "current" : ""}">
      ${guard([literals], picture)}
      <b>${isOut ? "ruled out" : fits ? "fits" : nothing}</b><span>${step >= askedAt ? answer : nothing}</span>
    </li>`;
  };
  return html`<ul class="worlds ${worlds.length > 8 ? "many" : ""}">${worlds.map(figure)}</ul>`;
}

/**
 * @param {Extract<Stage, {method: "table"}>} stage
 * @param {number} sentences
 * @param {number} step
 */
function tableStage({ symbols: names, rows, modelsAt, askedAt }, sentences, step) {
  // Every column is there from the start, since laying the table out again would cost frames.
  const from = (/** @type {number} */ at) => (step < at ? "later" : "");
  const heads = Array.from(
    { length: sentences },
    (_, index) => html`<th scope="col" class=${from(index + 1)}>R${index + 1}</th>`,
  );
  /** @param {Row} row */
  const line = ({ number, symbols, sentences, holds, ruledOutAt = Infinity }) => {
    const isModel = ruledOutAt === Infinity;
    return html`<tr class=${ruledOutAt <= step ? "out" : step >= modelsAt ? "fits current" : ""}>
      <th scope="row">${number}</th>${guard([symbols], () => [...symbols].map((value) => html`<td>${value}</td>`))}
      ${[...sentences].map((value, index) => html`<td class=${from(index + 1)}>${value}</td>`)}
      <td class=${from(modelsAt)} translate="yes">${isModel ? "model" : ""}</td><td class=${from(askedAt)}>${holds ? "T" : "F"}</td>
    </tr>`;
  };
  return html`<table class="truths" translate="no">
    <thead><tr><th scope="col" translate="yes">Row</th>${names.map((name) => html`<th scope="col">${symbols(name)}</th>`)}${heads}
      <th scope="col" class=${from(modelsAt)}>KB</th><th scope="col" class=${from(askedAt)}>α</th></tr></thead>
    <tbody>${rows.map(line)}</tbody>
  </table>`;
}
