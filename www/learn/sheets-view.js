// A set of exercises for a class: their links, their sheets to print, and the key.

import { html } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { tileAt } from "../board/cursor.js";
import { download } from "../core/files.js";
import { urlOf } from "../core/links.js";
import { button, field, jobNote, valueIn } from "../views/parts.js";
import { FINDINGS } from "./examples.js";
import { letter, levelMenu, TASK } from "./exercise-view.js";
import { WORK } from "./state.js";

/** @import { App } from "../app.js" */
/** @import { State } from "../core/state.js" */
/** @import { ExerciseSheet, ExerciseView } from "../pkg/full.js" */
/** @import { Learn } from "./actions.js" */

/**
 * @param {State} state
 * @param {Learn} learn
 * @param {App} app
 */
export function sheetsView({ jobs }, learn, app) {
  const { setName, level, students } = learn.state;
  /** @type {ExerciseSheet[]} */
  const sheets = jobs[WORK]?.result ?? [];
  /** @param {ExerciseSheet} sheet */
  const linkOf = ({ exercise }) =>
    urlOf(`#learn=exercise&seed=${exercise.seed}&level=${learn.state.level}`);
  /** @param {ExerciseSheet[]} made */
  const linksOf = (made) => made.map((sheet, index) => `${index + 1}\t${linkOf(sheet)}\n`).join("");
  const name = html`<input .value=${setName} @change=${(/** @type {Event} */ event) => learn.change({ setName: valueIn(event) })}>`;
  const count = html`<input type="number" min="1" max="300" .value=${`${students}`}
    @change=${(/** @type {Event} */ event) => learn.change({ students: Number(valueIn(event)) })}>`;
  const isIdle = Boolean(jobs[WORK]) && !sheets.length && jobs[WORK]?.status !== "working";
  /** @type {(label: string, use: (made: ExerciseSheet[]) => unknown, kind?: string) => unknown} */
  const output = (label, use, kind) => button(label, () => learn.whenReady(use), { kind, isIdle });
  /** @param {string} part */
  const print = (part) => () => {
    document.documentElement.dataset.printing = part;
    // By then the sheets have been drawn.
    requestAnimationFrame(() => window.print());
  };
  return html`<div class="stack class-set">
    <section class="card stack unprinted" aria-label="A set for a class">
      <p>Each student gets a different position that needs the same ideas. The set’s name always gives
        the same set, and its key, so keep the name to yourself. The links are for practice, since they
        can be checked. For links that are marked, set a Homework.</p>
      <div class="row wrap choose">
        ${field("The set’s name", name, "grow")} ${field("Students", count)}
        ${levelMenu(level, (level) => learn.change({ level }))}
      </div>
      <div class="row wrap">
        ${output("Print the sheets", print("sheets"), "main")} ${output("Print the key", print("key"))}
        ${output("Copy the links", (made) => app.dialogs.shareText(linksOf(made)))}
        ${output("Save the links", (made) => download("exercises.txt", linksOf(made)))}
      </div>
      ${jobNote(jobs[WORK], WORK, app, "Making the set…")}
    </section>
    ${guard([sheets], () => (!sheets.length ? [] : [html`<details class="answers unprinted"><summary>Show the key</summary></details>`, keyView(sheets, linkOf, setName, level), sheets.map((sheet, index) => sheetView(sheet.exercise, index))]))}
  </div>`;
}

/**
 * @param {ExerciseSheet[]} sheets
 * @param {(sheet: ExerciseSheet) => string} linkOf
 * @param {string} name
 * @param {number} level
 */
function keyView(sheets, linkOf, name, level) {
  /** @type {(sheet: ExerciseSheet, index: number) => unknown} */
  const keyOf = (sheet, index) => {
    const rows = sheet.key.map(
      (finding, place) =>
        html`<tr><th scope="row" translate="no">${letter(place)}</th><td>${FINDINGS[finding]}</td><td>${sheet.reasons[place]}</td></tr>`,
    );
    return html`<tbody><tr><th scope="rowgroup" colspan="3">Sheet ${index + 1}, exercise <a href=${linkOf(sheet)}>${sheet.exercise.seed}</a></th></tr>${rows}</tbody>`;
  };
  return html`<section class="paper key" tabindex="0" aria-label="The key">
    <h3>Key to the set “${name}”, level ${level}</h3>
    <table>${sheets.map(keyOf)}</table>
  </section>`;
}

/**
 * It is words and lines alone, so that it prints in black on white. It leaves out its seed, with
 * which anyone could have it marked.
 * @param {ExerciseView} exercise
 * @param {number} index
 */
function sheetView({ rules, board, squares }, index) {
  /** @type {(x: number, y: number) => unknown} */
  const cell = (x, y) => {
    const { ground, figures } = tileAt(board, { x, y });
    const sensed = figures.filter(({ art }) => art !== "exit");
    const asked = squares.findIndex((square) => square.x === x && square.y === y);
    if (ground !== "lit")
      return html`<td><b translate="no">${asked < 0 ? "" : letter(asked)}</b></td>`;
    return html`<td class="visited">${sensed.length ? sensed.map(({ art }) => html`<div>${art}</div>`) : "nothing"}</td>`;
  };
  const rows = board.rows
    .toReversed()
    .map((y) => html`<tr><th scope="row">${y}</th>${board.columns.map((x) => cell(x, y))}</tr>`);
  const boxes = Object.values(FINDINGS).map((title) => html`<span>☐ ${title}</span>`);
  const questions = squares.map(
    ({ x, y }, place) =>
      html`<li><b translate="no">${letter(place)} [${x},${y}]</b>${boxes}<p>Why?</p></li>`,
  );
  return html`<article class="paper sheet">
    <div class="row"><h3 class="grow">Wumpus World, sheet ${index + 1}</h3><span class="blank">Name</span></div>
    <div class="given">
      <table><tbody>${rows}<tr><td class="corner"></td>${board.columns.map((x) => html`<th scope="col">${x}</th>`)}</tr></tbody></table>
      <div class="stack"><p>The squares in thick frames have been visited, and say what was sensed there. ${rules}</p><p><b>${TASK}</b></p></div>
    </div>
    <ol>${questions}</ol>
  </article>`;
}
