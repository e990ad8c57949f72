import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/chromium.js";

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  forbidOnly: true,
  // A test spends part of its time waiting, so three keep two cores busy.
  workers: 3,
  expect: { timeout: 15_000 },
  timeout: 60_000,
  reporter: "dot",
  use: {
    // Compressing the wasm afresh for every test would only cost time.
    extraHTTPHeaders: { "accept-encoding": "identity" },
    serviceWorkers: "block",
    viewport: { width: 1280, height: 800 },
    // Imitating a GPU only costs time.
    launchOptions: { ...launchOptions(), args: ["--disable-gpu", "--disable-software-rasterizer"] },
  },
  webServer: {
    command: "node scripts/serve.js",
    env: { PORT: "0" },
    // Playwright hands the captured address to the tests as their base URL.
    wait: { stdout: /is at (?<playwright_test_base_url>\S+)/ },
  },
});
