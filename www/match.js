// The game on the table: who is playing, what is shown, and the pace. The rules are all in Rust.

import { Adviser } from "./adviser.js";
import { entryOf } from "./catalogue.js";
import { refusal, toast } from "./dom.js";

/** @import { Script } from "./adviser.js" */
/** @import { Agent, Facing, GameEntry, PageGame, Square, View } from "./pkg/wumpus.js" */
/** @typedef {"knowledge" | "odds" | "reveal" | "pencil" | "review"} Overlay */
/** @typedef {() => string[]} Plan Gives moves for whoever is to move. */
/** @typedef {"opened" | "moved" | "jumped" | "looked"} Change */

/** Milliseconds between the moves of a walk, and before an agent answers a person. */
const STRIDE = 130;
const REPLY = 280;
/** At full speed, text is rewritten once in this many moves. */
const TEXT_EVERY = 10;

const NO_OVERLAYS = { knowledge: false, odds: false, reveal: false, pencil: false, review: false };

export class Match {
  adviser = new Adviser(() => this.#tell("looked"));
  /** @type {View} */
  view;
  /** @type {Record<Overlay, boolean>} */
  overlays = { ...NO_OVERLAYS };
  /** How much of a hint has been asked for, in this position. */
  hints = 0;
  /** What the knowledge base is being asked. */
  formula = "";
  /** These last from game to game. */
  settings = { sound: false, presenting: false };
  running = false;
  /** Milliseconds between an agent's moves. */
  pace = 450;
  /** @type {Agent | undefined} The agent that was chosen last. */
  #favourite;
  /** Whether the agent is to move as soon as it has decided. */
  #due = false;
  /** @type {Plan[]} What the person has asked for, and is yet to be played. */
  #queue = [];
  #timer = 0;
  #frame = 0;
  #scheduled = false;
  /** @type {((change: Change) => void)[]} */
  #listeners = [];

  /** @param {PageGame} table */
  constructor(table) {
    this.table = table;
    this.view = this.table.view(false, false);
    this.#opened();
  }

  /** @param {(change: Change) => void} listener */
  subscribe(listener) {
    this.#listeners.push(listener);
    listener("opened");
  }

  /**
   * For text, which nobody reads at full speed and whose layout would cost frames: it skips moves then.
   * @param {(change: Change) => void} listener
   */
  subscribeText(listener) {
    this.subscribe((change) => {
      const isHurried = change === "moved" && this.running && this.pace === 0;
      if (!isHurried || this.view.at % TEXT_EVERY === 0) listener(change);
    });
  }

  /**
   * Puts another game on the table.
   * @param {PageGame} table
   * @param {() => void} [beforeChange]
   */
  open(table, beforeChange) {
    beforeChange?.();
    this.pause();
    this.table.free();
    this.table = table;
    this.#opened();
  }

  get entry() {
    return /** @type {GameEntry} */ (entryOf(this.table.game()));
  }

  /** The agent in each seat, or nothing for a person. */
  get seats() {
    return Array.from({ length: this.entry.players }, (_, seat) => this.table.agent(seat));
  }

  /** Whether no person plays. */
  get watching() {
    return this.seats.every(Boolean);
  }

  get over() {
    return this.table.over();
  }

  /** The agent that Step would ask. */
  get agent() {
    const agents = this.entry.agents.map(({ agent }) => agent);
    return this.#seated ?? agents.find((agent) => agent === this.#favourite) ?? agents[0];
  }

  get #seated() {
    return this.table.agent(this.table.turn());
  }

  /**
   * @param {number} seat
   * @param {Agent | undefined} agent None gives the seat to a person.
   */
  seat(seat, agent) {
    this.pause();
    this.#seat(seat, agent);
    this.#proceed("looked");
  }

  /** @param {Overlay} overlay */
  toggle(overlay) {
    this.overlays[overlay] = !this.overlays[overlay];
    this.#tell("looked");
  }

  /** @param {Square | undefined} square */
  select(square) {
    this.ask("", square);
  }

  /**
   * @param {string} formula
   * @param {Square} [square] The selected square, if the formula is about it.
   */
  ask(formula, square) {
    this.table.select(square?.x ?? 0, square?.y ?? 0);
    this.formula = formula;
    this.#tell("looked");
  }

  /** @param {string} move An illegal one throws. */
  play(move) {
    this.#intend(() => [move]);
  }

  /** @param {Facing} facing */
  stepTowards(facing) {
    this.#intend(() => this.table.stepTowards(facing));
  }

  /**
   * Throws if there is no way.
   * @param {Square} square
   * @param {() => void} onStoppingShort
   */
  walkTo({ x, y }, onStoppingShort) {
    const plan = () => {
      const { moves, stopsShort } = this.table.walkTo(x, y, this.overlays.knowledge);
      if (stopsShort) onStoppingShort();
      return moves;
    };
    this.#intend(plan, true);
  }

  /** @param {Script} script */
  follow(script) {
    this.#seat(0, this.agent);
    this.adviser.script = script;
    this.#proceed("opened");
  }

  /**
   * @param {keyof Match["settings"]} setting
   * @param {boolean} value
   */
  set(setting, value) {
    this.settings[setting] = value;
    this.#tell("looked");
  }

  hint() {
    if (!this.over) this.hints++;
    this.#tell("looked");
  }

  step() {
    this.pause();
    this.#agentMoves();
  }

