// The whole page: the header, the place on show, and what floats over it.

import { html, nothing } from "lit-html";
import { placeOf, ROOMS } from "../core/rooms.js";
import { entryOf, isPlaying, isShowable } from "../core/state.js";
import { dialogView } from "./dialogs/frame.js";
import { gameView } from "./game.js";
import { button, jobNote, prose } from "./parts.js";

/** @import { App } from "../app.js" */
/** @import { RoomName } from "../core/rooms.js" */
/** @import { State } from "../core/state.js" */

const CLOCK = html`<svg viewBox="0 0 24 24" aria-hidden="true"><title>Earlier versions</title>
  <path d="M4.3 9A8.3 8.3 0 1 1 4 13.5M3.5 4.5V9.5H8.5M12 8V12.5L15 14.5" /></svg>`;

/**
 * @param {State} state
 * @param {App} app
 */
export function pageView(state, app) {
  const room = app.navigation.rooms[state.place];
  const place = isPlaying(state)
    ? gameView(state, app)
    : room
      ? html`<div id="room">${room.view(state)}</div>`
      : troubleView(state, app);
  return html`
    <header>
      <h1><img src="icon.svg" alt="" width="34" height="34"><span>Wumpus World</span></h1>
      ${state.catalogue.length ? headerControls(state, app) : nothing}
    </header>
    <main>
      ${place}
      <div class="floating">
        ${notices(state, app)}
        ${dealing(state, app)}
        ${state.isHeldUp ? html`<p class="card" id="held-up" role="status">One moment…</p>` : nothing}
      </div>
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
    ${button(CLOCK, () => dialogs.show({ name: "earlier" }), { id: "earlier", kind: "quiet", name: "Earlier versions" })}
    <button type="button" id="more" class="quiet ${hasUpdate ? "gold" : ""}" aria-label="More" aria-haspopup="dialog"
      @click=${() => dialogs.show({ name: "more" })}>•••</button>`;
}

/**
 * @param {State} state
 * @param {App} app
 */
function notices({ toast, bringBack, ...state }, app) {
  // Two at once would cover too much, so the warning waits.
  const warning = toast ? undefined : state.warning;
  return html`<div class="row toast ${toast ? "" : "silent"}">
      <p id="toast" class="grow" role="status">${prose(toast)}</p>
      ${bringBack ? button("Bring back", () => app.attempt(bringBack)) : nothing}
    </div>
    <div class="row toast ${warning ? "" : "silent"}">
      <p id="warning" class="grow" role="status">${warning}</p>
      ${warning ? button("OK", app.notices.dismissWarning) : nothing}
    </div>`;
}

/**
 * A slow deal shows in the dialog that asked for it, or else here.
 * @param {State} state
 * @param {App} app
 */
function dealing({ jobs: { open }, dialog }, app) {
  if (open?.status !== "working" || !open.isSlow || dialog) return nothing;
  return html`<div class="card" id="dealing">${jobNote(open, "open", app, "Dealing…")}</div>`;
}

/**
 * @param {State} state
 * @param {App} app
 */
function troubleView({ trouble }, app) {
  const deal = () => app.attempt(() => app.navigation.open("#"));
  return html`<section id="trouble" class="card">
    <h2>${trouble.title}</h2>
    <p role="alert">${trouble.cause}</p>
    ${trouble.canDeal ? button("Deal another cave", deal, { kind: "main" }) : nothing}
    ${trouble.cause && !trouble.canDeal ? button("Try again", () => location.reload(), { kind: "main" }) : nothing}
  </section>`;
}
