// The card in which the user's own agent is written.

import { html, nothing } from "lit-html";
import { download } from "../core/files.js";
import { button, fileButton } from "../views/parts.js";
import { unstored, working } from "../views/room-parts.js";
import { STEPPING } from "./actions.js";
import { TEMPLATE } from "./template.js";

/** @import { App } from "../app.js" */
/** @import { State } from "../core/state.js" */
/** @import { GameEntry } from "../pkg/full.js" */
/** @import { Arena } from "./actions.js" */

/**
 * @param {State} state
 * @param {GameEntry} entry
 * @param {Arena} arena
 * @param {HTMLElement} box
 * @param {App} app
 */
export function workshop(state, entry, arena, box, app) {
  const { code, crash, isStored } = arena.state;
  const step = () => app.attempt(() => arena.stepThrough(entry));
  return html`<section class="card stack workshop">
    <h2>Your agent</h2>
    <p class="dim small">Its JavaScript stays in this browser. You can step through its game in the contest’s first cave.</p>
    ${box}
    <div class="row wrap">
      ${button("Step through its game", step)}
      ${fileButton("Open a file…", ([file]) => app.attempt(() => arena.loadCode(file)))}
      ${button("Save to a file", () => download("agent.js", code))}
      ${button("Start afresh", () => arena.replaceCode(TEMPLATE, "This is the template."))}
    </div>
    ${working(state, STEPPING, app, "Your agent is playing…")}
    ${crash ? html`<p class="problem" id="crash">Your agent ${crash.fault}.</p>` : nothing}
    ${unstored(isStored, "Save to a file")}
  </section>`;
}
