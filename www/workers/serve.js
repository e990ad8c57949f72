// A worker's side of the talk with its worker.

import { UNLOADED } from "../core/errors.js";

/** @type {(reply: any) => void} */
let onReply = () => {};

/**
 * Puts a question to the page, in the middle of a job.
 * @param {unknown} question
 * @returns {Promise<any>}
 */
export function ask(question) {
  return new Promise((resolve) => {
    onReply = resolve;
    self.postMessage({ question });
  });
}

/** @param {unknown} progress */
export function report(progress) {
  self.postMessage({ progress });
}

/**
 * @param {Record<string, Function>} jobs
 * @param {Promise<unknown>} ready Settles once the wasm is loaded.
 */
export function serve(jobs, ready) {
  const loaded = ready.then(
    () => true,
    () => false,
  );
  self.addEventListener("message", async ({ data }) => {
    if ("reply" in data) onReply(data.reply);
    if (!("job" in data)) return;
    if (!(await loaded)) {
      return self.postMessage({ error: UNLOADED, broken: true });
    }
    self.postMessage({ begun: true });
    try {
      self.postMessage({ result: await jobs[data.job](...data.args) });
    } catch (error) {
      self.postMessage({
        error: error instanceof Error ? error.message : String(error),
        details: error instanceof Error ? { ...error } : {},
        // A trap leaves a wasm instance unusable.
        broken: error instanceof WebAssembly.RuntimeError,
      });
    }
  });
}
