// The dialogs that hand something out: a link, a text, or the knowledge base's sentences.

import { html, nothing } from "lit-html";
import { download } from "../../core/files.js";
import { iframeOf, sharedLink } from "../../core/links.js";
import { isPlaying } from "../../core/state.js";
import { button, jobNote } from "../parts.js";

/** @import { App } from "../../app.js" */
/** @import { Share } from "../../core/dialogs.js" */
/** @import { Playing, State } from "../../core/state.js" */
/** @import { Contents } from "./frame.js" */

/** @param {{target: HTMLInputElement}} event */
const selectAll = ({ target }) => target.select();

/**
 * @param {State} state
 * @param {App} app
 * @param {Share} dialog
 * @returns {Contents}
 */
export function shareDialog(state, app, { link, about, isCaveAlone, isCopied }) {
  const opens = isCaveAlone ? "this cave, from the start" : "this very position";
  const status = isCopied
    ? `Copied. The link opens ${opens}.`
    : `Copy the link above. It opens ${opens}.`;
  const options = html`<div class="row wrap">
    ${button("The game so far", () => app.dialogs.share(false), { isPressed: !isCaveAlone })}
    ${button("The cave alone", () => app.dialogs.share(true), { isPressed: isCaveAlone })}
  </div>`;
  const body = html`${isPlaying(state) ? options : nothing}
    <input readonly aria-label="Link" .value=${link} @focus=${selectAll}>
    <p class="dim" role="status">${isCopied === undefined ? "Copying…" : status}</p>
    <div class="row wrap divided">
      ${about ? button("Save the cave file", () => download(`${about.fileName}.cave`, about.caveFile)) : nothing}
      ${isPlaying(state) ? ofThePosition(state, app) : nothing}
    </div>`;
  return { title: "Share", body };
}

/**
 * @param {Playing} state
 * @param {App} app
 */
function ofThePosition(state, { table, dialogs }) {
  const name = `${state.about.fileName}-move-${state.snapshot.view.at}.png`;
  return [
    button("Save a picture", () =>
      table.board.picture().toBlob((blob) => blob && download(name, blob)),
    ),
    button("Embed", () => dialogs.shareText(iframeOf(sharedLink(state)))),
  ];
}

/**
 * @param {State} _state
 * @param {App} _app
 * @param {{text: string}} dialog
 * @returns {Contents}
 */
export function copyDialog(_state, _app, { text }) {
  const body = html`<textarea translate="no" rows="4" readonly aria-label="Text to copy" .value=${text} @focus=${selectAll}></textarea>`;
  return { title: "Copy this", body };
}

/**
 * @param {State} state
 * @param {App} app
 * @returns {Contents}
 */
export function sentencesDialog({ jobs: { sentences: job }, about }, app) {
  const save = () => download(`${about?.fileName}.cnf`, job?.result.dimacs);
  const body = job?.result
    ? html`<pre class="listing" translate="no" tabindex="0">${job.result.sentences.join("\n")}</pre>
        <div class="row">${button("Save as DIMACS", save)}</div>`
    : jobNote(job, "sentences", app, "Listing…");
  return { title: "The knowledge base", kind: "roomy", body };
}
