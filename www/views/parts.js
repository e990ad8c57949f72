// Small parts that many views are made of.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { cause, isRefusal } from "../core/errors.js";

/** @import { App } from "../app.js" */
/** @import { Job } from "../core/jobs.js" */
/** @import { Said } from "../pkg/wumpus.js" */

/** A square, a symbol such as P1,2 or R3, or a sign of logic. */
const NOTATION = String.raw`\[\d+,\d+\]|\b[A-Z][A-Za-z]*[¹²³⁰-⁹]*\^?\d+(?:,\d+)?(?:\^\d+)?|\b\d+,\d+\b|¬\w+(?:,\d+)?(?:\^\d+)?|[¬∧∨⇒⇔⊨□α]`;

/**
 * Words in which a browser's translation leaves the squares and the formulas alone.
 * @param {string | undefined} text
 * @param {string[]} names More symbols, of letters and digits only.
 */
export function prose(text, names = []) {
  const piece = [NOTATION, ...names.map((name) => `\\b${name}\\b`)].join("|");
  return text
    ?.split(new RegExp(`((?:${piece})(?:[ ()]*(?:${piece}))*)`))
    .map((part, place) =>
      place % 2 ? html`<span translate="no">${subscripted(part)}</span>` : part,
    );
}

/**
 * @param {Said} sentence
 * @param {string[]} names
 */
export function said({ lead, rest }, tone = "", names = []) {
  return html`<b class=${tone}>${prose(lead, names)}</b>${prose(rest, names)}`;
}

/**
 * Sets the squares of symbols as subscripts and their times as superscripts, as the book does. The
 * ^ is kept out of sight, so that a formula which is copied can be pasted back.
 * @param {string} text
 */
function subscripted(text) {
  return text.split(/((?<=[A-Za-z¹²³⁰-⁹])\d+,\d+|\^\d+)/).map((part, place) => {
    if (place % 2 === 0) return part;
    if (part[0] !== "^") return html`<sub>${part}</sub>`;
    return html`<sup><span class="raised">^</span>${part.slice(1)}</sup>`;
  });
}

/** @param {string} formula */
export function symbols(formula) {
  return html`<code class="symbols" translate="no">${subscripted(formula)}</code>`;
}

/**
 * As much of a faulty line as fits a phone, with a caret under the fault.
 * @param {string} line
 * @param {number} column
 */
export function caret(line, column) {
  const start = Math.max(0, column - 20);
  const shown = [...line].slice(start, start + 34).join("");
  return html`<pre class="caret" translate="no">${shown}\n${"^".padStart(column - start)}</pre>`;
}

/**
 * @typedef {object} ButtonOptions
 * @property {string} [kind] Its classes.
 * @property {string} [id]
 * @property {boolean} [isPressed]
 * @property {boolean} [isIdle] It is disabled, but keeps its place and the keyboard's focus.
 * @property {string} [name] For screen readers, if the label will not do.
 */

/**
 * @param {unknown} label
 * @param {() => unknown} onPress
 * @param {ButtonOptions} [options]
 */
export function button(label, onPress, { kind, id, isPressed, isIdle, name } = {}) {
  return html`<button type="button" class=${kind || nothing} id=${id ?? nothing}
    aria-pressed=${isPressed ?? nothing} aria-disabled=${isIdle || nothing}
    aria-label=${name ?? nothing} @click=${() => isIdle || onPress()}>${label}</button>`;
}

/**
 * A row of buttons of which one is pressed.
 * @param {{title: string, current: boolean, choose: () => unknown}[]} options
 */
export function choices(options) {
  const buttons = options.map(({ title, current, choose }) =>
    button(prose(title), choose, { isPressed: current }),
  );
  return html`<div class="choices">${buttons}</div>`;
}

/**
 * @param {object} menu
 * @param {string} menu.label
 * @param {Record<string, string>} menu.options The title of each value.
 * @param {string | undefined} menu.value
 * @param {(value: string) => unknown} menu.onChange
 * @param {string} [menu.id]
 */
export function menu({ label, options, value, onChange, id }) {
  const items = Object.entries(options).map(
    ([key, title]) => html`<option value=${key} .selected=${live(key === value)}>${title}</option>`,
  );
  return html`<select aria-label=${label} id=${id ?? nothing}
    @change=${(/** @type {Event} */ event) => onChange(valueIn(event))}>${items}</select>`;
}

/**
 * @param {unknown} label
 * @param {unknown} control
 */
export function field(label, control, kind = "") {
  return html`<label class="field ${kind}"><span>${label}</span>${control}</label>`;
}

/**
 * What stands in the control that an event came from.
 * @param {Event} event
 */
export function valueIn({ target }) {
  return /** @type {HTMLInputElement} */ (target).value;
}

/**
 * A form's handler of `submit`, which keeps the browser from leaving the page.
 * @param {(form: HTMLFormElement) => unknown} act
 */
export const submitting = (act) => (/** @type {Event} */ event) => {
  event.preventDefault();
  act(/** @type {HTMLFormElement} */ (event.target));
};

/**
 * @param {string} label
 * @param {(files: File[]) => unknown} onChoose
 */
export function fileButton(label, onChoose, { multiple = false, folder = false } = {}) {
  /** @param {{target: HTMLInputElement}} event */
  const onChange = ({ target }) => {
    if (target.files?.length) onChoose([...target.files]);
    target.value = "";
  };
  /** @param {{currentTarget: HTMLElement}} event */
  const onClick = ({ currentTarget }) =>
    currentTarget.parentElement?.querySelector("input")?.click();
  return html`<span><button type="button" @click=${onClick}>${label}</button><input type="file" hidden
    ?multiple=${multiple} ?webkitdirectory=${folder} @change=${onChange}></span>`;
}

/**
 * Says that a job is at work, was stopped or has failed, and offers what can be done about it.
 * @param {Job | undefined} job
 * @param {string} slot
 * @param {Pick<App, "jobs">} app
 * @param {string} words What it is doing, such as "Thinking…".
 * @param {() => unknown} [retry]
 */
export function jobNote(job, slot, { jobs }, words, retry = () => jobs.retry(slot)) {
  if (!job || job.status === "done" || job.earlier) return nothing;
  const [isWorking, hasFailed] = [job.status === "working", job.status === "failed"];
  const count = typeof job.progress === "number" && job.progress.toLocaleString("en");
  const doing = count ? `Solving: ${count} positions so far…` : words;
  const text = isWorking ? doing : hasFailed ? cause(job.error) : "Stopped.";
  const buttons = [
    button("Try again", retry, { isIdle: isWorking }),
    button("Cancel", () => jobs.cancel(slot), { isIdle: !isWorking }),
  ];
  return html`<div class="row job">
    <span class="grow ${hasFailed ? "bad" : ""}" role=${isWorking ? "status" : "alert"}>${prose(text)}</span>
    ${(isWorking ? job.isSlow : !isRefusal(job.error)) ? buttons : nothing}
  </div>`;
}

/**
 * A card's title, and the button that closes it.
 * @param {unknown} title
 * @param {() => unknown} close
 */
export function heading(title, close, id = "") {
  return html`<div class="row heading"><h2 class="grow" id=${id || nothing}>${title}</h2>${button("Close", close, { kind: "quiet" })}</div>`;
}

/** @param {import("../board/canvas.js").BoardCanvas} board */
export function zoomButtons(board) {
  return html`<div class="row zooms">
    ${button("−", () => board.zoom(-1), { name: "Zoom out" })}
    ${button("+", () => board.zoom(1), { name: "Zoom in" })}
  </div>`;
}
