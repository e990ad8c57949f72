// The arena: agents, the user's own among them, on the same caves.

import { allGames, entryOf } from "../catalogue.js";
import { el, loadStyle } from "../dom.js";
import { contestCards } from "./contest.js";
import { workshop } from "./workshop.js";

/** @import { Host } from "../app.js" */
/** @import { GameKind } from "../pkg/wumpus.js" */

await loadStyle(new URL("arena.css", import.meta.url));

/** @type {Map<GameKind, HTMLElement>} */
const rooms = new Map();

/**
 * @param {Host} host
 * @param {GameKind} game
 */
export function enter(host, game) {
  const games = allGames();
  const entry = entryOf(game) ?? games[0];
  const room =
    rooms.get(entry.game) ?? el("div", { className: "arena" }, ...contestCards(host, entry, games));
  rooms.set(entry.game, room);
  room.querySelector(".workshop")?.remove();
  if (entry.isExplored) room.append(workshop(host, entry));
  return room;
}
