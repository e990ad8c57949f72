// The user's agent, in a worker of its own that is sent nothing but the protocol's messages.

import { built } from "../core/built.js";
import { UNLOADED } from "../core/errors.js";
import { crash, uncaught } from "./faults.js";

/** @import { Clock } from "../core/clock.js" */
/** @import { Fault } from "./faults.js" */
/** @import { Beliefs, Message } from "../pkg/full.js" */
/** @typedef {{action: string, reason: string, beliefs: Beliefs} | {fault: string, isLate?: boolean} | {refusal: string}} Reply */

/** Milliseconds for one move. */
const PATIENCE = 2000;

/** @type {{harness: string, wasm: WebAssembly.Module} | undefined} */
let kit;

/** Gives what an agent's worker is made from, besides its code: our script, and `Game`'s wasm. */
async function fetchKit() {
  if (kit) return kit;
  const [script, wasm] = await Promise.all([
    fetch(built("harness.js")),
    fetch(built("full_bg.wasm")),
  ]);
  if (script.ok)
    kit = {
      harness: await script.text(),
      wasm: await WebAssembly.compile(await wasm.arrayBuffer()),
    };
  return kit;
}

export class Guest {
  /** @type {Worker | undefined} It lasts from game to game, and starts afresh after a fault. */
  #worker;
  /** @type {string | undefined} */
  #url;
  #code;
  #clock;
  #onCrash;
  #turn = 0;
  #isClosed = false;
  /** @type {((reply: Reply) => void) | undefined} */
  #waiting;
  /** @type {string | undefined} What it did while nothing was asked of it. */
  #untold;

  /**
   * @param {string} code
   * @param {Clock} clock
   * @param {(crash: Fault) => void} onCrash
   */
  constructor(code, clock, onCrash) {
    this.#onCrash = onCrash;
    this.#code = code;
    this.#clock = clock;
  }

  /**
   * @param {Message} message
   * @returns {Promise<Reply>}
   */
  async ask(message) {
    const { harness, wasm } = (await fetchKit().catch(() => {})) ?? {};
    if (this.#isClosed) return { fault: "was stopped" };
    if (!harness) return { refusal: UNLOADED };
    // The harness comes after the user's code, so that errors name the user's own lines.
    this.#url ??= URL.createObjectURL(
      new Blob([this.#code, "\n;", harness], { type: "text/javascript" }),
    );
    const fault = this.#untold;
    this.#untold = undefined;
    if (fault && message.type !== "start") return { fault };
    this.#worker ??= this.#start(this.#url);
    this.#worker.postMessage({
      turn: ++this.#turn,
      message,
      wasm: message.type === "start" && wasm,
    });
    return new Promise((resolve) => {
      const stopWaiting = this.#clock.after(PATIENCE, () =>
        this.#fail(`gave no answer in ${PATIENCE / 1000} seconds`, true),
      );
      this.#waiting = (reply) => {
        stopWaiting();
        this.#waiting = undefined;
        resolve(reply);
      };
    });
  }

  close() {
    this.#isClosed = true;
    this.#fail("was stopped");
    if (this.#url) URL.revokeObjectURL(this.#url);
  }

  /** @param {string} url */
  #start(url) {
    const worker = new Worker(url);
    worker.onerror = (event) => {
      event.preventDefault();
      this.#crash(uncaught(this.#code, event));
    };
    worker.onmessage = ({ data }) => {
      if (data?.turn !== this.#turn || !this.#waiting)
        this.#fail("flooded the page with messages that were not asked for");
      else if (data.fault) this.#fail(String(data.fault));
      else if ("error" in data) this.#crash(crash(this.#code, `${data.error}`, `${data.stack}`));
      else
        this.#waiting({
          action: String(data.action),
          reason: String(data.reason),
          beliefs: data.beliefs,
        });
    };
    return worker;
  }

  /** @param {Fault} crash */
  #crash(crash) {
    this.#onCrash(crash);
    this.#fail(crash.fault);
  }

  /** @param {string} fault */
  #fail(fault, isLate = false) {
    if (this.#worker) this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker?.terminate();
    this.#worker = undefined;
    if (this.#waiting) this.#waiting({ fault, isLate });
    else this.#untold = fault;
  }
}
