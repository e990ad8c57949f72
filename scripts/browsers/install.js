// Finds the browsers, and installs Debian's if they are missing.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { output, run } from "../shell.js";

/** @import { Browser } from "./user.js" */

/** @param {...string} names The first that is found is given. */
export function onPath(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/**
 * Ends this process, saying what to install, if it cannot install them itself.
 * @param {Browser[]} browsers
 */
export function ensureInstalled(browsers) {
  const missing = browsers.filter((browser) => !browser.isInstalled());
  if (missing.length === 0) return;
  const names = missing.map(({ name }) => name).join(" and ");
  const packages = [...missing.flatMap(({ packages }) => packages), "fonts-dejavu-core"];
  if (process.getuid?.() !== 0 || !existsSync("/etc/debian_version")) {
    console.error(`This needs ${names}. On Debian: sudo apt-get install ${packages.join(" ")}`);
    process.exit(1);
  }
  console.log(`Installing Debian's ${names}…`);
  output("apt-get", "update", "-qq");
  run("apt-get", "install", "-qq", "--yes", "--no-install-recommends", ...packages);
}
