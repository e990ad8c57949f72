// The game on the table: who is playing, what is shown, and the pace. The rules are all in Rust.

import { catalogue, Table } from "./pkg/wumpus.js";

/** @import { Advice, Agent, Facing, GameEntry, Square, View } from "./pkg/wumpus.js" */
/** @typedef {"knowledge" | "reveal"} Overlay */
/** @typedef {"opened" | "moved" | "jumped" | "looked"} Change */

/** Milliseconds between the moves of a walk. */
const STRIDE = 130;

export class Match {
  games = catalogue().games;
  /** @type {View} */
  view;
  /** @type {Advice | undefined} The watched agent's next move. */
  advice;
  /** @type {Record<Overlay, boolean>} */
  overlays = { knowledge: false, reveal: false };
  running = false;
  /** Milliseconds between an agent's moves. */
  pace = 450;
  /** @type {Agent | undefined} The agent that was watched last. */
  #favourite;
  #timer = 0;
  /** @type {((change: Change) => void)[]} */
  #listeners = [];

  /** @param {string} source */
  constructor(source) {
    this.table = new Table(source, freshSeed());
    this.overlays.knowledge = this.watching;
    this.view = this.#look();
  }

  /** @param {(change: Change) => void} listener */
  subscribe(listener) {
    this.#listeners.push(listener);
    listener("opened");
  }

  /**
   * Puts another game on the table. If the source is broken, this throws and nothing changes.
   * @param {string} source
   * @param {() => void} [beforeChange]
   */
  open(source, beforeChange) {
    const table = new Table(source, freshSeed());
    beforeChange?.();
    this.pause();
    this.table.free();
    this.table = table;
    this.overlays = { knowledge: this.watching, reveal: false };
    this.#changed("opened");
  }

  get entry() {
    return /** @type {GameEntry} */ (this.games.find(({ game }) => game === this.view.game));
  }

  get watching() {
    return this.table.agent(0) !== undefined;
  }

  get over() {
    return this.view.outcome !== "playing";
  }

  /** The agent that Step would ask. */
  get agent() {
    const agents = this.entry.agents.map(({ agent }) => agent);
    const usual = agents.find((agent) => agent === this.#favourite) ?? agents[0];
    return this.table.agent(0) ?? usual;
  }

  /** @param {Agent | undefined} agent None hands the game to the person. */
  watch(agent) {
    this.pause();
    this.#seat(agent);
    this.#changed("looked");
  }

  /** @param {Overlay} overlay */
  toggle(overlay) {
    this.overlays[overlay] = !this.overlays[overlay];
    this.#changed("looked");
  }

  /** @param {Square | undefined} square */
  select(square) {
    this.table.select(square?.x ?? 0, square?.y ?? 0);
    this.#changed("looked");
  }

  /**
   * The person's moves, all at once or at a walking pace. They take the game over.
   * @param {string[]} moves
   */
  play(moves, walking = false) {
    this.pause();
    const now = walking ? moves.slice(0, 1) : moves;
    if (this.over || now.length === 0) return this.#changed("looked");
    this.#seat(undefined);
    for (const move of now) if (!this.table.over()) this.table.play(move);
    const later = moves.slice(now.length);
    if (later.length) this.#timer = window.setTimeout(() => this.play(later, true), STRIDE);
    this.#changed("moved");
  }

  /** @param {Facing} facing */
  stepTowards(facing) {
    this.play(this.table.stepTowards(facing));
  }

  /**
   * Says whether the walk ends short of the square. Throws if there is no way.
   * @param {Square} square
   */
  walkTo({ x, y }) {
    const { moves, stopsShort } = this.table.walkTo(x, y, this.overlays.knowledge);
    this.play(moves, true);
    return stopsShort;
  }

  step() {
    this.pause();
    this.#agentMoves();
  }

  toggleRun() {
    const wasRunning = this.running;
    this.pause();
    this.running = !wasRunning && !this.over;
    if (this.running) this.#agentMoves();
    else this.#changed("looked");
  }

  /** @param {number} at */
  seek(at) {
    this.pause();
    this.table.seek(Math.max(0, at));
    this.#changed("jumped");
  }

  back() {
    this.seek(this.view.at - 1);
  }

  restart() {
    this.overlays.reveal = false;
    this.seek(0);
  }

  #agentMoves() {
    if (this.over) return;
    this.#seat(this.agent);
    this.table.play((this.advice ?? this.table.advise(this.agent)).choice);
    this.running &&= !this.table.over();
    if (this.running) {
      const next = () => this.#agentMoves();
      this.#timer = window.setTimeout(next, Math.max(this.pace, 16));
    }
    this.#changed("moved");
  }

  /** @param {Agent | undefined} agent */
  #seat(agent) {
    if (this.watching !== (agent !== undefined)) this.overlays.knowledge = agent !== undefined;
    this.#favourite = agent ?? this.table.agent(0) ?? this.#favourite;
    this.table.seat(0, agent);
  }

  /** Stops a run or a walk. */
  pause() {
    clearTimeout(this.#timer);
    this.running = false;
  }

  #look() {
    const agent = this.table.agent(0);
    this.advice = agent && !this.table.over() ? this.table.advise(agent) : undefined;
    return this.table.view(this.overlays.knowledge, this.overlays.reveal);
  }

  /** @param {Change} change */
  #changed(change) {
    this.view = this.#look();
    for (const listener of this.#listeners) listener(change);
  }
}

/** Short enough to read out to a class. */
export function freshSeed() {
  return Math.floor(Math.random() * 1e9);
}
