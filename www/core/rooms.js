// The one table of rooms. Each is a bundle of its own, fetched when it is first entered.

import { built, fetchBundle } from "./built.js";
import { UNLOADED } from "./errors.js";

/** @import { TemplateResult } from "lit-html" */
/** @import { Board, GameKind } from "../pkg/wumpus.js" */
/** @import { App } from "../app.js" */
/** @import { Item } from "../views/dialogs/menus.js" */
/** @import { Work } from "./earlier.js" */
/** @import { State } from "./state.js" */
/** @typedef {{title: string, guide: string, points: string[], keys: Record<string, string>}} HelpPage The guide is its page of the manual. */
/** @typedef {{files: File[], text: string, target: EventTarget | null}} Delivery What was dropped or pasted. Folders are opened. */
/**
 * A room keeps what it shows in the state, under its own name, and changes it through its actions.
 * @typedef {object} Room
 * @property {(game: GameKind, address: string) => void} enter
 * @property {(state: State) => TemplateResult} view
 * @property {(delivery: Delivery) => Promise<void>} accept
 * @property {HelpPage} help
 * @property {() => Work[]} work What a person makes there.
 * @property {() => Board | undefined} [board] The one on show, for its key in Help.
 * @property {(key: string) => (() => unknown) | undefined} [command] What a key does. Letters come in lower case, and Ctrl+Z and Ctrl+Y as "undo" and "redo".
 * @property {(state: State) => unknown} [header] What takes the place of New cave.
 * @property {(state: State) => Item[]} [menu] What it adds to the More menu.
 */
/** @typedef {{createRoom: (app: App) => Room}} RoomModule */

/** Its address is `#name` or `#name=…`, and its source is `www/name/name.js` and `name.css`. */
export const ROOMS = { puzzle: "Puzzles", learn: "Learn", editor: "Editor", arena: "Arena" };
/** The rooms whose address names a game, as `#editor=duel` does. */
export const ROOMS_BY_GAME = ["editor", "arena"];

/** @typedef {keyof typeof ROOMS} RoomName */

/**
 * The game or room to mark as the one on show.
 * @param {State} state
 */
export function placeOf({ place, game }) {
  return place in ROOMS ? place : game;
}

/**
 * The room that a link names, if it names one.
 * @param {string} link
 */
export function roomOf(link) {
  // The room's title is in the plural, so people type that too.
  const spelt = link.trim().replace(/#puzzles\b/, "#puzzle");
  const [, address, name, game] = spelt.match(/^[^#\s]*(#(\w+)(?:=(.*))?)$/) ?? [];
  if (!Object.hasOwn(ROOMS, name)) return undefined;
  return {
    name: /** @type {RoomName} */ (name),
    game: ROOMS_BY_GAME.includes(name) ? game : undefined,
    address,
  };
}

/**
 * @param {RoomName} name
 * @returns {Promise<RoomModule>}
 */
export async function fetchRoom(name) {
  const [room] = await Promise.all([fetchBundle(name), loadStyle(built(`${name}.css`))]);
  return room;
}

/** @param {string} href */
function loadStyle(href) {
  return new Promise((onload, reject) => {
    const onerror = () => reject(new Error(UNLOADED));
    const link = document.createElement("link");
    document.head.append(Object.assign(link, { rel: "stylesheet", href, onload, onerror }));
  });
}
