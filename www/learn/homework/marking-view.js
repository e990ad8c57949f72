// The lecturer's side of a homework: setting it, and marking what comes back.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { download } from "../../core/files.js";
import { answerOf } from "../../core/jobs.js";
import { urlOf } from "../../core/links.js";
import { button, field, fileButton, jobNote, valueIn } from "../../views/parts.js";
import { keptBox } from "../../views/room-parts.js";
import { keptList } from "../kept-list.js";
import { KINDS } from "../practice/kinds.js";
import { WORK, writeLink } from "../state.js";
import { linkOfPaper } from "./homework.js";

/** @import { App } from "../../app.js" */
/** @import { State } from "../../core/state.js" */
/** @import { MarkedClass, MarkedPaper } from "../../pkg/full.js" */
/** @import { Learn } from "../actions.js" */

/**
 * @param {State} state
 * @param {Learn} learn
 * @param {App} app
 * @returns {import("../../views/shell.js").Parts}
 */
export function markingView({ jobs }, learn, app) {
  const [{ marking }, { set, pasted, uploads }, link] = [
    learn,
    learn.state,
    writeLink(learn.state),
  ];
  /** @type {MarkedClass | undefined} */
  const marked = answerOf(jobs[WORK])?.marked;
  const isIdle = jobs[WORK]?.status === "failed";
  const name = html`<input maxlength="60" .value=${live(set.name)} @input=${(/** @type {Event} */ event) => marking.rename(valueIn(event))}>`;
  const kinds = Object.entries(KINDS).map(
    ([
      kind,
      title,
    ]) => html`<label class="row tick"><input type="checkbox" .checked=${live(set.kinds.split(",").includes(kind))}
      @change=${() => marking.toggle(kind)}>${title}</label>`,
  );
  const sets = learn.sets.of("marking");
  const isChanged =
    sets.some(({ text }) => text.endsWith(set.secret)) && !sets.some(({ text }) => text === link);
  const hasRows = Boolean(marked?.rows.length || marked?.unmarked.length);
  const words = html`<section class="stack" aria-labelledby="set-it" aria-busy=${jobs[WORK]?.status === "working"}>
      <h2 id="set-it">1. Set a homework</h2>
      <p>The class gets one link. Each student enters their ID, gets questions of their own, and hands in a link or a small file.</p>
      ${field("The set’s name", name)}
      <div role="group" aria-label="Its questions">${kinds}</div>
      <div class="row wrap">
        ${button("Copy the class’s link", () => marking.handOut(linkOfPaper), { kind: "main", isIdle })}
        ${button("Copy my link for marking", () => marking.handOut(() => urlOf(link)), { isIdle })}
        ${button("New set", () => marking.startAnother())}
      </div>
      <p class="dim small">Only your own link can mark this set. This browser remembers it, but save it somewhere too, and keep it to yourself. No page can stop a student from typing a question into a lesson, which solves it.</p>
      ${jobNote(isIdle ? jobs[WORK] : undefined, WORK, app, "")}
    </section>
    <section class="stack" aria-labelledby="mark-it">
      <h2 id="mark-it">2. Mark it</h2>
      ${keptList(sets, learn, app)}
      ${isChanged ? html`<p class="gold">With another name or other questions, this is a new set. Hand out its new link, or press the old set’s name above.</p>` : nothing}
      ${field(
        "Paste whatever holds the students’ links, or drop files here: a list, a CSV or a zip",
        keptBox("logic", pasted, (text) => marking.paste(text)),
      )}
      <div class="row wrap">
        ${fileButton("Add files…", (files) => app.attempt(() => marking.add(files)), { multiple: true })}
        ${uploads.length ? button(`Remove the ${uploads.length > 1 ? `${uploads.length} ` : ""}files`, () => marking.clear()) : nothing}
      </div>
      ${marked && hasRows ? html`<p class="named" role="status">${marked.summary}</p>` : nothing}
      ${marked?.unmarked.length ? html`<ul class="problems">${marked.unmarked.map(({ source, why }) => html`<li>${source}: <span class="bad">${why}</span></li>`)}</ul>` : nothing}
      ${marked?.rows.length ? marksTable(marked, (row) => app.attempt(() => marking.saveCorrections(row))) : nothing}
    </section>`;
  const saving = html`<div class="row">
    ${button("Save the CSV", () => learn.whenReady(({ marked }) => download("marks.csv", `\uFEFF${marked.csv}`)), { kind: "main" })}
    ${button("Save all corrections", () => learn.whenReady(({ marked }) => app.attempt(() => marking.saveAllCorrections(marked.rows))), { isIdle: !marked?.rows.length })}
  </div>`;
  return { kind: "class-set", words, controls: hasRows && saving };
}

/**
 * @param {MarkedClass} marked
 * @param {(row: MarkedPaper) => unknown} save
 */
function marksTable({ headings, rows }, save) {
  const lines = rows.map(
    (
      row,
    ) => html`<tr><th scope="row" translate="no">${row.id}</th>${row.marks.map((mark) => html`<td>${mark}</td>`)}
      <td class="small">${row.source} <span class="bad">${row.note}</span></td>
      <td>${button("Save", () => save(row), { name: `Save the corrections of ${row.id}` })}</td></tr>`,
  );
  return html`<p class="dim small">Each student’s corrections are a page of their own, which holds only their questions and answers.</p>
    <div class="marks" tabindex="0" role="group" aria-label="The marks"><table>
      <thead><tr>${["ID", ...headings, "From", "Corrections"].map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
      <tbody>${lines}</tbody>
    </table></div>`;
}
