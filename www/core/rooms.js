// The one table of rooms. Each is a bundle of its own, fetched when it is first entered.

import { built } from "./built.js";

/** @import { TemplateResult } from "lit-html" */
/** @import { GameKind } from "../pkg/wumpus.js" */
/** @import { App } from "../app.js" */
/** @import { State } from "./state.js" */
/** @typedef {{title: string, points: string[], keys: Record<string, string>}} HelpPage */
/** @typedef {{files: Promise<File[]>, text: string, target: EventTarget | null}} Delivery What was dropped or pasted. Folders are opened. */
/**
 * A room keeps what it shows in the state, under its own name, and changes it through its actions.
 * @typedef {object} Room
 * @property {(game: GameKind) => void} enter
 * @property {(state: State) => TemplateResult} view
 * @property {(delivery: Delivery) => Promise<void>} accept
 * @property {HelpPage} help
 */
/** @typedef {{createRoom: (app: App) => Room}} RoomModule */

/** Its address is `#name` or `#name=game`, and its source is `www/name/name.js` and `name.css`. */
export const ROOMS = { editor: "Editor", arena: "Arena" };

/** @typedef {keyof typeof ROOMS} RoomName */

/**
 * The places beside the games, by name.
 * @type {Record<string, string>}
 */
export const OTHER_PLACES = { daily: "Daily", ...ROOMS };

/**
 * The game, room or "daily" to mark as the one on show.
 * @param {State} state
 */
export function placeOf({ place, about, game }) {
  return place in ROOMS ? place : place === "game" && about?.daily ? "daily" : game;
}

/**
 * The room that an address names, if it names one.
 * @param {string} address
 */
export function roomOf(address) {
  const [, name, game = "classic"] = address.match(/^#(\w+)(?:=(\w+))?$/) ?? [];
  if (!Object.hasOwn(ROOMS, name)) return undefined;
  return { name: /** @type {RoomName} */ (name), game };
}

let failures = 0;

/**
 * @param {RoomName} name
 * @returns {Promise<RoomModule>}
 */
export async function fetchRoom(name) {
  // A browser remembers a failed import, so another try needs another address.
  const address = built(`${name}.js${failures ? `?try=${failures}` : ""}`);
  try {
    const [room] = await Promise.all([import(address), loadStyle(built(`${name}.css`))]);
    return room;
  } catch {
    failures++;
    throw new Error(`the ${name} could not be loaded: check the connection, and try again`);
  }
}

/** @param {string} href */
function loadStyle(href) {
  return new Promise((onload, onerror) => {
    const link = document.createElement("link");
    document.head.append(Object.assign(link, { rel: "stylesheet", href, onload, onerror }));
  });
}
