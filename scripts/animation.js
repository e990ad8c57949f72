// `npm run animation`: records the README's animation, docs/tour.gif, from the built page.

import { join } from "node:path";
import { chromium } from "@playwright/test";
import sharp from "sharp";
import { serveSite } from "./browsers/site.js";
import { ensureChromium, launchOptions } from "./chromium.js";
import { root } from "./shell.js";

/** @type {{link: string, until: string, keys?: string[]}[]} Each key gives one more frame. */
const SCENES = [
  { link: "#preset=book&agent=logic", until: "#step", keys: Array(6).fill("n") },
  { link: "#preset=book-proof&agent=logic&square=1,3", until: "#why .steps" },
  { link: "#puzzle=2-4", until: "#puzzle-words" },
  { link: "#learn=worlds", until: ".worlds canvas", keys: Array(4).fill("n") },
];
/** In milliseconds: the time for the page to come to rest, and how long frames are shown. */
const [SETTLING, STEP, LAST_OF_A_SCENE] = [1500, 700, 2600];

await ensureChromium();
const site = await serveSite();
const browser = await chromium.launch(launchOptions());
const page = await browser.newPage({
  viewport: { width: 1120, height: 700 },
  colorScheme: "dark",
  reducedMotion: "reduce",
  serviceWorkers: "block",
});
const frames = [];
const delay = [];
for (const { link, until, keys = [] } of SCENES) {
  await page.goto("about:blank");
  await page.goto(site.url + link);
  await page.locator(until).first().waitFor();
  for (const [index, key] of [undefined, ...keys].entries()) {
    if (key) await page.keyboard.press(key);
    await page.waitForTimeout(SETTLING);
    frames.push(await page.screenshot());
    delay.push(index === keys.length ? LAST_OF_A_SCENE : STEP);
  }
}
await browser.close();
site.stop();
await sharp(frames, { join: { animated: true } })
  .gif({ delay, dither: 0, interFrameMaxError: 4 })
  .toFile(join(root, "docs/tour.gif"));
