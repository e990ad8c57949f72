// A set of exercises for a class: their links, their sheets to print, and the key.

import { html } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { download } from "../../core/files.js";
import { urlOf } from "../../core/links.js";
import { button, field, jobNote, valueIn } from "../../views/parts.js";
import { keptList } from "../kept-list.js";
import { WORK, writeLink } from "../state.js";
import { letter, lettered, levelMenu, TASK } from "./exercise-view.js";
import { FINDINGS } from "./kinds.js";
import { plainCave } from "./plain-cave.js";

/** @import { App } from "../../app.js" */
/** @import { State } from "../../core/state.js" */
/** @import { ExerciseSheet, ExerciseView, SheetSet } from "../../pkg/full.js" */
/** @import { Learn } from "../actions.js" */

/**
 * @param {State} state
 * @param {Learn} learn
 * @param {App} app
 * @returns {import("../../views/shell.js").Parts}
 */
export function sheetsView({ jobs }, learn, app) {
  const [{ sheets }, { setName, level, students, isKeyShown = false }] = [learn, learn.state];
  /** @type {SheetSet | undefined} */
  const made = jobs[WORK]?.result;
  const name = html`<input .value=${setName} @change=${(/** @type {Event} */ event) => learn.change({ setName: valueIn(event) })}>`;
  const count = html`<input type="number" min="1" max="300" .value=${`${students}`}
    @change=${(/** @type {Event} */ event) => learn.change({ students: Number(valueIn(event)) })}>`;
  const isIdle = Boolean(jobs[WORK]) && !made && jobs[WORK]?.status !== "working";
  /** @type {(label: string, use: (made: SheetSet) => unknown) => unknown} */
  const output = (label, use) => button(label, () => sheets.handOut(use), { isIdle });
  const words = html`<section class="stack unprinted" aria-label="A set for a class">
      <div class="row wrap choose">
        ${field("The set’s name", name, "grow")} ${field("Students", count)}
        ${levelMenu(level, (level) => learn.change({ level }))}
      </div>
      ${jobNote(jobs[WORK], WORK, app, "Making the set…")}
      <p>Each student gets a different position that needs the same ideas. The set’s name always gives
        the same set, and its key, so keep the name to yourself. The sheets and the key bear the set’s
        number, and this browser lists each set that you print. The links for practice lead to other
        positions, which can be checked.</p>
      ${keptList(learn.sets.of("sheets"), learn, app)}
      <div class="row wrap">
        ${output("Copy my link to this set", () => app.dialogs.shareText(urlOf(writeLink(learn.state))))}
        ${output("Copy links for practice", (made) => app.dialogs.shareText(sheets.practiceLinks(made)))}
        ${output("Save links for practice", (made) => download("exercises.txt", sheets.practiceLinks(made)))}
        ${button("New set", () => sheets.startAnother())}
      </div>
    </section>
    ${guard([made, isKeyShown], () => made && (isKeyShown ? keyView(made, learn) : made.sheets.map(({ exercise }, index) => sheetView(exercise, index, made.number))))}`;
  const controls = html`<div class="row">
    ${button("Print the sheets", () => sheets.print(false), { kind: "main", isIdle })}
    ${button("Print the key", () => sheets.print(true), { isIdle })}
    ${button("Show the key", () => learn.change({ isKeyShown: !isKeyShown }), { isPressed: isKeyShown })}
  </div>`;
  return { kind: "class-set", words, controls };
}

/**
 * @param {SheetSet} made
 * @param {Learn} learn
 */
function keyView({ number, sheets }, learn) {
  const { setName, level } = learn.state;
  /** @type {(sheet: ExerciseSheet, index: number) => unknown} */
  const keyOf = (sheet, index) => {
    const rows = sheet.key.map(
      (finding, place) =>
        html`<tr><th scope="row" translate="no">${letter(place)}</th><td>${FINDINGS[finding]}</td><td>${sheet.reasons[place]}</td></tr>`,
    );
    return html`<tbody><tr><th scope="rowgroup" colspan="3">Set ${number}, sheet ${index + 1}, exercise <a href=${learn.sheets.linkOf(sheet.exercise.seed)}>${sheet.exercise.seed}</a></th></tr>${rows}</tbody>`;
  };
  return html`<section class="paper key" tabindex="0" aria-label="The key">
    <h3 class="named">Key to set ${number}, whose name is “${setName}”, level ${level}</h3>
    <table>${sheets.map(keyOf)}</table>
  </section>`;
}

/**
 * It leaves out its seed, with which anyone could have it marked.
 * @param {ExerciseView} exercise
 * @param {number} index
 * @param {string} number The set's.
 */
function sheetView({ rules, board, squares }, index, number) {
  const boxes = Object.values(FINDINGS).map((title) => html`<span>☐ ${title}</span>`);
  const questions = squares.map(
    ({ x, y }, place) =>
      html`<li><b translate="no">${letter(place)} [${x},${y}]</b>${boxes}<p>Why?</p></li>`,
  );
  return html`<article class="paper sheet">
    <div class="row"><h3 class="grow">Wumpus World, set ${number}, sheet ${index + 1}</h3><span class="blank">Name</span></div>
    <div class="given">
      ${plainCave(board, lettered(squares))}
      <div class="stack"><p>The squares in thick frames have been visited, and say what was sensed there. ${rules}</p><p><b>${TASK}</b></p></div>
    </div>
    <ol>${questions}</ol>
  </article>`;
}
