// Finds programs, and installs Debian's where that is allowed.

import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";

const quietly = promisify(execFile);

/** @param {...string} names The first that is found is given. */
export function onPath(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/**
 * Installs browsers with a font for them, and says whether that worked. It takes root, on Debian.
 * @param {...string} packages
 */
export async function installBrowsers(...packages) {
  if (process.getuid?.() !== 0 || !existsSync("/etc/debian_version")) return false;
  console.log(`Installing Debian's ${packages.join(", ")}…`);
  const options = ["-qq", "--yes", "--no-install-recommends"];
  try {
    // A source that cannot be reached fails the update, though the others may serve.
    await quietly("apt-get", ["update", "-qq"]).catch(() => {});
    await quietly("apt-get", ["install", ...options, ...packages, "fonts-dejavu-core"]);
    return true;
  } catch (error) {
    console.error(`${error}`);
    return false;
  }
}
