// The header: the games, the rooms, and the buttons that open dialogs.

import { allGames, entryOf } from "./catalogue.js";
import { attempt, button, byId, el, fill } from "./dom.js";

/** @import { Host } from "./app.js" */
/** @import { GameKind } from "./pkg/wumpus.js" */

const ROOMS = { daily: "Daily", editor: "Editor", arena: "Arena" };

/** @param {Host} host */
export function mountNavigation(host) {
  const games = allGames();
  let entry = games[0];
  /** @type {Map<string, string>} Each game, and each date's cave, as it was left, so that looking elsewhere loses nothing. */
  const left = new Map();

  /** @param {string} name */
  const go = (name) =>
    attempt(() => {
      const { match } = host;
      if (match) left.set(match.view.daily ?? match.view.game, match.table.link());
      if (name === "daily") return host.open(left.get(today()) ?? `#daily=${today()}`);
      return host.open(
        name in ROOMS ? `#${name}=${entry.game}` : (left.get(name) ?? `#game=${name}`),
      );
    });

  const places = [...games.map(({ game, title }) => [game, title]), ...Object.entries(ROOMS)];
  const tabs = new Map(
    places.map(([name, title]) => [name, button(title, () => go(name), "quiet")]),
  );
  fill(byId("games"), ...[...tabs.values()].slice(0, games.length));
  fill(byId("rooms"), ...[...tabs.values()].slice(games.length));
  const menu = byId("place", HTMLSelectElement);
  fill(menu, ...places.map(([value, title]) => el("option", { value }, title)));
  menu.onchange = () => go(menu.value);

  /** @type {Record<string, () => Promise<unknown>>} */
  const actions = {
    "new-cave": async () => (await import("./dialogs/new-cave.js")).askForCave(host, entry),
    another: async () => host.match && host.open(host.match.table.linkToAnother()),
    share: async () =>
      host.match && (await import("./dialogs/share.js")).share(host.match.table, host.screen),
    help: async () => (await import("./dialogs/help.js")).showHelp(entry, menu.value),
  };
  for (const [id, action] of Object.entries(actions)) {
    byId(id).onclick = () => {
      if (host.match?.running) host.match.toggleRun();
      attempt(action);
    };
  }

  return {
    /**
     * @param {GameKind} game
     * @param {string} [place] The tab to mark, if not the game's own.
     */
    mark(game, place = game) {
      entry = entryOf(game) ?? entry;
      menu.value = place;
      for (const [name, tab] of tabs) tab.ariaCurrent = name === place ? "page" : null;
    },
  };
}

/** The date on the player's own calendar. */
function today() {
  const now = new Date();
  const parts = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  return parts.map((part) => `${part}`.padStart(2, "0")).join("-");
}
