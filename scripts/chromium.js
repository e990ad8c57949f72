// Finds a Chromium for the tests and benchmarks, and installs one if there is none.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { output, run } from "./shell.js";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

function onPath() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** Playwright's launch options. Without a path it uses its own browser. */
export function launchOptions() {
  const executablePath = process.env.CHROMIUM || onPath();
  return executablePath ? { executablePath } : {};
}

export function ensureChromium() {
  if (launchOptions().executablePath) return;
  if (process.getuid?.() === 0 && existsSync("/etc/debian_version")) {
    console.log("Installing Debian's Chromium…");
    output("apt-get", "update", "-qq");
    output(
      "apt-get",
      "install",
      "-qq",
      "--yes",
      "--no-install-recommends",
      "chromium",
      "fonts-dejavu-core",
    );
  }
  if (!onPath()) run("playwright", "install", "chromium");
}
