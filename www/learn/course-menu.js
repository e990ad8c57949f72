// The menu of lessons, which begins every page's line of status.

import { html } from "lit-html";
import { menu } from "../views/parts.js";
import { COURSE } from "./examples.js";
import { isLesson, lessonOf } from "./state.js";

/** @import { Page } from "./state.js" */

const LESSONS = Object.fromEntries(
  Object.entries(COURSE).map(([title, pages]) => [Object.keys(pages)[0], title]),
);

/**
 * @param {import("../core/state.js").State} state
 * @param {import("./actions.js").Learn} learn
 */
export function courseMenu({ frame }, learn) {
  const { page } = learn.state;
  const [title, pages] = lessonOf(page);
  if (frame === "embed") return html`<h2 class="lesson-title">${title}</h2>`;
  // A page such as the sheets is listed while it is on show, so that the menu can lead back from it.
  const value = isLesson(page) ? Object.keys(pages)[0] : page;
  const options = { ...LESSONS, [value]: LESSONS[value] ?? pages[page] };
  const onChange = (/** @type {string} */ chosen) => learn.go(/** @type {Page} */ (chosen));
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
    <nav class="lessons" aria-label="Lessons" @keydown=${onKey}>${menu({ label: "Lesson", options, value, onChange })}</nav>`;
}
