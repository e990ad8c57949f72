// Starts the browser's workers.

import { built } from "./built.js";

/**
 * The referee begins in the small wasm. That traps at work which it was built without, and the
 * full wasm then takes the job and the referee's place.
 * @param {import("./jobs.js").WorkerName} name
 * @param {boolean} isRetry
 */
export function spawn(name, isRetry) {
  if (name !== "referee" || isRetry) return new Worker(built("study.js"), { type: "module" });
  const worker = new Worker(built("referee.js"), { type: "module" });
  // Only the page's own fetch gets what index.html has preloaded.
  fetch(built("wumpus_bg.wasm"))
    .then((response) => response.arrayBuffer())
    .then(
      (wasm) => worker.postMessage({ wasm }, [wasm]),
      () => worker.postMessage({ wasm: undefined }),
    );
  return worker;
}
