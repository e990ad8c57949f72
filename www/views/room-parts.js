// What several rooms show.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { button, field, menu } from "./parts.js";

/** @import { App } from "../app.js" */
/** @import { State } from "../core/state.js" */
/** @import { Offer } from "./shell.js" */
/** @typedef {[label: string, act: () => unknown]} Errand It is under •••, and in a wide row of buttons. */

/**
 * @param {State} state
 * @param {string} room
 * @param {App} app
 */
export function gameMenu({ catalogue, game }, room, app) {
  const options = Object.fromEntries(catalogue.map((entry) => [entry.game, entry.title]));
  /** @param {string} chosen */
  const onChange = (chosen) => app.attempt(() => app.navigation.open(`#${room}=${chosen}`));
  return field("Game", menu({ label: "Game", options, value: game, onChange }));
}

/**
 * @param {boolean} isStored
 * @param {string} button The one that saves a file.
 */
export function unstored(isStored, button) {
  if (isStored) return nothing;
  return html`<p class="problem">The browser will not store this. Press ${button} to keep it.</p>`;
}

/**
 * Shows that a slow job is working, with Cancel. It offers no retry, because the button that
 * started the job does that.
 * @param {State} state
 * @param {string} slot
 * @param {App} app
 * @param {string} words
 */
export function working({ jobs }, slot, app, words) {
  if (jobs[slot]?.status !== "working" || !jobs[slot].isSlow) return nothing;
  return html`<div class="row">
    <span class="grow dim">${words}</span>
    ${button("Cancel", () => app.jobs.cancel(slot))}
  </div>`;
}

/**
 * The same, for the card's last line.
 * @param {Parameters<typeof working>} job
 * @returns {Offer | undefined}
 */
export function workingOffer(...job) {
  const note = working(...job);
  if (note === nothing) return undefined;
  return { name: job[1], buttons: html`<div class="grow">${note}</div>` };
}

/**
 * A hidden field for a file. Its `click` asks for one, so an item of a menu can do that too.
 * @param {(files: File[]) => unknown} onChoose
 */
export function filePicker(onChoose) {
  const input = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  input.onchange = () => {
    if (input.files?.length) onChoose([...input.files]);
    input.value = "";
  };
  return input;
}

/**
 * A phone's row of buttons has no room for these.
 * @param {State} state
 * @param {Errand[]} errands
 * @param {App} app
 */
export function errandButtons({ isNarrow }, errands, app) {
  return isNarrow ? nothing : errands.map(([label, act]) => button(label, () => app.attempt(act)));
}

/**
 * The link of the game on the board, if it is of this kind.
 * @param {State} state
 * @param {string} game
 */
export function linkInPlay({ about, snapshot }, game) {
  return snapshot?.view.game === game ? about?.caveLink : undefined;
}

/**
 * The box of a text that is kept. What is pasted or dropped into it may replace someone's work.
 * @param {string} kind Its class.
 * @param {string} text
 * @param {(text: string, isPasted: boolean) => void} onChange
 */
export function keptBox(kind, text, onChange) {
  /** @param {InputEvent & {target: HTMLTextAreaElement}} event */
  const onInput = ({ target, inputType }) => onChange(target.value, /^insertFrom/.test(inputType));
  return html`<textarea class=${kind} translate="no" rows="7" spellcheck="false" autocapitalize="off" autocorrect="off"
    .value=${live(text)} @input=${onInput}></textarea>`;
}
