// Who moves when. It is a state machine on an injected clock; the rules are all the referee's.

import { lensOf } from "../core/look.js";
import { canStep, isPlaying, showsKnowledge } from "../core/state.js";
import { adviceJob, nextMove } from "./questions.js";

/** @import { Change } from "../board/canvas.js" */
/** @import { Clock } from "../core/clock.js" */
/** @import { Jobs } from "../core/jobs.js" */
/** @import { PageStore, Playing, State } from "../core/state.js" */
/** @import { Agent, Facing, Square } from "../pkg/wumpus.js" */
/** @import { PlanCall, GameCall } from "../workers/referee-jobs.js" */
/**
 * - idle: nothing moves until someone asks.
 * - walking: a person's requests are played, a stride apart.
 * - replying: an agent answers a person's move.
 * - stepping: the next move is made as soon as it is known.
 * - running: the same, again and again at the pace.
 * @typedef {"idle" | "walking" | "replying" | "stepping" | "running"} Mode
 */
/** @typedef {string | ((isDeliberate: boolean) => PlanCall)} MoveRequest A move, or what the referee is to make moves of. */

/** Milliseconds between the moves of a walk, and before an agent answers a person. */
export const STRIDE = 130;
export const REPLY = 280;

export class Playback {
  #store;
  #jobs;
  #clock;
  #notices;
  /** Each action waits for the one before, so that it starts from the position that it left. */
  #turn = Promise.resolve();
  /** @type {MoveRequest[]} What the person has asked for, and is yet to be played. */
  #requests = [];
  /** How many moves are due from the timeline or an agent. */
  #due = 0;
  #stopWaiting = () => {};

  /**
   * @param {PageStore} store
   * @param {Jobs} jobs
   * @param {Clock} clock
   * @param {{toast: (text: string) => void, fail: (error: unknown) => void}} notices
   */
  constructor(store, jobs, clock, notices) {
    this.#store = store;
    this.#jobs = jobs;
    this.#clock = clock;
    this.#notices = notices;
    store.subscribe((state, before) => {
      if (this.#due && state.jobs.advice !== before.jobs.advice)
        this.#inTurn(() => this.#advance());
    });
  }

  /**
   * Puts another game on the table.
   * @param {() => Partial<State>} opening
   */
  begin(opening) {
    return this.#queue(() => {
      this.#enter("idle");
      this.#store.update({ ...FORGOTTEN, change: "opened", asked: { topic: "why" }, ...opening() });
      if (!this.#state.snapshot.recorded) this.#proceed();
    });
  }

  /** @param {string} move */
  play(move) {
    return this.#request(move);
  }

  /** @param {Facing} facing */
  stepTowards(facing) {
    return this.#request(() => ["stepTowards", facing]);
  }

