// Finds a Chromium for the tests and benchmarks, and installs one if there is none.

import { installBrowsers, onPath } from "./install.js";
import { run } from "./shell.js";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

/** Playwright's launch options. Without a path it uses its own browser. */
export function launchOptions() {
  const executablePath = process.env.CHROMIUM || onPath(...NAMES);
  return executablePath ? { executablePath } : {};
}

export function ensureChromium() {
  if (launchOptions().executablePath || installBrowsers("chromium")) return;
  run("playwright", "install", "chromium");
}
