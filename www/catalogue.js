// The games, as the wasm describes them. It is asked once, when they are first wanted.

import { catalogue } from "./pkg/wumpus.js";

/** @import { GameEntry } from "./pkg/wumpus.js" */

/** @type {GameEntry[] | undefined} */
let entries;

export function allGames() {
  entries ??= catalogue().games;
  return entries;
}

/** @param {string} game A name from a link may be no game's. */
export function entryOf(game) {
  return allGames().find((entry) => entry.game === game);
}
