// The figures of the lessons on a game: its board, with what is told and asked, or with its models.

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { keyed } from "lit-html/directives/keyed.js";
import { boardPicture } from "../../../board/picture.js";
import { button, prose, symbols } from "../../../views/parts.js";

/** @import { CaveRow, OddsCase, Stage } from "../../../pkg/full.js" */
/** @import { Moment } from "../../course.js" */

/**
 * @param {Extract<Stage, {method: "cave"}>} stage
 * @param {Moment} moment
 */
export function caveFigure({ frames }, { step, canvas, learn }) {
  const { title, rows } = frames[step];
  /** @param {CaveRow} row */
  const contents = ({ formula, words, sentences, asked }) => {
    if (sentences.length)
      return keyed(
        words,
        html`<details><summary>${words}</summary>${guard([sentences], () => sentences.map((sentence) => html`<p>${symbols(sentence)}</p>`))}</details>`,
      );
    if (!asked) return html`<span>${formula ? symbols(formula) : nothing} ${prose(words)}</span>`;
    return html`<span class="row"><span class="grow">${symbols(formula)}</span><b>${words}</b>
      ${button("Why?", () => learn.showProof(asked), { kind: "quiet", name: `Why ${words} to ${formula}?` })}</span>`;
  };
  const items = rows.map(
    (row) =>
      html`<li class=${row.asked || row === rows.at(-1) ? "named" : ""}><span class="dim">${row.verb}</span>${contents(row)}</li>`,
  );
  return html`<div class="on-game">
    <div class="stage">${canvas}</div>
    <div class="talk" tabindex="0" role="group" aria-label=${title}><h3>${title}</h3><ol>${items}</ol></div>
  </div>`;
}

/**
 * @param {Extract<Stage, {method: "odds"}>} stage
 * @param {Moment} moment
 */
export function oddsFigure({ cases, modelsAt, weighedAt }, { step, canvas }) {
  if (step < modelsAt) return html`<div class="stage">${canvas}</div>`;
  /** @param {OddsCase} oddsCase */
  const row = ({ title, models, sum, summedAt }) => {
    const pictures = models.map(
      ({
        board,
        description,
        weight,
      }) => html`<li>${guard([board], () => boardPicture(board, description))}
        <span class=${step < weighedAt ? "later" : ""}>${weight}</span></li>`,
    );
    return html`<section class="${step === summedAt ? "lit" : ""} named" aria-label=${title}>
      <p><b>${prose(title)}</b> <span class=${step < summedAt ? "later" : "gold"}>${sum}</span></p><ul>${pictures}</ul>
    </section>`;
  };
  return html`<div class="cases">${cases.map(row)}</div>`;
}
