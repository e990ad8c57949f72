// Finds a Chromium for the tests and benchmarks, and installs one if there is none.

import { installBrowsers, onPath } from "./install.js";
import { run } from "./shell.js";

/** The headless shell comes first, as it runs the tests in half the time. */
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
];

/** Playwright's launch options. Without a path it uses its own browser. */
export function launchOptions() {
  const executablePath = process.env.CHROMIUM || onPath(...NAMES);
  return executablePath ? { executablePath } : {};
}

export async function ensureChromium() {
  if (launchOptions().executablePath || (await installBrowsers(NAMES[0]))) return;
  await run("playwright", "install", "--only-shell", "chromium");
}
