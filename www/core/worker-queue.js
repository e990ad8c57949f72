import { Cancelled, FAULT, UNLOADED } from "./errors.js";

/** @import { Clock } from "./clock.js" */
/**
 * @typedef {object} Task
 * @property {string} job
 * @property {unknown[]} args They hold all that the job needs, so a fresh worker can take it over.
 * @property {(result: any) => void} resolve
 * @property {(error: Error) => void} reject
 * @property {(progress: any) => void} [onProgress]
 * @property {(question: any) => Promise<unknown>} [onQuestion] Answers what the job asks on its way.
 */

/** A dropped job may run this much longer: most end by then, and the worker keeps what it has solved. */
export const GRACE = 400;

/** One worker and its queue. The worker starts when first needed, and again if it dies. */
export class WorkerQueue {
  #spawn;
  #clock;
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Task[]} The first is under way. */
  #tasks = [];
  /** Ending a worker that is still loading would only begin the download again. */
  #hasBegun = false;
  #isDropped = false;
  #stopWaiting = () => {};

  /**
   * @param {(isRetry: boolean) => Worker} spawn
   * @param {Clock} clock
   */
  constructor(spawn, clock) {
    this.#spawn = spawn;
    this.#clock = clock;
  }

  /** @param {Task} task */
  add(task) {
    if (this.#tasks.push(task) === 1) this.#begin();
  }

  /**
   * Gives a task up. If it is under way, its worker is ended: now, or after the grace.
   * @param {Task} task
   * @param {boolean} now
   */
  drop(task, now) {
    const place = this.#tasks.indexOf(task);
    if (place < 0) return;
    task.reject(new Cancelled());
    if (place > 0) this.#tasks.splice(place, 1);
    else if (now) this.#abort();
    else {
      this.#isDropped = true;
      this.#abortAfterGrace();
    }
  }

  #begin(isRetry = false) {
    const [task] = this.#tasks;
    if (!task) return;
    this.#worker ??= this.#spawn(isRetry);
    const worker = this.#worker;
    const recover = () => {
      const reason = this.#hasBegun ? FAULT : UNLOADED;
      this.#endWorker();
      if (!isRetry && !this.#isDropped) return this.#begin(true);
      task.reject(new Error(reason));
      this.#next();
    };
    worker.onerror = (event) => {
      event.preventDefault();
      recover();
    };
    worker.onmessage = ({ data }) => {
      if (worker !== this.#worker) return;
      if (data.begun) {
        this.#hasBegun = true;
        this.#abortAfterGrace();
      } else if ("progress" in data) task.onProgress?.(data.progress);
      else if ("question" in data)
        task.onQuestion?.(data.question).then((reply) => worker.postMessage({ reply }));
      else if (data.unloaded || data.declined) recover();
      else {
        if (data.trapped) this.#endWorker();
        if ("error" in data) task.reject(Object.assign(new Error(data.error), data.details));
        else task.resolve(data.result);
        this.#next();
      }
    };
    worker.postMessage({ job: task.job, args: task.args });
  }

  #abortAfterGrace() {
    if (!this.#hasBegun || !this.#isDropped) return;
    this.#stopWaiting();
    this.#stopWaiting = this.#clock.after(GRACE, () => this.#abort());
  }

  #abort() {
    this.#endWorker();
    this.#next();
  }

  #next() {
    this.#stopWaiting();
    this.#hasBegun = this.#isDropped = false;
    this.#tasks.shift();
    this.#begin();
  }

  #endWorker() {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#hasBegun = false;
  }
}
