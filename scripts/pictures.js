// `npm run pictures`: takes the manual's pictures from the built page, so that they stay true. It also
// records the README's animation, and the picture that a chat shows for a link.

import { join } from "node:path";
import { chromium } from "@playwright/test";
import sharp from "sharp";
import { serveSite } from "./browsers/site.js";
import { ensureChromium, launchOptions } from "./chromium.js";
import { root } from "./shell.js";

/**
 * @typedef {object} Scene
 * @property {string} link
 * @property {string} until A selector of something that shows when the scene is ready.
 * @property {string} [press] The name of a button that leads to it.
 * @property {string[]} [keys] Each gives one more frame.
 */

const [WIDE, PHONE] = [
  { width: 1120, height: 700 },
  { width: 390, height: 664 },
];
/** In milliseconds: the time for the page to come to rest, and how long frames are shown. */
const [SETTLING, STEP, LAST_OF_A_SCENE] = [1200, 700, 2600];

const PROOF = { link: "#preset=book-proof&agent=logic&square=1,3", until: "#why .steps" };
const MAP = { link: "#puzzle", until: ".descent" };
const HINT = { link: "#puzzle=4-6", until: "#puzzle-words", keys: ["h"] };

const LAW = {
  link: `#learn=laws&${new URLSearchParams({ law: "stench", stench: "∀s Smelly(s) ⇔ ∃r Adjacent(r, s) ∧ Wumpus(r)" })}`,
  until: ".parts",
};

/** @type {Record<string, Scene>} */
const PICTURES = {
  proof: PROOF,
  odds: { link: "#preset=book-odds&agent=probabilistic&show=odds-pit", until: "#odds-card canvas" },
  "new-cave": { link: "#preset=book", press: "New cave", until: "dialog canvas" },
  lesson: { link: "#learn=resolution&example=pit&step=99", until: "#move-number" },
  hybrid: { link: "#learn=hybrid&step=13", until: "#move-number" },
  laws: LAW,
  present: { link: "?view=present#learn=worlds&step=4", until: ".worlds canvas" },
  arena: { link: "#arena", press: "Start", until: ".results table" },
};

/** @type {Scene[]} */
const TOUR = [
  { link: "#preset=book&agent=logic&actions=FLLFRF", until: "#step", keys: Array(5).fill("n") },
  PROOF,
  HINT,
  LAW,
  { link: "#learn=values", until: ".chart", keys: Array(5).fill("n") },
];

await ensureChromium();
const site = await serveSite();
const browser = await chromium.launch(launchOptions());

/**
 * A screenshot of the scene, and one more after each of its keys.
 * @param {Scene} scene
 */
async function framesOf({ link, until, press, keys = [] }, viewport = WIDE) {
  const page = await browser.newPage({
    viewport,
    colorScheme: "dark",
    reducedMotion: "reduce",
    serviceWorkers: "block",
  });
  await page.addInitScript(() => localStorage.setItem("wumpus.v1.warned", "yes"));
  await page.goto(site.url + link);
  if (press) await page.getByRole("button", { name: press, exact: true }).click();
  await page.locator(until).first().waitFor();
  const frames = [];
  for (const key of [undefined, ...keys]) {
    if (key) await page.keyboard.press(key);
    await page.waitForTimeout(SETTLING);
    frames.push(await page.screenshot());
  }
  await page.close();
  return frames;
}

/** @param {string} name */
const inManual = (name) => join(root, "docs/pictures", name);

for (const [name, scene] of Object.entries(PICTURES))
  await sharp((await framesOf(scene))[0])
    .webp()
    .toFile(inManual(`${name}.webp`));

const phones = [(await framesOf(MAP, PHONE))[0], (await framesOf(HINT, PHONE))[1]];
await sharp(phones, { join: { across: 2, shim: 24, background: "#0000" } })
  .webp()
  .toFile(inManual("puzzles.webp"));

await sharp((await framesOf(PROOF, { width: 1200, height: 630 }))[0])
  .png({ palette: true })
  .toFile(join(root, "www/preview.png"));

const tour = [];
for (const scene of TOUR) tour.push(await framesOf(scene));
const delay = tour.flatMap((frames) => [...Array(frames.length - 1).fill(STEP), LAST_OF_A_SCENE]);
await sharp(tour.flat(), { join: { animated: true } })
  .gif({ delay, dither: 0, interFrameMaxError: 4 })
  .toFile(inManual("tour.gif"));

await browser.close();
site.stop();
