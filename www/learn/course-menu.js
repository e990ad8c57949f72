// The menu of lessons, which begins every page's line of status, and the map of them all.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { valueIn } from "../views/parts.js";
import { GROUPS, PAGES, PRACTISED, pagesOf } from "./course.js";
import { PRACTICE } from "./practice/kinds.js";
import { isLesson, usualSettings } from "./state.js";

/** @import { Page } from "./course.js" */

/**
 * @param {import("../core/state.js").State} state
 * @param {import("./actions.js").Learn} learn
 */
export function courseMenu({ frame }, learn) {
  const { page } = learn.state;
  const title = PAGES[page].lesson;
  if (frame === "embed") return html`<h2 class="lesson-title">${title}</h2>`;
  // A page such as the sheets is listed while it is on show, so that the menu can lead back from it.
  const [first] = pagesOf(title);
  const value = isLesson(page) ? first : page;
  /** @type {(key: Page, label?: string) => unknown} */
  const option = (key, label = PAGES[key].lesson) =>
    html`<option value=${key} .selected=${live(key === value)}>${label}</option>`;
  const groups = Object.entries(GROUPS).map(
    ([group, lessons]) =>
      html`<optgroup label=${group}>${Object.keys(lessons).map((lesson) => option(pagesOf(lesson)[0]))}</optgroup>`,
  );
  const onChange = (/** @type {Event} */ event) => learn.go(/** @type {Page} */ (valueIn(event)));
  /**
   * The menu keeps the focus after a choice, and these keys must then step through the lesson.
   * @param {KeyboardEvent} event
   */
  const onKey = (event) => {
    if (!/^Arrow(Left|Right)$/.test(event.key) || event.altKey || event.metaKey) return;
    event.preventDefault();
    if (learn.canBeStepped) learn[event.key === "ArrowLeft" ? "back" : "step"]();
  };
  return html`<h2 class="unseen">${title}</h2>
    <nav class="lessons" aria-label="Lessons" @keydown=${onKey}><select aria-label="Lesson" @change=${onChange}>
      ${option("map")}${groups}${value === first ? nothing : option(page, PAGES[page].title)}
    </select></nav>`;
}

/**
 * The map of the course's weeks. A phone unfolds one at a time, so that it shows them all.
 * @param {import("../core/state.js").State} state
 * @param {import("./actions.js").Learn} learn
 * @returns {import("../views/shell.js").Parts}
 */
export function mapView({ isNarrow }, learn) {
  /** @type {(title: string, about: string, open: () => unknown) => unknown} */
  const entry = (title, about, open) =>
    html`<li><button type="button" class="entry" @click=${open}><b>${title}</b> <span class="dim small">${about}</span></button></li>`;
  const lesson = (/** @type {[string, string]} */ [title, about]) =>
    entry(title, about, () => learn.go(pagesOf(title)[0]));
  const practise = (/** @type {keyof typeof PRACTICE} */ kind) =>
    entry("Practise", `${PRACTICE[kind]}.`, () =>
      learn.open({ page: "practice", settings: { ...usualSettings("practice"), kind } }),
    );
  const weeks = Object.entries(GROUPS).map(([group, lessons], index) => {
    const [number, kind] = [group === "Practice" ? "" : `Week ${index + 1}:`, PRACTISED[group]];
    const title = html`<span class="dim">${number}</span> <b>${group}</b>`;
    const list = html`<ul>${Object.entries(lessons).map(lesson)}${kind ? practise(kind) : nothing}</ul>`;
    return isNarrow
      ? html`<details name="week"><summary>${title}</summary>${list}</details>`
      : html`<section><h3>${title}</h3>${list}</section>`;
  });
  const guide = html`<div class="row wrap">
    <a class="grow" href="manual/docs/guides/teaching.html" target="_blank">For lecturers: each week’s lecture and homework</a>
    <a href="manual/examples/course-ipynb.html" target="_blank">A notebook in Python</a>
  </div>`;
  return { kind: "course-map", words: [html`<div class="weeks">${weeks}</div>`, guide] };
}
