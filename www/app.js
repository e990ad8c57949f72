// Starts the page, and opens each game: from the address bar, a dialog or a file.

import { Address } from "./address.js";
import { Background, Cancelled } from "./background.js";
import { byId, cause, toast } from "./dom.js";
import { freshSeed, Match } from "./match.js";
import init from "./pkg/wumpus.js";
import { mountScreen } from "./screen.js";

const dealer = new Background();
const address = new Address(openAddress);
/** @type {Match | undefined} */
let match;

/**
 * Opens a link or a cave file's text. If it is broken, this throws and the page stays as it was.
 * @param {string} source
 * @param {boolean} [inPlace] Whether it keeps the present history entry.
 */
async function open(source, inPlace = false) {
  dealer.cancel();
  // Finding a fair cave may take a second.
  const link = /[#&]fair\b/i.test(source)
    ? await dealer.run("deal", [source, freshSeed()])
    : source;
  const enter = () => {
    if (!inPlace) address.push();
    byId("trouble").hidden = true;
    byId("game").hidden = false;
    byId("share").hidden = false;
  };
  if (match) return match.open(link, enter);
  const first = new Match(link);
  match = first;
  enter();
  mountScreen(first);
  first.subscribe(() => address.update(() => first.table.link()));
}

async function openAddress() {
  try {
    await open(address.read(), true);
  } catch (error) {
    if (error instanceof Cancelled) return;
    match?.pause();
    showTrouble("This link does not open", error);
    byId("trouble-deal").hidden = false;
  }
}

/**
 * @param {string} title
 * @param {unknown} error
 */
function showTrouble(title, error) {
  byId("game").hidden = true;
  byId("share").hidden = true;
  byId("trouble").hidden = false;
  byId("trouble-title").textContent = title;
  byId("trouble-cause").textContent = cause(error);
}

/**
 * @param {string} id
 * @param {() => Promise<unknown>} action
 */
function onClick(id, action) {
  byId(id).addEventListener("click", () => {
    action().catch((error) => error instanceof Cancelled || toast(cause(error)));
  });
}

try {
  await init();
  onClick("trouble-deal", () => open("#"));
  onClick("new-cave", async () => (await import("./dialogs/new-cave.js")).askForCave(match, open));
  onClick("another", async () => match && open(match.table.linkToAnother()));
  onClick("share", async () => match && (await import("./dialogs/share.js")).share(match.table));
  onClick("help", async () => (await import("./dialogs/help.js")).showHelp());
  await openAddress();
} catch (error) {
  showTrouble("The game could not be loaded", error);
}
