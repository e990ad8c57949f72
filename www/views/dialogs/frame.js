// Every menu and dialog is modal, so that the tap that closes one reaches nothing beneath it.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { button } from "../parts.js";
import { moreMenu, placesMenu } from "./menus.js";

/** @import { App } from "../../app.js" */
/** @import { Dialog } from "../../core/dialogs.js" */
/** @import { State } from "../../core/state.js" */
/** @typedef {{title: string, body: unknown, kind?: "roomy" | "menu" | "menu end"}} Contents */

/** These need nothing more from the network. */
export const AT_HAND = { places: placesMenu, more: moreMenu };

/**
 * @param {State} state
 * @param {App} app
 */
export function dialogView(state, app) {
  /** @type {Partial<Record<Dialog["name"], (state: State, app: App, dialog: any) => Contents>>} */
  const views = { ...AT_HAND, ...state.dialogViews };
  const view = state.dialog && views[state.dialog.name];
  if (!state.dialog || !view) return nothing;
  const { title, body, kind = "" } = view(state, app, state.dialog);
  const [{ close }, isMenu] = [app.dialogs, kind.startsWith("menu")];
  // A tap outside closes it, unless that would lose what was typed.
  const isForm = state.dialog.name === "new-cave";
  // A file chooser that is dismissed sends a `cancel` too.
  const ifOwn = (/** @type {Event} */ event) => event.target === event.currentTarget && close();
  const heading = html`<div class="row"><h2 class="grow">${title}</h2>${button("Close", close, { kind: "quiet" })}</div>`;
  return keyed(
    state.dialog.name,
    html`<dialog class=${kind} aria-label=${title} @cancel=${ifOwn} @click=${isForm ? nothing : ifOwn}>
      <div class="stack">${isMenu ? nothing : heading}${body}</div>
    </dialog>`,
  );
}
