// The whole page: the header, the place on show, and the dialog that is open.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { placeOf, ROOMS } from "../core/rooms.js";
import { entryOf, isPlaying, isShowable } from "../core/state.js";
import { dialogView } from "./dialogs/frame.js";
import { gameView } from "./game.js";
import { button } from "./parts.js";
import { shell } from "./shell.js";

/** @import { App } from "../app.js" */
/** @import { RoomName } from "../core/rooms.js" */
/** @import { State } from "../core/state.js" */

/**
 * @param {State} state
 * @param {App} app
 */
export function pageView(state, app) {
  const room = app.navigation.rooms[state.place];
  const place = isPlaying(state)
    ? gameView(state, app)
    : room
      ? keyed(state.place, html`<div id="room">${room.view(state)}</div>`)
      : troubleView(state, app);
  return html`
    <header>
      <h1><img src="icon.svg" alt="" width="34" height="34"><span>Wumpus World</span></h1>
      ${state.catalogue.length ? headerControls(state, app) : nothing}
    </header>
    <main>
      ${place}
      <p id="announcer" class="unseen" role="status">${state.announcement}</p>
    </main>
    ${dialogView(state, app)}`;
}

/**
 * @param {State} state
 * @param {App} app
 */
function headerControls(state, app) {
  const { dialogs, navigation, actions } = app;
  const { isNarrow, frame, hasUpdate } = state;
  const [here, isGame] = [placeOf(state), isPlaying(state)];
  const hasTruth = frame === "present" && isGame && state.snapshot?.view.hasSecrets;
  /** @param {[string, string]} place */
  const tab = ([
    name,
    title,
  ]) => html`<button type="button" class="quiet" aria-current=${name === here ? "page" : nothing}
    @click=${() => app.attempt(() => navigation.go(name))}>${title}</button>`;
  const title = (isNarrow && ROOMS[/** @type {RoomName} */ (here)]) || entryOf(state).title;
  const places = html`<nav class="tabs" aria-label="Games and rooms">
    <button type="button" id="place" class=${isNarrow || here === state.game ? "" : "quiet"} aria-haspopup="dialog"
      @click=${() => dialogs.show({ name: "places" })}>${title}<span aria-hidden="true"> ▾</span></button>
    ${isNarrow ? nothing : Object.entries(ROOMS).map(tab)}
  </nav>`;
  const start =
    here in ROOMS
      ? (navigation.rooms[here]?.header?.(state) ?? nothing)
      : button("New cave", () => dialogs.askForCave(), { id: "new-cave" });
  return html`
    ${frame && isShowable(state) ? nothing : places}
    <span class="grow"></span>
    ${hasTruth ? button("True cave", () => actions.toggle("truth"), { isPressed: Boolean(state.look.truth) }) : nothing}
    ${hasUpdate && !isNarrow && !frame ? button("Update", () => app.applyUpdate(), { kind: "invites", name: "Update to the new release" }) : nothing}
    ${frame === "embed" || (frame && isNarrow) ? nothing : start}
    ${isGame ? button("Share", () => dialogs.share(false), { id: "share" }) : nothing}
    <button type="button" id="more" class="quiet ${hasUpdate ? "gold" : ""}" aria-label="More" aria-haspopup="dialog"
      @click=${() => dialogs.show({ name: "more" })}>•••</button>`;
}

/**
 * @param {State} state
 * @param {App} app
 */
function troubleView(state, app) {
  const { trouble } = state;
  const deal = () => app.attempt(() => app.navigation.open("#"));
  const words = html`<section id="trouble">
    <h2>${trouble.title}</h2>
    <p role="alert">${trouble.cause}</p>
    ${trouble.canDeal ? button("Deal another cave", deal, { kind: "main" }) : nothing}
    ${trouble.cause && !trouble.canDeal ? button("Try again", () => location.reload(), { kind: "main" }) : nothing}
  </section>`;
  return shell({ words }, state, app);
}
