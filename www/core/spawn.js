// Starts the browser's workers.

import { built } from "./built.js";

/** @param {import("./jobs.js").WorkerName} name */
export function spawn(name) {
  if (name !== "referee") return new Worker(built("study.js"), { type: "module" });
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
