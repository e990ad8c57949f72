/** @typedef {typeof import("./worker.js").jobs} Jobs */

/** A job that was given up for a newer one, or on request. */
export class Cancelled extends Error {}

/** A worker that does one job at a time. It starts when first needed, and again if it dies. */
export class Background {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {((error: Error) => void) | undefined} */
  #abandon;

  /**
   * Starts a job, and cancels the one under way.
   * @template {keyof Jobs} Job
   * @param {Job} job
   * @param {Parameters<Jobs[Job]>} args
   * @param {(progress: any) => void} [onProgress]
   * @returns {Promise<Awaited<ReturnType<Jobs[Job]>>>}
   */
  run(job, args, onProgress) {
    this.cancel();
    this.#worker ??= new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    const worker = this.#worker;
    return new Promise((resolve, reject) => {
      this.#abandon = reject;
      worker.onerror = () => this.#stop(new Error("the background worker stopped: try again"));
      worker.onmessage = ({ data }) => {
        if ("progress" in data) return onProgress?.(data.progress);
        if (data.broken) return this.#stop(new Error(data.error));
        this.#abandon = undefined;
        if ("error" in data) reject(new Error(data.error));
        else resolve(data.result);
      };
      worker.postMessage({ job, args });
    });
  }

  cancel() {
    if (this.#abandon) this.#stop(new Cancelled());
  }

  /** @param {Error} error */
  #stop(error) {
    this.#worker?.terminate();
    this.#abandon?.(error);
    this.#worker = this.#abandon = undefined;
  }
}
