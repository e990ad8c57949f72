// `npm run animation`: records the README's animation, docs/tour.gif, and the picture that a chat
// shows for a link, www/preview.png, from the built page.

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
  { link: "#puzzle", until: ".descent" },
  { link: "#puzzle=4-6", until: "#puzzle-words", keys: ["h"] },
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
await page.setViewportSize({ width: 1200, height: 630 });
await page.goto(site.url + SCENES[1].link);
await page.waitForTimeout(SETTLING);
await sharp(await page.screenshot())
  .png({ palette: true })
  .toFile(join(root, "www/preview.png"));
await browser.close();
site.stop();
await sharp(frames, { join: { animated: true } })
  .gif({ delay, dither: 0, interFrameMaxError: 4 })
  .toFile(join(root, "docs/tour.gif"));
