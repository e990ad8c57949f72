// The earlier versions of what a person has made in the place on show.

import { html, nothing } from "lit-html";
import { MOST_VERSIONS } from "../../core/earlier.js";
import { isPlaying } from "../../core/state.js";
import { button, prose } from "../parts.js";
import { difference } from "./difference.js";

/** @import { App } from "../../app.js" */
/** @import { StoredVersion, Work } from "../../core/earlier.js" */

/**
 * No formatter is kept, because making the first one is slow, and would delay the first screen.
 * @param {number} time
 */
const when = (time) =>
  new Date(time).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "medium" });
/** How many lines of a difference are shown, and how many characters of each. */
const [LINES, CHARACTERS] = [40, 2000];

/**
 * @param {import("../../core/state.js").State} state
 * @param {App} app
 * @returns {import("./frame.js").Contents}
 */
export function earlierDialog(state, app) {
  const room = app.navigation.rooms[state.place];
  const lists = (room?.work() ?? [app.recordings]).flatMap((work) => {
    const present = room || isPlaying(state) ? work.present() : undefined;
    const versions = app.earlier.versions(work).filter(({ text }) => text !== present);
    if (versions.length === 0) return [];
    const key = versions.some(({ title }) => !title)
      ? html`<p class="dim small">Bringing one back adds its lines with + and removes those with −.</p>`
      : nothing;
    const entries = versions.map((version) => entry(work, version, present ?? "", app));
    return [html`<h3>${work.heading}</h3>${key}${entries}`];
  });
  const body = html`<p class="dim">What you replace or take back ${room ? "in this room" : "in a game"} is kept here.
    ${lists.length ? nothing : "So far there is nothing."} The games and each room have a list of their own.
    It stays in this browser, and holds the latest ${MOST_VERSIONS}, or fewer if they are large.</p>${lists}`;
  return { title: "Earlier versions", kind: "roomy", body };
}

/**
 * @param {Work} work
 * @param {StoredVersion} version
 * @param {string} present
 * @param {App} app
 */
function entry(work, version, present, app) {
  const { text, time, title } = version;
  const bringBack = () => {
    app.dialogs.close();
    app.attempt(() => work.bringBack(text, version));
  };
  const shown = title ? html`<p>${prose(title)}</p>` : changesView(difference(present, text));
  return html`<div class="row divided version">
    <div class="grow">${shown}<p class="dim small">${when(new Date(time).getTime() || 0)}</p></div>
    ${button("Bring back", bringBack)}
  </div>`;
}

/** @param {import("./difference.js").Change[]} changes */
function changesView(changes) {
  const lines = changes.slice(0, LINES).map(({ sign, line }) => {
    const shown = `${sign} ${line.slice(0, CHARACTERS)}\n`;
    return html`<span class=${sign === "+" ? "good" : "bad"}>${shown}</span>`;
  });
  const rest = changes.length > LINES ? `and ${changes.length - LINES} more` : nothing;
  return html`<pre translate="no" tabindex="0">${lines}${rest}</pre>`;
}