  toggleRun() {
    const wasRunning = this.running;
    this.pause();
    this.running = !wasRunning && !this.over;
    if (!this.running) return this.#proceed("looked");
    this.#agentMoves();
    // The controls must show the run at once, even if they skip its first move.
    this.#tell("looked");
  }

  /** @param {number} at */
  seek(at) {
    this.#jump(() => this.table.seek(at));
  }

  back() {
    this.#jump(() => this.table.back());
  }

  restart() {
    this.overlays.reveal = false;
    this.pause();
    this.table.seek(0);
    this.adviser.lastAdvice = undefined;
    this.#proceed("jumped");
  }

  /** Stops a run or a walk. */
  pause() {
    this.#unschedule();
    this.running = this.#due = this.#scheduled = false;
    this.#queue = [];
  }

  /**
   * A person's wish takes over from an agent being watched. Against an agent it waits its turn.
   * @param {Plan} plan
   */
  #intend(plan, walking = false) {
    if (this.over) return;
    const mustWait = this.#facesAgent && !this.running && (this.#seated || this.#queue.length > 0);
    if (!mustWait) return this.#carryOut(plan(), [], walking);
    this.#queue.push(plan);
    this.#schedule();
  }

  /**
   * @param {string[]} moves
   * @param {Plan[]} later
   * @param {boolean} walking Whether to go one move at a time.
   */
  #carryOut(moves, later, walking) {
    const [alone, seat] = [this.entry.players === 1, this.table.turn()];
    const now = alone && !walking ? moves : moves.slice(0, 1);
    for (const move of now) if (!this.over) this.table.play(move);
    this.pause();
    this.#seat(seat, undefined);
    // Between two people, the rest would be the other one's moves.
    if (this.#facesAgent || this.table.turn() === seat) {
      this.#queue = [...moves.slice(now.length).map((move) => () => [move]), ...later];
    }
    this.#proceed(now.length ? "moved" : "looked");
  }

  #resume() {
    const [plan, ...later] = this.#queue.splice(0);
    try {
      this.#carryOut(plan(), later, true);
    } catch (error) {
      toast(refusal(error));
    }
  }

  get #facesAgent() {
    return !this.watching && this.seats.some(Boolean);
  }

  /** Whether it is an agent's turn, and nothing will make it move but Step or Run. */
  get waiting() {
    return this.entry.players > 1 && Boolean(this.#seated) && !this.#scheduled && !this.over;
  }

  #opened() {
    this.overlays = { ...NO_OVERLAYS, knowledge: this.watching };
    this.formula = "";
    this.adviser.lastAdvice = this.adviser.script = undefined;
    this.#proceed("opened");
  }

  /** @param {() => void} go */
  #jump(go) {
    this.pause();
    go();
    this.adviser.lastAdvice = undefined;
    this.#forget();
    this.#tell("jumped");
  }

  #agentMoves() {
    if (this.over) return;
    const { adviser } = this;
    if (this.entry.players === 1 && !this.#seated) this.#seat(0, this.agent);
    if (!adviser.advice && !adviser.thinking) this.#consult();
    this.#due = adviser.thinking;
    if (!adviser.advice) return this.#tell("looked");
    this.table.play(adviser.advice.choice);
    adviser.lastAdvice = adviser.advice;
    this.#proceed("moved");
  }

  /**
   * @param {number} seat
   * @param {Agent | undefined} agent
   */
  #seat(seat, agent) {
    const wasWatching = this.watching;
    this.adviser.script = undefined;
    this.#favourite = agent ?? this.table.agent(seat) ?? this.#favourite;
    this.table.seat(seat, agent);
    if (this.watching !== wasWatching) this.overlays.knowledge = this.watching;
  }

  /** @param {Change} change */
  #proceed(change) {
    if (change === "moved") this.overlays.review = false;
    this.#forget();
    this.#schedule();
    this.#tell(change);
  }

  /** Drops what was thought about the last position, and starts on this one. */
  #forget() {
    this.hints = 0;
    this.adviser.forget();
    if (this.#seated && !this.over) this.#consult();
  }

  #schedule() {
    this.#unschedule();
    this.running &&= !this.over;
    if (this.over) return;
    if (this.running || (this.#seated && !this.watching)) {
      const pause = this.running ? this.pace : this.#queue.length ? STRIDE : REPLY;
      this.#scheduled = true;
      const wait = () => {
        this.#timer = window.setTimeout(() => this.#agentMoves(), pause);
      };
      // At full speed, one move follows each frame.
      if (pause > 0) wait();
      else this.#frame = requestAnimationFrame(wait);
    } else if (this.#queue.length) {
      this.#timer = window.setTimeout(() => this.#resume(), STRIDE);
    }
  }

  #unschedule() {
    clearTimeout(this.#timer);
    cancelAnimationFrame(this.#frame);
  }

  #consult() {
    const { adviser, agent } = this;
    adviser.consult(this.table, agent, () => {
      if (adviser.refusal) this.pause();
      if (this.#due) this.#agentMoves();
      else this.#tell("looked");
    });
    if (adviser.refusal) this.pause();
  }

  /** @param {Change} change */
  #tell(change) {
    this.view = this.table.view(this.overlays.knowledge, this.overlays.reveal);
    for (const listener of this.#listeners) listener(change);
  }
}

/** Short enough to read out to a class. */
export function freshSeed() {
  return Math.floor(Math.random() * 1e9);
}
