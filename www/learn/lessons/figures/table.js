// The truth table, a column at a time.

import { html } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { symbols } from "../../../views/parts.js";

/** @import { Row, Stage } from "../../../pkg/full.js" */

/**
 * @param {Extract<Stage, {method: "table"}>} stage
 * @param {[string, string][]} sentences
 * @param {number} step
 */
export function tableFigure({ symbols: names, rows, modelsAt, askedAt }, sentences, step) {
  // Every column is there from the start, since laying the table out again would cost frames.
  const from = (/** @type {number} */ at) => (step < at ? "later" : "");
  const heads = sentences.map(
    ([name], index) =>
      html`<th scope="col" class=${step === index + 1 ? "named" : from(index + 1)}>${name}</th>`,
  );
  const firstStruck = rows.find(({ ruledOutAt }) => ruledOutAt === step)?.number;
  /** @param {Row} row */
  const line = ({ number, symbols, sentences, holds, ruledOutAt = Infinity }) => {
    const isModel = ruledOutAt === Infinity;
    return html`<tr class="${ruledOutAt <= step ? "out" : step >= modelsAt ? "fits named" : ""} ${number === firstStruck ? "named" : ""}">
      <th scope="row">${number}</th>${guard([symbols], () => [...symbols].map((value) => html`<td>${value}</td>`))}
      ${[...sentences].map((value, index) => html`<td class=${from(index + 1)}>${value}</td>`)}
      <td class=${from(modelsAt)} translate="yes">${isModel ? "model" : ""}</td><td class=${from(askedAt)}>${holds ? "T" : "F"}</td>
    </tr>`;
  };
  return html`<table class="truths" translate="no" style="--columns:${names.length + sentences.length + 3}">
    <thead><tr><th scope="col" translate="yes">Row</th>${names.map((name) => html`<th scope="col">${symbols(name)}</th>`)}${heads}
      <th scope="col" class=${from(modelsAt)}>KB</th><th scope="col" class=${from(askedAt)}>α</th></tr></thead>
    <tbody tabindex="0">${rows.map(line)}</tbody>
  </table>`;
}
