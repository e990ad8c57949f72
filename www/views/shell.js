// The one layout of every room. Nothing in it lies over anything else, and only the card scrolls.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { button, jobNote, prose } from "./parts.js";

/** @import { App } from "../app.js" */
/** @import { State } from "../core/state.js" */
/**
 * @typedef {object} Parts
 * @property {string} [kind] Its classes. With "reading", the card takes room from the figure.
 * @property {unknown} [status] One line, which is always in sight.
 * @property {unknown} [figure] The board, or whatever the words are about.
 * @property {unknown} words What the card says, as one element for each topic.
 * @property {Offer} [offer] It has the card's last line while no notice needs that.
 * @property {unknown} [controls] A `.row` of buttons.
 */
/**
 * @typedef {object} Offer
 * @property {string} name It tells one offer from the next, so that a double tap cannot take both.
 * @property {string} [words]
 * @property {unknown} [buttons]
 */

/**
 * @param {Parts} parts
 * @param {State} state
 * @param {App} app
 */
export function shell({ kind = "", status, figure, words, offer, controls }, state, app) {
  return html`<div class="shell ${kind} ${figure ? "" : "plain"}">
    <div class="status">${status}</div>
    ${figure ? html`<div class="figure">${figure}</div>` : nothing}
    <section id="card" aria-label="The card">
      <div class="words" tabindex="0" role="group" aria-label="What there is to read">${words}</div>
      ${lastLine(offer, state, app)}
    </section>
    ${controls ? html`<div class="controls" id="controls">${controls}</div>` : nothing}
  </div>`;
}

/**
 * One notice or one offer. The two live regions stay in the page while they are empty, or a screen
 * reader would miss what comes into them.
 * @param {Offer | undefined} offer
 * @param {State} state
 * @param {App} app
 */
function lastLine(offer, { toast, bringBack, warning, jobs: { open }, dialog, isHeldUp }, app) {
  // A slow deal shows in the dialog that asked for it, or else here.
  const isDealing = open?.status === "working" && open.isSlow && !dialog;
  /** @type {(Offer | false | "" | undefined)[]} The first of these that there is has the line. */
  const claims = [
    toast && {
      name: "toast",
      buttons: bringBack && button("Bring back", () => app.attempt(bringBack)),
    },
    isDealing && {
      name: "dealing",
      buttons: html`<div class="grow" id="dealing">${jobNote(open, "open", app, "Dealing…")}</div>`,
    },
    isHeldUp && {
      name: "held-up",
      buttons: html`<p class="grow" id="held-up" role="status">One moment…</p>`,
    },
    warning && { name: "warning", buttons: button("OK", app.notices.dismissWarning) },
    offer,
  ];
  const shown = claims.find(Boolean) || undefined;
  const warned = shown?.name === "warning" ? warning : "";
  return html`<div class="last-line ${shown ? "filled" : ""}">
    <p id="toast" class=${toast ? "grow" : "unseen"} role="status">${prose(toast)}</p>
    <p id="warning" class=${warned ? "grow" : "unseen"} role="status">${warned}</p>
    ${shown && shown === offer ? html`<p class="grow">${prose(offer.words)}</p>` : nothing}
    ${keyed((toast && bringBack) || shown?.name, shown?.buttons || nothing)}
  </div>`;
}
