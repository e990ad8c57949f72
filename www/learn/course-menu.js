// The menu of lessons, which begins every page's line of status, and the map of them all.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { valueIn } from "../views/parts.js";
import { GROUPS, PAGES, pagesOf } from "./course.js";
import { isLesson } from "./state.js";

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
 * Only one group is unfolded at a time, so that a phone shows them all.
 * @param {import("./actions.js").Learn} learn
 * @returns {import("../views/shell.js").Parts}
 */
export function mapView(learn) {
  const entry = (/** @type {[string, string]} */ [lesson, about]) =>
    html`<li><button type="button" class="entry" @click=${() => learn.go(pagesOf(lesson)[0])}><b>${lesson}</b> <span class="dim">${about}</span></button></li>`;
  const groups = Object.entries(GROUPS).map(
    ([group, lessons]) => html`<details name="group">
      <summary><b>${group}</b></summary><ul>${Object.entries(lessons).map(entry)}</ul>
    </details>`,
  );
  return { kind: "course-map", words: groups };
}
