/** @typedef {typeof import("./worker.js").jobs} Jobs */
/**
 * @typedef {object} Task
 * @property {keyof Jobs} job
 * @property {unknown[]} args
 * @property {(result: any) => void} resolve
 * @property {(error: Error) => void} reject
 * @property {((progress: any) => void) | undefined} onProgress
 * @property {((question: any) => Promise<unknown>) | undefined} onQuestion
 */

/** A job that was given up for a newer one, or on request. */
export class Cancelled extends Error {}

/** A worker that does one job at a time. It starts when first needed, and again if it dies. */
export class Background {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Task[]} The first is under way. */
  #tasks = [];

  /**
   * Queues a job, in place of any of its kind that is still waiting.
   * @template {keyof Jobs} Job
   * @param {Job} job
   * @param {Parameters<Jobs[Job]>} args
   * @param {(progress: any) => void} [onProgress]
   * @param {(question: any) => Promise<unknown>} [onQuestion] Answers what the job asks on its way.
   * @returns {Promise<Awaited<ReturnType<Jobs[Job]>>>}
   */
  run(job, args, onProgress, onQuestion) {
    const outdated = this.#tasks.findIndex((task, index) => index > 0 && task.job === job);
    if (outdated > 0) this.#tasks.splice(outdated, 1)[0].reject(new Cancelled());
    return new Promise((resolve, reject) => {
      if (this.#tasks.push({ job, args, resolve, reject, onProgress, onQuestion }) === 1)
        this.#begin();
    });
  }

  cancel() {
    if (this.#tasks.length) this.#discardWorker();
    for (const task of this.#tasks.splice(0)) task.reject(new Cancelled());
  }

  #begin(retried = false) {
    const [task] = this.#tasks;
    if (!task) return;
    this.#worker ??= new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    const worker = this.#worker;
    /** @param {() => void} settle */
    const finish = (settle) => {
      this.#tasks.shift();
      settle();
      this.#begin();
    };
    // A job holds all that it needs, so a fresh worker can take it over.
    const recover = (reason = "the background worker stopped") => {
      this.#discardWorker();
      if (retried) finish(() => task.reject(new Error(reason)));
      else this.#begin(true);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      recover();
    };
    worker.onmessage = ({ data }) => {
      if ("progress" in data) task.onProgress?.(data.progress);
      else if ("question" in data)
        task.onQuestion?.(data.question).then((reply) => worker.postMessage({ reply }));
      else if (data.broken) recover(data.error);
      else
        finish(() =>
          "error" in data
            ? task.reject(Object.assign(new Error(data.error), data.details))
            : task.resolve(data.result),
        );
    };
    worker.postMessage({ job: task.job, args: task.args });
  }

  #discardWorker() {
    this.#worker?.terminate();
    this.#worker = undefined;
  }
}