  /** @param {Facing | Square} target */
  shoot(target) {
    return this.#request(() =>
      typeof target === "string" ? ["shootTowards", target] : ["shootAt", target.x, target.y],
    );
  }

  /** @param {Square} square */
  walkTo({ x, y }, isHasty = false) {
    return this.#request((isDeliberate) => [
      "walkTo",
      x,
      y,
      // A hint and the guide say what is proved, so a walk may then rely on that too.
      showsKnowledge(this.#state) || this.#state.hints > 0 || Boolean(this.#state.look.guide),
      isDeliberate && !isHasty,
    ]);
  }

  goHome() {
    return this.#request(() => ["goHome", showsKnowledge(this.#state)]);
  }

  /** Goes forward along the timeline; at its end, a seated agent moves. During a run it only pauses. */
  step() {
    return this.#inTurn(() => {
      if (this.#state.mode === "running") return this.#enter("idle");
      // Quick presses each add a move. But once the agent is slow, further presses are probably
      // impatience, so only one move stays due.
      const isBehind = this.#state.mode === "stepping" && !adviceJob(this.#state)?.isSlow;
      return this.#start("stepping", isBehind ? this.#due + 1 : 1);
    });
  }

  toggleRun() {
    return this.#inTurn(() =>
      this.#state.mode === "running" ? this.#proceed([]) : this.#start("running", 1),
    );
  }

  /** Lets an opponent move, after Back or the timeline has stopped at its turn. */
  reply() {
    return this.#inTurn(() => {
      this.#retryAdvice();
      this.#proceed();
    });
  }

  /** Stops a run or a walk. */
  pause() {
    return this.#queue(() => this.#enter("idle"));
  }

  back() {
    return this.#jump(["back"]);
  }

  /** @param {number} at */
  seek(at) {
    // The timeline stays where the finger put it, while the referee is still on an earlier move.
    this.#store.update({ seeking: at });
    return this.#jump(["seek", at]).then(() => {
      if (this.#state.seeking === at) this.#store.update({ seeking: undefined });
    });
  }

  /** Goes back to the start, where an opponent who moves first does so again. */
  restart() {
    this.seek(0);
    return this.#inTurn(() => this.#proceed());
  }

  /** Leaves the timeline ahead, so that the agent plays on in its own way. */
  cut() {
    return this.#jump(["cut"]);
  }

  /** @param {(Agent | undefined)[]} seats The agent for each seat, or undefined for a person. */
  seat(seats) {
    return this.#inTurn(async () => {
      const { seats: old, view } = this.#state.snapshot;
      const newcomer = seats.find((agent, seat) => agent && agent !== old[seat]);
      const favourite = newcomer ?? old[view.seat] ?? this.#state.favourite;
      this.#enter("idle");
      await this.#act(
        seats.map((agent, seat) => ["seat", seat, agent]),
        "looked",
        { favourite, isAiming: false, hints: 0 },
      );
      if (!this.#state.snapshot.recorded) this.#proceed();
    });
  }

  /**
   * Shows the same position in another way.
   * @param {(state: Playing) => {look: State["look"], square?: Square | null}} choose Null selects nothing.
   */
  look(choose) {
    return this.#inTurn(() => {
      const { look, square } = choose(this.#state);
      /** @type {GameCall[]} */
      const calls = square === undefined ? [] : [["select", square?.x ?? 0, square?.y ?? 0]];
      return this.#act(calls, "looked", { look });
    });
  }

  /** Resolves once all that has been asked for so far has had its turn. */
  settled() {
    return this.#turn;
  }

  get #state() {
    return /** @type {Playing} */ (this.#store.state);
  }

  /** Whether it is the turn of an agent who plays against a person. */
  get #isOpponentsTurn() {
    const { seats, view, watching } = this.#state.snapshot;
    return !watching && Boolean(seats[view.seat]);
  }

  /** @param {() => unknown} action */
  #queue(action) {
    const done = this.#turn.then(action);
    this.#turn = done.then(
      () => {},
      (error) => {
        this.#enter("idle");
        this.#notices.fail(error);
      },
    );
    return this.#turn;
  }

  /** @param {() => unknown} action */
  #inTurn(action) {
    return this.#queue(() => isPlaying(this.#store.state) && action());
  }

  /**
   * Leaves the present mode, with all that it was waiting for.
   * @param {Mode} mode
   * @param {MoveRequest[]} requests
   */
  #enter(mode, requests = []) {
    this.#stopWaiting();
    this.#requests = requests;
    this.#due = 0;
    if (mode !== this.#store.state.mode) this.#store.update({ mode });
  }

  /**
   * @param {number} milliseconds With 0, it waits for the next animation frame.
   * @param {() => unknown} action
   */
  #after(milliseconds, action) {
    let isWanted = true;
    const then = () => this.#inTurn(() => isWanted && action());
    const stop = milliseconds ? this.#clock.after(milliseconds, then) : this.#clock.nextFrame(then);
    this.#stopWaiting = () => {
      isWanted = false;
      stop();
    };
  }

  /**
   * @param {GameCall[]} calls
   * @param {Change} change
   * @param {Partial<State>} [also]
   */
  async #act(calls, change, also) {
    const { snapshot: before, look } = { ...this.#state, ...also };
    const snapshot = await this.#jobs.call("referee", "act", before.link, calls, lensOf(look));
    this.#store.update({
      ...(change !== "looked" && FORGOTTEN),
      ...(look.review &&
        snapshot.recording !== before.recording && { look: { ...look, review: false } }),
      snapshot,
      change,
      ...also,
    });
  }

  /** @param {GameCall} call */
  #jump(call) {
    return this.#inTurn(() => {
      this.#enter("idle");
      return this.#act([call], "jumped");
    });
  }

  /**
   * A person's request takes over from an agent being watched. Against an agent it waits its turn.
   * @param {MoveRequest} request
   */
  #request(request) {
    return this.#inTurn(() => {
      const { mode, snapshot } = this.#state;
      if (snapshot.view.outcome !== "playing") return;
      const hasOpponent = !snapshot.watching && snapshot.seats.some(Boolean);
      if (mode === "replying" || (mode === "walking" && hasOpponent))
        return this.#requests.push(request);
      if (this.#state.isReplay) this.#store.update({ isReplay: false });
      if (this.#isOpponentsTurn) return this.#proceed([request]);
      // A tap during a walk or a run was aimed while the player was moving. So it does not count as
      // deliberate, and will not step onto a square that may kill.
      return this.#apply(request, [], mode !== "walking" && mode !== "running");
    });
  }

  /**
   * @param {MoveRequest} request
   * @param {MoveRequest[]} later
   * @param {boolean} isDeliberate
   */
  async #apply(request, later, isDeliberate) {
    const { link, seats, view } = this.#state.snapshot;
    const planCall = typeof request === "string" ? undefined : request(isDeliberate);
    const { moves, stopsShort } = planCall
      ? await this.#jobs.call("referee", "plan", link, planCall)
      : { moves: [String(request)], stopsShort: false };
    if (stopsShort)
      this.#notices.toast(
        "The walk stops beside that square, which may kill. Tap it again to risk it.",
      );
    const isWalk = seats.length > 1 || planCall?.[0] === "walkTo" || planCall?.[0] === "goHome";
    const now = isWalk ? moves.slice(0, 1) : moves;
    if (now.length)
      await this.#act(
        now.map((move) => ["play", move, true]),
        "moved",
        { asked: { topic: "sentence" } },
      );
    // If the turn has passed to another person, the remaining moves are dropped. Otherwise they
    // would be played for that person.
    const isStillOwn = this.#isOpponentsTurn || this.#state.snapshot.view.seat === view.seat;
    this.#proceed(isStillOwn ? [...moves.slice(now.length), ...later] : []);
  }

  /**
   * Goes on from a position by itself, if an opponent is to reply or requests are left.
   * @param {MoveRequest[]} requests
   */
  #proceed(requests = []) {
    if (this.#state.snapshot.hasEnded) this.#enter("idle");
    else if (this.#isOpponentsTurn) {
      this.#enter("replying", requests);
      this.#after(requests.length ? STRIDE : REPLY, () => this.#makeMoves(1));
    } else if (requests.length) {
      this.#enter("walking", requests);
      this.#after(STRIDE, () => this.#apply(requests[0], requests.slice(1), false));
    } else this.#enter("idle");
  }

  /**
   * @param {"stepping" | "running"} mode
   * @param {number} moves
   */
  #start(mode, moves) {
    if (!canStep(this.#state)) return;
    this.#retryAdvice();
    this.#enter(mode);
    return this.#makeMoves(moves);
  }

  #retryAdvice() {
    const { status } = adviceJob(this.#state) ?? {};
    if (status === "cancelled" || status === "failed") this.#jobs.retry("advice");
  }

  /** @param {number} moves */
  #makeMoves(moves) {
    this.#due = moves;
    return this.#advance();
  }

  /** Makes a move that is due, if it is known by now. */
  async #advance() {
    const { mode } = this.#state;
    if (!this.#due) return;
    const advice = nextMove(this.#state);
    if (!advice) {
      if (adviceJob(this.#state)?.status !== "working") this.#enter("idle");
      return;
    }
    const stillDue = this.#due - 1;
    this.#due = 0;
    await this.#act([["play", advice.choice, false]], "moved", { lastAdvice: advice });
    const { hasEnded, recorded, watching } = this.#state.snapshot;
    if (hasEnded) this.#enter("idle");
    else if (mode === "running" && (recorded || watching))
      this.#after(this.#state.pace, () => this.#makeMoves(1));
    else if (stillDue && canStep(this.#state)) await this.#makeMoves(stillDue);
    else if (mode === "stepping" && recorded) this.#enter("idle");
    else this.#proceed(this.#requests);
  }
}

/** The parts of the state that belong to one position, and are reset when the position changes. */
const FORGOTTEN = { hints: 0, isAiming: false, lastAdvice: undefined };
