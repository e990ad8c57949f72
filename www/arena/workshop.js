// The card in which the user's own agent is written.

import { html } from "lit-html";
import { download } from "../core/files.js";
import { button, field, fileButton } from "../views/parts.js";
import { earlierVersions, keptBox, linkInPlay, unstored, working } from "../views/room-parts.js";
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
 * @param {App} app
 */
export function workshop(state, { game }, arena, app) {
  const { code, earlier, isStored } = arena.state;
  const box = keptBox("code", code, (typed, isPasted) => arena.type(typed, isPasted));
  const step = () =>
    app.attempt(() => arena.stepThrough(linkInPlay(state, game) ?? `#game=${game}`));
  return html`<section class="card stack workshop">
    <h2>Your agent</h2>
    ${field("Its JavaScript, which stays in this browser", box)} ${unstored(isStored, "Save to a file")}
    <div class="row wrap">
      ${button("Step through its game", step)}
      ${fileButton("Open a file…", ([file]) => app.attempt(() => arena.loadCode(file)))}
      ${button("Save to a file", () => download("agent.js", code))}
      ${button("Start afresh", () => arena.replaceCode(TEMPLATE, "This is the template."))}
    </div>
    ${working(state, STEPPING, app, "Your agent is playing…")}
    ${earlierVersions(earlier, code, (old) => arena.replaceCode(old, "Brought back."))}
  </section>`;
}
