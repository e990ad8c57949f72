// The worker that keeps the rules, in the small wasm.

import init, { catalogue, PageGame } from "../pkg/wumpus.js";
import { refereeJobs } from "./referee-jobs.js";
import { serve } from "./serve.js";

// The page fetches the wasm, as it can begin to before this script has arrived.
const bytes = new Promise((resolve, reject) => {
  self.addEventListener("message", ({ data }) => {
    if ("wasm" in data) (data.wasm ? resolve : reject)(data.wasm);
  });
});
serve(
  refereeJobs(catalogue, PageGame.openAtOnce),
  bytes.then((wasm) => init({ module_or_path: wasm })),
);
