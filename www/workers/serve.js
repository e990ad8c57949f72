// A worker's side of the talk with its worker.

import { FAULT } from "../core/errors.js";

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
      return self.postMessage({ unloaded: true });
    }
    self.postMessage({ begun: true });
    try {
      self.postMessage({ result: await jobs[data.job](...data.args) });
    } catch (error) {
      self.postMessage(answerTo(error));
    }
  });
}

/**
 * A wasm that has declined or trapped was left in the middle of its work, so it is not used again.
 * @param {any} thrown
 */
function answerTo(thrown) {
  if (thrown?.declined) return { declined: true };
  // The last two are what browsers call a full stack.
  if (["RuntimeError", "RangeError", "InternalError"].includes(thrown?.name)) {
    console.error(thrown);
    return { error: FAULT, trapped: true };
  }
  const isError = thrown instanceof Error;
  return { error: isError ? thrown.message : String(thrown), details: isError && { ...thrown } };
}
