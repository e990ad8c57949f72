// The two menus of the header: where to go, and what is seldom needed.

import { html, nothing } from "lit-html";
import { placeOf, ROOMS } from "../../core/rooms.js";
import { entryOf, isLooking, isPlaying, isShowable } from "../../core/state.js";
import { button, zoomButtons } from "../parts.js";

/** @import { App } from "../../app.js" */
/** @import { Playing, State } from "../../core/state.js" */
/** @import { Contents } from "./frame.js" */
/** @typedef {[label: string, act: () => unknown, isOn?: boolean] | false | undefined} Item */

/**
 * @param {Item[]} items
 * @param {App} app
 */
function group(items, app) {
  const buttons = items.flatMap((item) => {
    if (!item) return [];
    const [label, act, isPressed] = item;
    const choose = () => {
      app.dialogs.close();
      app.attempt(act);
    };
    return [button(label, choose, { isPressed })];
  });
  return buttons.length ? html`<div class="items">${buttons}</div>` : nothing;
}

/**
 * @param {State} state
 * @param {App} app
 * @returns {Contents}
 */
export function placesMenu(state, app) {
  /** @type {(place: string[]) => Item} */
  const item = ([name, title]) => [title, () => app.navigation.go(name), name === placeOf(state)];
  const games = state.catalogue.map(({ game, title }) => item([game, title]));
  const others = state.isNarrow || state.frame ? Object.entries(ROOMS).map(item) : [];
  return { title: "Games and rooms", kind: "menu", body: [group(games, app), group(others, app)] };
}

/**
 * @param {State} state
 * @param {App} app
 * @returns {Contents}
 */
export function moreMenu(state, app) {
  const { settings, dialogs, navigation } = app;
  const isPresenting = state.frame === "present";
  /** @type {Item[]} */
  const general = [
    state.hasUpdate && ["Update to the new release", () => app.applyUpdate()],
    isPresenting && ["Games and rooms", () => dialogs.show({ name: "places" })],
    ["Help", () => dialogs.show({ name: "help" })],
    ["Sound", settings.toggleSound, state.sound],
    ["Light or dark", settings.switchTheme],
    isShowable(state) &&
      state.frame !== "embed" && [
        "Present",
        () => navigation.setFrame(isPresenting ? undefined : "present"),
        isPresenting,
      ],
  ];
  const own = isPlaying(state)
    ? aboutTheGame(state, app)
    : group(navigation.rooms[state.place]?.menu?.(state) ?? [], app);
  return {
    title: "More",
    kind: "menu end",
    body: [own, group(general, app)],
  };
}

/**
 * @param {Playing} state
 * @param {App} app
 */
function aboutTheGame(state, app) {
  const { actions, dialogs, settings } = app;
  const { look, isNarrow, showsPad } = state;
  const { view, watching, hasEnded, isGuest } = state.snapshot;
  const [isPlayer, hasActions] = [!isLooking(state), !entryOf(state).movesAreSquares];
  /** @type {Item[]} */
  const items = [
    view.at > 0 && ["Restart", () => actions.restart()],
    // Go home waits for the first move, so that no stray tap ends a game that has not begun.
    isPlayer && view.at === 0 && hasActions && ["Climb out at once", () => app.playback.play("C")],
    isPlayer && !isGuest && ["Let the agent move", () => actions.playOn()],
    hasEnded && !watching && ["Watch the agent play this cave", () => actions.watchFromStart()],
    isNarrow && hasActions && ["Left, Forward and Right", settings.togglePad, showsPad],
    view.knowledge && ["Odds", () => actions.toggleOdds(), Boolean(look.odds)],
    view.hasSecrets && ["Reveal", () => actions.toggle("reveal"), Boolean(look.reveal)],
    view.knowledge && isPlayer && ["Mark", () => actions.toggle("pencil"), Boolean(look.pencil)],
    view.knowledge && ["List the knowledge base", () => dialogs.show({ name: "sentences" })],
  ];
  return html`${isNarrow && state.isZoomable ? zoomButtons(app.table.board) : nothing} ${group(items, app)}`;
}
