// Drives Firefox through WebDriver BiDi.

import puppeteer from "puppeteer-core";
import { onPath } from "../install.js";

/** @import { KeyInput } from "puppeteer-core" */
/** @import { Browser } from "./user.js" */

/** These keep Firefox from calling home. */
const QUIET = {
  "app.update.enabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "toolkit.telemetry.enabled": false,
};

const find = () => process.env.FIREFOX || onPath("firefox-esr", "firefox");

/** @type {Browser} */
export const firefox = {
  name: "Firefox",
  packages: ["firefox-esr"],
  isInstalled: () => Boolean(find()),

  async start() {
    const browser = await puppeteer.launch({
      browser: "firefox",
      executablePath: find(),
      extraPrefsFirefox: QUIET,
      defaultViewport: { width: 1280, height: 800 },
    });
    const page = await browser.newPage();
    return {
      visit: (url) => page.goto(url),
      evaluate: (expression) => page.evaluate(expression),
      click: (x, y, count) => page.mouse.click(x, y, { count }),
      type: (text) => page.keyboard.type(text),
      async press(keys) {
        for (const key of keys) await page.keyboard.down(/** @type {KeyInput} */ (key));
        for (const key of keys.toReversed()) await page.keyboard.up(/** @type {KeyInput} */ (key));
      },
      screenshot: () => page.screenshot(),
      stop: () => browser.close(),
    };
  },
};
