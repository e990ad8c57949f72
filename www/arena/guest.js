// The user's agent, in a worker of its own that is sent nothing but the protocol's messages.

import { crash, uncaught } from "./faults.js";

/** @import { Clock } from "../core/clock.js" */
/** @import { Fault } from "./faults.js" */
/** @import { Beliefs, Message } from "../pkg/full.js" */
/** @typedef {{action: string, reason: string, beliefs: Beliefs} | {fault: string, isLate?: boolean}} Reply */

/** Milliseconds for one move. */
const PATIENCE = 2000;

/** It comes after the user's code, so that errors name the user's own lines. */
const HARNESS = `
;(() => {
  const post = self.postMessage.bind(self);
  let [act, logs] = [undefined, 0];
  for (const level of ["log", "info", "debug", "warn", "error"]) {
    const log = console[level];
    console[level] = (...values) => logs++ < 1000 && log(...values);
  }
  self.onmessage = async ({ data: { turn, message } }) => {
    try {
      if (message.type === "start") {
        if (typeof createAgent !== "function") return post({ turn, fault: "had no function createAgent" });
        act = await createAgent({ ...message.briefing, sides: message.sides });
        if (typeof act !== "function") return post({ turn, fault: "got no function back from createAgent" });
      }
      const answer = message.type === "start" ? "" : await act(message.observation);
      const action = answer?.action ?? answer;
      const text = typeof action === "string" ? action : String(JSON.stringify(action));
      const plain = (value) => JSON.parse(JSON.stringify(value) ?? "null");
      const listed = (value) => typeof value === "object" && value?.[Symbol.iterator] ? [...value].slice(0, 5000) : value;
      const beliefs = Object.fromEntries(["safe", "pit", "wumpus"].map((name) => [name, plain(listed(answer?.[name]))]));
      post({ turn, action: text.slice(0, 100), reason: String(answer?.reason ?? "").slice(0, 300), beliefs });
    } catch (error) {
      post({ turn, error: String(error).slice(0, 200), stack: String(error?.stack) });
    }
  };
})();`;

export class Guest {
  /** @type {Worker | undefined} It lasts from game to game, and starts afresh after a fault. */
  #worker;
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
    this.#url = URL.createObjectURL(new Blob([code, HARNESS], { type: "text/javascript" }));
  }

  /**
   * @param {Message} message
   * @returns {Promise<Reply>}
   */
  ask(message) {
    if (this.#isClosed) return Promise.resolve({ fault: "was stopped" });
    const fault = this.#untold;
    this.#untold = undefined;
    if (fault && message.type !== "start") return Promise.resolve({ fault });
    this.#worker ??= this.#start();
    this.#worker.postMessage({ turn: ++this.#turn, message });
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
    URL.revokeObjectURL(this.#url);
  }

  #start() {
    const worker = new Worker(this.#url);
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
