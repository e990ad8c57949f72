// The part of `npm run check-packages` that hosts the site's zip, as a lecturer would.

import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { dirname, join } from "node:path";
import { chromium } from "@playwright/test";
import { unzipSync } from "fflate";
import sirv from "sirv";
import { ensureChromium, launchOptions } from "./chromium.js";

const PATH = "courses/ai/";

/**
 * Unpacks the zip under a sub-path of a server on this machine.
 * @param {string} zip
 * @param {string} folder
 */
export async function host(zip, folder) {
  for (const [name, bytes] of Object.entries(unzipSync(readFileSync(zip)))) {
    mkdirSync(dirname(join(folder, PATH, name)), { recursive: true });
    writeFileSync(join(folder, PATH, name), bytes);
  }
  const server = createServer(sirv(folder)).listen(0, "127.0.0.1").unref();
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return `http://127.0.0.1:${port}/${PATH}`;
}

/**
 * Follows every link of the manual that stays on the site, to its heading or into the game.
 * @param {string} site
 * @returns {Promise<number>} How many there are.
 */
export async function followLinks(site) {
  await ensureChromium();
  const browser = await chromium.launch(launchOptions());
  const links = new Set([`${site}manual/`, `${site}wheels/`]);
  try {
    const page = await browser.newPage({ serviceWorkers: "block" });
    /** @type {string[]} */
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("response", (response) => response.status() >= 400 && faults.push(response.url()));
    for (const link of links) {
      await page.goto("about:blank");
      await page.goto(link);
      const { hash, pathname } = new URL(link);
      if (pathname === `/${PATH}`) {
        await page.locator(".shell").waitFor();
        await page.getByText("Working…").first().waitFor({ state: "hidden" });
        faults.push(...(await page.locator(".problem, #warning.grow").allInnerTexts()));
      } else {
        if (hash && !(await page.locator(":target").count())) faults.push("no such heading");
        const found = await page.evaluate(() => [...document.links].map(({ href }) => href));
        const own = found.filter((it) => it.startsWith("http://127.") && !it.endsWith(".whl"));
        for (const next of own) links.add(next);
        faults.push(...own.filter((it) => !it.startsWith(site)));
      }
      assert.deepEqual(faults, [], link);
    }
  } finally {
    await browser.close();
  }
  return links.size;
}
