// The two menus of the header: where to go, and what is seldom needed.

import { html, nothing } from "lit-html";
import { placeOf, ROOMS } from "../../core/rooms.js";
import { entryOf, isLooking, isPlaying, isShowable } from "../../core/state.js";
import { button, zoomButtons } from "../parts.js";

/** @import { App } from "../../app.js" */
/** @import { RoomName } from "../../core/rooms.js" */
/** @import { Playing, State } from "../../core/state.js" */
/** @import { Contents } from "./frame.js" */
/** @typedef {[label: unknown, act: () => unknown, isOn?: boolean] | false | undefined} Item */

/** @type {Record<RoomName, string>} */
const SUMMARIES = {
  puzzle: "Prove every step, and never guess.",
  learn: "A first course in AI, step by step.",
  editor: "Draw a cave of your own.",
  arena: "Write an agent, and compare it.",
};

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
  /** @type {(name: string, title: string, summary: string) => Item} */
  const item = (name, title, summary) => [
    html`<span>${title} <small>${summary}</small></span>`,
    () => app.navigation.go(name),
    name === placeOf(state),
  ];
  const games = state.catalogue.map(({ game, title, summary }) => item(game, title, summary));
  const rooms = /** @type {RoomName[]} */ (state.isNarrow || state.frame ? Object.keys(ROOMS) : []);
  const others = rooms.map((name) => item(name, ROOMS[name], SUMMARIES[name]));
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
    ["Earlier versions", () => dialogs.show({ name: "earlier" })],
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
  const { view, hasEnded } = state.snapshot;
  const [isPlayer, hasActions] = [!isLooking(state), entryOf(state).moves === "actions"];
  /** @type {Item[]} */
  const items = [
    look.guide && ["Skip the guide", () => app.navigation.open("#")],
    view.at > 0 && ["Restart", () => actions.restart()],
    isPlayer && view.length > 0 && ["Look back over this game", () => actions.lookBack()],
    isNarrow && hasActions && ["A button for every action", settings.togglePad, showsPad],
    view.knowledge && ["Odds", () => actions.toggleOdds(), Boolean(look.odds)],
    view.hasSecrets && ["Reveal", () => actions.toggle("reveal"), Boolean(look.reveal)],
    view.knowledge &&
      isPlayer &&
      !hasEnded && ["Mark", () => actions.toggle("pencil"), Boolean(look.pencil)],
    view.knowledge && ["List the knowledge base", () => dialogs.show({ name: "sentences" })],
  ];
  return html`${isNarrow && state.isZoomable ? zoomButtons(app.table.board) : nothing} ${group(items, app)}`;
}
