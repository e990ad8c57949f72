// Finds an agent's next move: at once, in the worker, or from a script.

import { Background, Cancelled } from "./background.js";

/** @import { Advice, Agent, PageGame } from "./pkg/wumpus.js" */
/** @typedef {{moves: string[], reasons: string[], fault: string | undefined}} Script A game that the user's agent played. */

export class Adviser {
  /** The worker that thinks about the game. */
  study = new Background();
  /** @type {Advice | undefined} The next move, once the agent has one. */
  advice;
  /** @type {Advice | undefined} The move that an agent made last. */
  lastAdvice;
  /** @type {Script | undefined} While there is one, it gives the moves. */
  script;
  /** Whether the worker is choosing the next move. */
  thinking = false;
  /** @type {unknown} Why the agent has no move to give. */
  refusal;
  /** How many positions the solver holds, while it is at work. */
  progress = 0;
  /** Goes up whenever an answer under way becomes useless. */
  #version = 0;
  #onProgress;

  /** @param {() => void} onProgress */
  constructor(onProgress) {
    this.#onProgress = onProgress;
  }

  /** Drops what was thought about the last position. */
  forget() {
    this.#version++;
    this.advice = this.refusal = undefined;
    this.thinking = false;
  }

  /**
   * Sets `advice` or `refusal`, or else `thinking` until one of them is known.
   * @param {PageGame} table
   * @param {Agent} agent
   * @param {() => void} onThought Called when the thinking ends.
   */
  consult(table, agent, onThought) {
    this.forget();
    if (this.script) return this.#read(table, this.script);
    this.advice = table.adviseAtOnce(agent);
    if (this.advice) return;
    const version = this.#version;
    /** @param {Partial<Adviser>} answer */
    const settle = (answer) => {
      if (version !== this.#version) return;
      Object.assign(this, answer, { thinking: false });
      onThought();
    };
    this.thinking = true;
    this.think("advise", [table.link(), agent]).then(
      (advice) => settle({ advice }),
      (error) => settle({ refusal: error instanceof Cancelled ? "Stopped" : error }),
    );
  }

  /**
   * Runs a job that may need the solver, and keeps `progress` up to date.
   * @type {Background["run"]}
   */
  think(job, args) {
    /** @param {number} positions */
    const report = (positions) => {
      if (positions === this.progress) return;
      this.progress = positions;
      this.#onProgress();
    };
    return this.study.run(job, args, report).finally(() => report(0));
  }

  /**
   * @param {PageGame} table
   * @param {Script} script
   */
  #read(table, { moves, reasons, fault }) {
    const at = table.at();
    if (at < moves.length) this.advice = table.relay(moves[at], reasons[at]);
    else this.refusal = `your agent forfeits: ${fault}`;
  }
}
