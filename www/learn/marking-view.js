// The lecturer's side of a homework: setting it, and marking what comes back.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { download } from "../core/files.js";
import { answerOf } from "../core/jobs.js";
import { urlOf } from "../core/links.js";
import { button, choices, field, fileButton, jobNote, valueIn } from "../views/parts.js";
import { keptBox } from "../views/room-parts.js";
import { KINDS } from "./examples.js";
import { linkOfPaper } from "./homework.js";
import { WORK, writeLink } from "./state.js";

/** @import { App } from "../app.js" */
/** @import { State } from "../core/state.js" */
/** @import { MarkedClass } from "../pkg/full.js" */
/** @import { Learn } from "./actions.js" */

/**
 * @param {State} state
 * @param {Learn} learn
 * @param {App} app
 */
export function markingView({ jobs }, learn, app) {
  const [{ homework }, { set, pasted, uploads }, link] = [
    learn,
    learn.state,
    writeLink(learn.state),
  ];
  /** @type {MarkedClass | undefined} */
  const marked = answerOf(jobs[WORK])?.marked;
  const isIdle = jobs[WORK]?.status === "failed";
  const name = html`<input maxlength="60" .value=${live(set.name)} @input=${(/** @type {Event} */ event) => homework.rename(valueIn(event))}>`;
  const kinds = Object.entries(KINDS).map(
    ([
      kind,
      title,
    ]) => html`<label class="row tick"><input type="checkbox" .checked=${live(set.kinds.split(",").includes(kind))}
      @change=${() => homework.toggle(kind)}>${title}</label>`,
  );
  const sets = homework.sets.map(({ text }) => ({
    title: new URLSearchParams(text).get("name") ?? "",
    current: text === link,
    choose: () => app.attempt(() => app.navigation.open(text)),
  }));
  const isChanged =
    homework.sets.some(({ text }) => text.endsWith(set.secret)) &&
    !sets.some(({ current }) => current);
  return html`<div class="stack class-set">
    <section class="card stack" aria-labelledby="set-it">
      <h2 id="set-it">1. Set a homework</h2>
      <p>The class gets one link. Each student enters their ID, gets questions of their own, and hands in a link or a small file.</p>
      ${field("The set’s name", name)}
      <div role="group" aria-label="Its questions">${kinds}</div>
      <div class="row wrap">
        ${button("Copy the class’s link", () => learn.whenReady(({ code }) => homework.handOut(linkOfPaper(code))), { kind: "main", isIdle })}
        ${button("Copy my link for marking", () => homework.handOut(urlOf(link)), { isIdle })}
        ${button("New set", () => homework.startAnother())}
      </div>
      <p class="dim small">Only your own link can mark this set. This browser remembers it, but save it somewhere too, and keep it to yourself. No page can stop a student from typing a question into a lesson, which solves it.</p>
      ${jobNote(isIdle ? jobs[WORK] : undefined, WORK, app, "")}
    </section>
    <section class="card stack" aria-labelledby="mark-it">
      <h2 id="mark-it">2. Mark it</h2>
      ${sets.length ? choices(sets) : nothing}
      ${isChanged ? html`<p class="gold">With another name or other questions, this is a new set. Hand out its new link, or press the old set’s name above.</p>` : nothing}
      ${field(
        "Paste whatever holds the students’ links, or drop files here: a list, a CSV or a zip",
        keptBox("logic", pasted, (text) => homework.paste(text)),
      )}
      <div class="row wrap">
        ${fileButton("Add files…", (files) => app.attempt(() => homework.add(files)), { multiple: true })}
        ${button(`Remove the ${uploads.length > 1 ? `${uploads.length} ` : ""}files`, () => homework.clear(), { isIdle: !uploads.length })}
        ${button("Save the CSV", () => learn.whenReady(({ marked }) => download("marks.csv", `\uFEFF${marked.csv}`)), { kind: marked?.rows.length ? "main" : "", isIdle: !marked?.rows.length })}
      </div>
      ${marked?.problems.length ? html`<ul class="problems bad" role="alert">${marked.problems.map((problem) => html`<li>${problem}</li>`)}</ul>` : nothing}
      ${marked?.rows.length ? marksTable(marked) : nothing}
    </section>
  </div>`;
}

/** @param {MarkedClass} marked */
function marksTable({ headings, rows }) {
  const lines = rows.map(
    ({
      id,
      marks,
      link,
      note,
    }) => html`<tr><th scope="row" translate="no">${id}</th>${marks.map((mark) => html`<td>${mark}</td>`)}
      <td><a href=${link} target="_blank">Corrections</a> <span class="bad">${note}</span></td></tr>`,
  );
  return html`<p class="dim small">A link to corrections unlocks the answers of the whole set, so send those out only after the deadline.</p>
    <div class="marks" tabindex="0" role="group" aria-label="The marks"><table>
      <thead><tr>${["ID", ...headings, "Link"].map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
      <tbody>${lines}</tbody>
    </table></div>`;
}
