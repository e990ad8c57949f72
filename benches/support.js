// What the measures share.

import { buildSync } from "esbuild";

export const round = (value) => Number(value.toFixed(1));

export function spread(times) {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share) => round(sorted[Math.floor(share * (sorted.length - 1))]);
  return { samples: times.length, medianMs: at(0.5), p99Ms: at(0.99), worstMs: at(1) };
}

export async function open(page, link = "") {
  await page.goto(`./${link}`);
  await page.locator("#score").waitFor();
}

/** Gives the page a `jobs` of its own, and `referee(job, …)`, to time the workers without the views. */
export async function openWithJobs(page) {
  const contents = `
    import { realClock } from "./core/clock.js";
    import { Jobs } from "./core/jobs.js";
    import { spawn } from "./core/spawn.js";
    self.jobs = new Jobs({ state: {}, update() {} }, spawn, realClock);
    self.referee = (...call) => jobs.call("referee", ...call);`;
  const built = buildSync({ stdin: { contents, resolveDir: "www" }, bundle: true, write: false });
  await open(page);
  await page.evaluate(built.outputFiles[0].text);
}

/** Has each worker note its wasm's memory, which a bundle keeps to itself. */
export function watchMemory(page) {
  const spy = `for (const name of ["instantiate", "instantiateStreaming"]) {
    const plain = WebAssembly[name];
    WebAssembly[name] = (...args) =>
      plain(...args).then((made) => ((self.memory = made.instance.exports.memory), made));
  }`;
  return page.context().route(/pkg\/(referee|study)\.js/, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: spy + (await response.text()) });
  });
}

/** Of the worker that was started last. */
export async function workerMegabytes(page) {
  const worker = page.workers().at(-1);
  return round((await worker.evaluate(() => self.memory.buffer.byteLength)) / 1e6);
}

export async function megabytes(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("HeapProfiler.collectGarbage");
  const { usedSize } = await session.send("Runtime.getHeapUsage");
  return { wasmMB: await workerMegabytes(page), scriptMB: round(usedSize / 1e6) };
}
