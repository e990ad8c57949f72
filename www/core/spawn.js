// Starts the browser's workers.

import { built, smallWasm } from "./built.js";

/**
 * The referee begins in the small wasm. If that declines a job or cannot be loaded, the
 * full wasm takes the job and the referee's place.
 * @param {import("./jobs.js").WorkerName} name
 * @param {boolean} isRetry
 */
export function spawn(name, isRetry) {
  if (name !== "referee" || isRetry) return new Worker(built("study.js"), { type: "module" });
  const worker = new Worker(built("referee.js"), { type: "module" });
  smallWasm().then((wasm) => worker.postMessage({ wasm }));
  return worker;
}
