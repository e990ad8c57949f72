// Typing first-order sentences: buttons for what a keyboard lacks, and a sentence opened part by part.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { prose, symbols } from "../../views/parts.js";

/** @import { Evaluated } from "../../pkg/full.js" */

const SIGNS = {
  "∀": "for all",
  "∃": "exists",
  "¬": "not",
  "∧": "and",
  "∨": "or",
  "⇒": "implies",
  "⇔": "if and only if",
  "≠": "is not",
  "=": "equals",
};

/**
 * @typedef {object} SentenceBox
 * @property {string} label
 * @property {string} text
 * @property {string[]} vocabulary
 * @property {(text: string, isPasted: boolean) => unknown} onChange
 * @property {boolean} [hasLines] Whether it takes several sentences.
 */

/** @param {SentenceBox} box */
export function sentenceBox({ label, text, vocabulary, onChange, hasLines }) {
  /** @param {InputEvent & {target: HTMLTextAreaElement}} event */
  const onInput = ({ target: { value }, inputType = "" }) =>
    onChange(hasLines ? value : value.replace(/[\r\n]+/g, " "), /^insertFrom/.test(inputType));
  /** @type {(sign: string, name?: string) => unknown} */
  const key = (sign, name) =>
    html`<button type="button" translate="no" aria-label=${name ?? nothing} @mousedown=${keepFocus} @click=${(/** @type {Event} */ event) => insert(sign, event)}>${sign}</button>`;
  const rows = Math.min(6, Math.max(2, text.match(/.{1,45}|^$/gm)?.length ?? 0));
  return html`<div class="sentence-box">
    <textarea class="logic" aria-label=${label} translate="no" rows=${rows} maxlength=${hasLines ? 4000 : 600} spellcheck="false" autocapitalize="off" autocorrect="off"
      .value=${live(text)} @input=${onInput}></textarea>
    <div class="keys" role="group" aria-label="Signs to insert">
      ${Object.entries(SIGNS).map(([sign, name]) => key(sign, name))}
    </div>
    <div class="keys" role="group" aria-label="Predicates to insert">${vocabulary.map((word) => key(word))}</div>
  </div>`;
}

/**
 * Without this a phone's keyboard would close at each press.
 * @param {Event} event
 */
const keepFocus = (event) => event.preventDefault();

/**
 * @param {string} sign
 * @param {Event} event
 */
function insert(sign, { target }) {
  const box = /** @type {Element} */ (target).closest(".sentence-box")?.querySelector("textarea");
  if (!box) return;
  const text = /^[∧∨⇒⇔=≠]$/.test(sign) ? ` ${sign} ` : sign;
  const isAfterWord = /\w$/.test(box.value.slice(0, box.selectionStart)) && /^\w/.test(text);
  box.focus({ preventScroll: true });
  box.setRangeText((isAfterWord ? " " : "") + text, box.selectionStart, box.selectionEnd, "end");
  box.dispatchEvent(new InputEvent("input"));
}

/** @param {Evaluated} part */
export const truthOf = ({ text, holds }) =>
  html`${symbols(text)}<b class=${holds ? "good" : "bad"}>${holds}</b>`;

/**
 * The parts that a quantifier chose are open at first, and the others open when they are pressed.
 * @param {Evaluated} part
 * @returns {unknown}
 */
export function partByPart(part, depth = 0) {
  if (!part.parts.length && !part.why) return html`<div class="part">${truthOf(part)}</div>`;
  return html`<details class="parts" ?open=${depth < 2 || !part.parts.length}>
    <summary><span class="part">${truthOf(part)}</span></summary>
    ${part.why ? html`<p class="dim">${prose(part.why)}</p>` : nothing}
    ${part.parts.map((inner) => partByPart(inner, depth + 1))}
  </details>`;
}
