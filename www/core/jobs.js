// The one owner of the workers. A job answers one question, and is kept in `state.jobs` under a
// name, called its slot, where views can see its status and result. When the slot's question
// changes or is withdrawn, the job and its answer are dropped.

import { Cancelled } from "./errors.js";
import { WorkerQueue } from "./worker-queue.js";

/** @import { Clock } from "./clock.js" */
/** @import { Task } from "./worker-queue.js" */
/** @import { Store } from "./store.js" */
/** @typedef {typeof import("../workers/study.js").jobs} Work */
/** @typedef {"referee" | "opening" | "agent" | "study" | "puzzle" | "learn" | "editor" | "arena" | "workshop"} WorkerName Each has a worker, so that none waits for another. */
/**
 * @template {keyof Work} [Name=keyof Work]
 * @typedef {object} Question
 * @property {WorkerName} worker
 * @property {Name} job
 * @property {Parameters<Work[Name]>} args
 * @property {(question: any) => Promise<unknown>} [onQuestion]
 */
/**
 * @template [Result=any]
 * @typedef {object} Job
 * @property {Question} question
 * @property {"working" | "done" | "failed" | "cancelled"} status
 * @property {boolean} [isSlow] Whether it has worked long enough to say so.
 * @property {any} [progress]
 * @property {Result} [result]
 * @property {Result} [earlier] The previous question's answer. It is shown until this job ends or
 *   turns slow, so that the view does not flicker.
 * @property {unknown} [error]
 */
/** @typedef {Record<string, Job | undefined>} JobTable */

export const SLOW = 120;
const HELD_UP = 800;

export class Jobs {
  #store;
  #spawn;
  #clock;
  /** @type {Map<WorkerName, WorkerQueue>} */
  #queues = new Map();
  /** @type {Map<string, {task: Task, queue: WorkerQueue}>} The latest of each slot. */
  #asked = new Map();

  /**
   * @param {Pick<Store<{jobs: JobTable, isHeldUp?: boolean}>, "state" | "update">} store
   * @param {(worker: WorkerName, isRetry: boolean) => Worker} spawn
   * @param {Clock} clock
   */
  constructor(store, spawn, clock) {
    this.#store = store;
    this.#spawn = spawn;
    this.#clock = clock;
  }

  /**
   * Has quick work done. It has no slot, and is never dropped. The whole page waits for the referee.
   * That is seldom long, but the full wasm may have to be fetched first, so the state says when it is.
   * @template {keyof Work} Name
   * @param {WorkerName} worker
   * @param {Name} job
   * @param {Parameters<Work[Name]>} args
   * @returns {Promise<Awaited<ReturnType<Work[Name]>>>}
   */
  call(worker, job, ...args) {
    const answer = new Promise((resolve, reject) =>
      this.#queueOf(worker).add({ job, args, resolve, reject }),
    );
    if (worker !== "referee") return answer;
    const stopWaiting = this.#clock.after(HELD_UP, () => this.#store.update({ isHeldUp: true }));
    return answer.finally(() => {
      stopWaiting();
      if (this.#store.state.isHeldUp) this.#store.update({ isHeldUp: false });
    });
  }

  /**
   * Sets the slot's question, and starts a job for it. Nothing happens if the question is
   * unchanged. Passing no question empties the slot.
   * @template {keyof Work} Name
   * @param {string} slot
   * @param {Question<Name> | false | undefined} [question]
   */
  want(slot, question) {
    const held = this.#store.state.jobs[slot]?.question;
    if (JSON.stringify(question || undefined) === JSON.stringify(held)) return;
    // `run` records a failure in the state, so the rejection can be ignored.
    if (question) this.run(slot, question).catch(() => {});
    else {
      this.#drop(slot, false);
      this.#put(slot, undefined);
    }
  }

  /**
   * Asks afresh. The promise is rejected with `Cancelled` if the question goes first.
   * @template {keyof Work} Name
   * @param {string} slot
   * @param {Question<Name>} asked
   * @returns {Promise<Awaited<ReturnType<Work[Name]>>>}
   */
  async run(slot, asked) {
    const question = /** @type {Question} */ (asked);
    /** @param {Partial<Job>} news */
    const report = (news) => {
      const job = this.#store.state.jobs[slot];
      if (job && this.#asked.get(slot)?.task === task)
        this.#put(slot, { ...job, earlier: undefined, ...news });
    };
    /** @type {Task} */
    const task = { ...question, resolve() {}, reject() {} };
    task.onProgress = (progress) => report({ progress });
    const promise = new Promise((resolve, reject) => Object.assign(task, { resolve, reject }));
    const [queue, last] = [this.#queueOf(question.worker), this.#store.state.jobs[slot]];
    this.#drop(slot, false);
    this.#asked.set(slot, { task, queue });
    queue.add(task);
    this.#put(slot, { question, status: "working", earlier: last?.result ?? last?.earlier });
    const stopWaiting = this.#clock.after(SLOW, () => report({ isSlow: true }));
    try {
      const result = await promise;
      if (this.#asked.get(slot)?.task !== task) throw new Cancelled();
      report({ status: "done", result });
      return result;
    } catch (error) {
      report({ status: "failed", error });
      throw error;
    } finally {
      stopWaiting();
    }
  }

  /**
   * Stops the work at once. The question stays, and `retry` asks it again.
   * @param {string} slot
   */
  cancel(slot) {
    const job = this.#store.state.jobs[slot];
    if (job?.status !== "working") return;
    this.#drop(slot, true);
    this.#put(slot, { ...job, status: "cancelled", earlier: undefined });
  }

  /** @param {string} slot */
  retry(slot) {
    const job = this.#store.state.jobs[slot];
    if (job) this.run(slot, job.question).catch(() => {});
  }

  /**
   * @param {string} slot
   * @param {boolean} now
   */
  #drop(slot, now) {
    const asked = this.#asked.get(slot);
    this.#asked.delete(slot);
    asked?.queue.drop(asked.task, now);
  }

  /**
   * @param {string} slot
   * @param {Job | undefined} job
   */
  #put(slot, job) {
    this.#store.update({ jobs: { ...this.#store.state.jobs, [slot]: job } });
  }

  /** @param {WorkerName} name */
  #queueOf(name) {
    const queue =
      this.#queues.get(name) ??
      new WorkerQueue((isRetry) => this.#spawn(name, isRetry), this.#clock);
    this.#queues.set(name, queue);
    return queue;
  }
}

/**
 * What to show of a job: its answer, or for a moment the one before.
 * @template Answer
 * @param {Job<Answer> | undefined} job
 */
export function answerOf(job) {
  return job?.result ?? job?.earlier;
}
