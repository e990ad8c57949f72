// Uses the built page in Firefox and WebKit, or in those that are named, and fails on any page error.

import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { firefox } from "./browsers/firefox.js";
import { SCENARIO } from "./browsers/scenario.js";
import { serveSite, TAKE_ERRORS } from "./browsers/site.js";
import { User } from "./browsers/user.js";
import { webkit } from "./browsers/webkit.js";
import { installBrowsers } from "./install.js";
import { root } from "./shell.js";

/** @import { Browser } from "./browsers/user.js" */

const SCREENSHOTS = join(root, "test-results", "browsers");

/** @param {string[]} names */
function choose(names) {
  const all = [firefox, webkit];
  const chosen = names.map((name) =>
    all.find((one) => one.name.toLowerCase() === name.toLowerCase()),
  );
  if (chosen.every((browser) => browser !== undefined)) return names.length ? chosen : all;
  console.error("Usage: npm run check-browsers [firefox] [webkit]");
  process.exit(2);
}

/**
 * Goes through the scenario, and says whether all went well.
 * @param {Browser} browser
 */
async function check(browser) {
  const user = new User(await browser.start(), await serveSite());
  const { driver } = user;
  /** @param {Error} error */
  const describe = (error) => [error.message];
  let passed = true;
  try {
    for (const [name, step] of Object.entries(SCENARIO)) {
      const file = join(SCREENSHOTS, `${`${browser.name} ${name}`.replace(/\W+/g, "-")}.png`);
      const errors = [
        ...(await step(user).then(() => [], describe)),
        ...(await driver.evaluate(TAKE_ERRORS).catch(describe)),
      ];
      console.log(`${errors.length ? "FAILED" : "ok"}  ${browser.name} ${name}`);
      passed &&= errors.length === 0;
      for (const error of errors) console.log(`    ${error}`);
      // Now and then WebKit's driver takes no picture of a page that is working well.
      await user
        .saveScreenshot(file)
        .catch(({ message }) => console.log(`    No screenshot. ${message}`));
    }
  } finally {
    await driver.stop();
  }
  return passed;
}

// Things are tidied away on exit, which a signal would skip.
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => process.exit(1));
const browsers = choose(process.argv.slice(2));
const missing = browsers.filter((one) => !one.isInstalled()).flatMap((one) => one.packages);
if (missing.length && !(await installBrowsers(...missing))) {
  console.error(`A browser is missing. On Debian: sudo apt-get install ${missing.join(" ")}`);
  process.exit(1);
}
rmSync(SCREENSHOTS, { recursive: true, force: true });
mkdirSync(SCREENSHOTS, { recursive: true });
const results = [];
for (const browser of browsers) results.push(await check(browser));
console.log(`Screenshots are in ${SCREENSHOTS}`);
process.exit(results.every(Boolean) ? 0 : 1);
