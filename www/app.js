// Starts the page, and shows what the address bar or a button asks for: a game or another room.

import { Address } from "./address.js";
import { Background, Cancelled } from "./background.js";
import { attempt, byId, cause, refusal, toast } from "./dom.js";
import { acceptCaves } from "./import.js";
import { freshSeed, Match } from "./match.js";
import { mountNavigation } from "./navigation.js";
import { applyTheme } from "./panels/settings.js";
import init, { PageGame } from "./pkg/wumpus.js";
import { recoverFromTraps } from "./recovery.js";
import { mountScreen } from "./screen.js";
import { store } from "./storage.js";

/** @import { GameKind } from "./pkg/wumpus.js" */
/**
 * What the rooms and dialogs may ask of the page.
 * @typedef {object} Host
 * @property {(source: string) => Promise<void>} open
 * @property {Match | undefined} match
 * @property {import("./screen.js").Screen | undefined} screen
 */
/** @typedef {{enter: (host: Host, game: GameKind) => HTMLElement}} Room */

/** @type {Record<string, (() => Promise<Room>) | undefined>} Each is loaded when first entered. */
const ROOMS = {
  arena: () => import("./arena/arena.js"),
  editor: () => import("./editor/editor.js"),
};

const dealer = new Background();
const address = new Address(openAddress);
/** @type {Host} */
const host = { open, match: undefined, screen: undefined };
/** @type {ReturnType<typeof mountNavigation> | undefined} */
let navigation;
/** Counts calls of `open`, so that a slow one does not replace a later one. */
let openings = 0;
const view = new URLSearchParams(location.search).get("view");

/**
 * Opens a link or a cave file's text. If it is broken, this throws and the page stays as it was.
 * @param {string} source
 * @param {boolean} [inPlace] Whether it keeps the present history entry.
 */
async function open(source, inPlace = false) {
  dealer.cancel();
  const opening = ++openings;
  const [, name, game = "classic"] = source.match(/^#(\w+)(?:=(\w+))?$/) ?? [];
  const room = Object.hasOwn(ROOMS, name) && ROOMS[name];
  if (room) {
    const { enter } = await room();
    if (opening !== openings) throw new Cancelled();
    byId("room").replaceChildren(enter(host, /** @type {GameKind} */ (game)));
    show("room", inPlace);
    navigation?.mark(/** @type {GameKind} */ (game), name);
    return address.update(source);
  }
  const seed = freshSeed();
  const table =
    PageGame.openAtOnce(source, seed) ?? new PageGame(await dealer.run("deal", [source, seed]), 0);
  if (host.match) return host.match.open(table, () => show("game", inPlace));
  const match = new Match(table);
  host.match = match;
  show("game", inPlace);
  match.settings.presenting = view === "present";
  host.screen = mountScreen(match);
  match.subscribe((change) => {
    if (change === "opened") {
      navigation?.mark(match.view.game, match.view.daily ? "daily" : undefined);
      const warnings = match.table.warnings();
      if (warnings.length) toast(warnings.map(cause).join(" "));
    }
    if (!byId("game").hidden) address.update(match.table.link());
  });
}

/**
 * @param {"game" | "room" | "trouble"} part
 * @param {boolean} inPlace
 */
function show(part, inPlace) {
  if (!inPlace) address.push();
  host.match?.pause();
  for (const id of ["game", "room", "trouble"]) byId(id).hidden = id !== part;
  byId("share").hidden = part !== "game";
}

async function openAddress() {
  document.querySelector("dialog")?.close();
  try {
    const link = address.read();
    const isGuided = link === "#" && !view && !host.match && !store.get("guided");
    await open(isGuided ? "#preset=book" : link, true);
    if (isGuided && host.match && host.screen)
      (await import("./extras/guide.js")).mountGuide(host, host.match, host.screen);
  } catch (error) {
    if (error instanceof Cancelled) return;
    showTrouble("This link does not open", refusal(error));
    byId("trouble-deal").hidden = false;
  }
}

/**
 * @param {string} title
 * @param {unknown} error
 */
function showTrouble(title, error) {
  show("trouble", true);
  byId("trouble-title").textContent = title;
  byId("trouble-cause").textContent = cause(error);
}

applyTheme();
document.body.classList.toggle("embedded", view === "embed");
recoverFromTraps((error) => showTrouble("The game stopped. Reload to go on", error));

try {
  await init();
  navigation = mountNavigation(host);
  acceptCaves(host);
  byId("trouble-deal").onclick = () => attempt(() => open("#"));
  await openAddress();
  // Once the first screen is up, and its own requests are out of the way.
  setTimeout(() => navigator.serviceWorker?.register("offline.js").catch(() => {}), 1500);
} catch (error) {
  showTrouble("The game could not be loaded", error);
}
