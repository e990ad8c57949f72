// Finds programs, and installs Debian's where that is allowed.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { output } from "./shell.js";

/** @param {...string} names The first that is found is given. */
export function onPath(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/**
 * Installs browsers with a font for them, and says whether that worked. It takes root, on Debian.
 * @param {...string} packages
 */
export function installBrowsers(...packages) {
  if (process.getuid?.() !== 0 || !existsSync("/etc/debian_version")) return false;
  console.log(`Installing Debian's ${packages.join(", ")}…`);
  output("apt-get", "update", "-qq");
  const options = ["-qq", "--yes", "--no-install-recommends"];
  return output("apt-get", "install", ...options, ...packages, "fonts-dejavu-core") !== undefined;
}
