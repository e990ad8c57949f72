// The attempts in the browser's storage, which all tabs share, and in a file.

import { download, textOf } from "../core/files.js";
import { today } from "./state.js";

/** @import { App } from "../app.js" */
/** @import { Attempt, PuzzleRequest } from "../pkg/full.js" */

const KEY = "puzzles";
/** In megabytes. It is many times what a browser's storage holds, so any saved file opens. */
const LARGEST_FILE = 50;

/** @type {(item: any) => boolean} The crate checks the rest. */
const isAttempt = ({ puzzle }) => typeof puzzle === "string";

export class Progress {
  #app;
  #onChange;

  /**
   * @param {App} app
   * @param {(isStored: boolean) => void} onChange This tab has changed the attempts.
   * @param {() => void} onChangeElsewhere
   */
  constructor(app, onChange, onChangeElsewhere) {
    this.#app = app;
    this.#onChange = onChange;
    app.storage.watch(KEY, onChangeElsewhere);
  }

  /** @returns {Attempt[]} The latest first. */
  all() {
    return this.#app.storage.list(KEY, isAttempt);
  }

  /** @param {string} name */
  attempt(name) {
    return this.all().find(({ puzzle }) => puzzle === name);
  }

  /**
   * Applies a request to the attempt as it stands. A slip is stored before it is shown, so that no
   * reload can dodge it.
   * @param {string} name
   * @param {PuzzleRequest} request
   */
  async apply(name, request) {
    const turn = await onLatest(
      () => this.attempt(name),
      (attempt) => this.#app.jobs.call("puzzle", "puzzleTurn", name, attempt, request, today()),
    );
    // A look changes nothing, except that it may begin a day's puzzle or end a replay.
    const old = this.attempt(name);
    const isBegun = turn.attempt.isBegunOnItsDay && !old?.isBegunOnItsDay;
    const endsReplay = old?.replay && !turn.attempt.replay;
    if (request.to !== "look" || isBegun || endsReplay) this.put(turn.attempt);
    return turn;
  }

  /** @param {Attempt} attempt */
  put(attempt) {
    this.#store([attempt, ...this.all().filter(({ puzzle }) => puzzle !== attempt.puzzle)]);
  }

  async save() {
    const text = await this.#app.jobs.call("puzzle", "puzzleSave", this.all());
    download(`wumpus-puzzles-${today()}.json`, text);
  }

  /**
   * Adds what a file remembers. One that is refused changes nothing.
   * @param {File} file
   */
  async load(file) {
    const text = await textOf(file, "a file of progress", LARGEST_FILE);
    const joined = await onLatest(
      () => this.all(),
      (attempts) => this.#app.jobs.call("puzzle", "puzzleLoad", attempts, text),
    );
    this.#store(joined);
  }

  /** @param {Attempt[]} attempts */
  #store(attempts) {
    this.#onChange(this.#app.storage.set(KEY, JSON.stringify(attempts)));
  }
}

/**
 * Does the work again if another tab has changed what it was done on, so that no change is lost.
 * @template Stored, Result
 * @param {() => Stored} read
 * @param {(stored: Stored) => Promise<Result>} work
 * @returns {Promise<Result>}
 */
async function onLatest(read, work) {
  const stored = read();
  const result = await work(stored);
  return JSON.stringify(read()) === JSON.stringify(stored) ? result : onLatest(read, work);
}
