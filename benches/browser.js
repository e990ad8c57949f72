// `npm run bench [-- WORD]`: the page's speed, memory and weight in Chromium.
// docs/reference/performance.md has the figures.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { chromium } from "@playwright/test";
import { ensureChromium, launchOptions } from "../scripts/chromium.js";
import * as measures from "./measures.js";

await ensureChromium();
const server = spawn(process.execPath, ["scripts/serve.js"], {
  env: { ...process.env, PORT: "0" },
});
const browser = await chromium.launch(launchOptions());
try {
  const baseURL = String(await once(server.stdout, "data")).match(/http\S+/)[0];
  for (const [name, measure] of Object.entries(measures)) {
    if (!name.toLowerCase().includes(process.argv[2]?.toLowerCase() ?? "")) continue;
    const context = await browser.newContext({ baseURL, viewport: { width: 1280, height: 800 } });
    console.log(name, await measure(await context.newPage()));
    await context.close();
  }
} finally {
  await browser.close();
  server.kill();
}
