// All that changes the puzzles' state.

import { isSame } from "../board/camera.js";
import { neighbour, tileAt } from "../board/cursor.js";
import { prefersReducedMotion } from "../board/motion.js";
import { realClock } from "../core/clock.js";
import { cause, isRefusal } from "../core/errors.js";
import { freshSeed, urlOf } from "../core/links.js";
import { readLook, writeLook } from "../core/look.js";
import { KeptClaims } from "./kept-claims.js";
import { Progress } from "./progress.js";
import { isTeaching, LISTING, MAKING, today } from "./state.js";

/** @import { App } from "../app.js" */
/** @import { Board, PuzzleTurn, Square, PuzzleRequest } from "../pkg/full.js" */
/** @import { PuzzleState, Table, Tool } from "./state.js" */

const USUAL_DEPTH = 5;
/** A walk takes about this number of milliseconds, as far as the quickest and slowest steps allow. */
const [WALK, QUICKEST, SLOWEST] = [1400, 45, 150];
/** A tap that is further than this from a square's middle, towards its edge, may have missed. */
const UNCLEAR = 0.8;
/** For a claim that is proved. */
const SOUNDS = { enter: "glitter", shoot: "scream" };
const HURRIED = "That tap only hurried the explorer. Now it is your turn.";
const AT_THE_EDGE =
  "That tap was at the edge of a square. Tap the one in the ring, if you meant it.";
/** With one of these, a link asks for the cave as an ordinary game. */
const GAME_KEYS = /&(actions|at|agent|square|show|ask)=/i;

export class Puzzles {
  #app;
  /** Requests are applied in order, each on the attempt that the last one left. */
  #queue = Promise.resolve();
  #waiting = 0;
  /** The attempt that the table shows, to tell when another tab has played on. */
  #shown = "";
  #address = "";
  /** @type {string | undefined} The link of the ordinary game that the address asks for. */
  #game;
  #stopWalking = () => {};

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    app.store.update({ puzzle: { depth: USUAL_DEPTH, isStored: true } });
    this.progress = new Progress(
      app,
      (isStored) => this.#change({ isStored }),
      () => this.#catchUp(),
    );
    this.work = new KeptClaims(
      app.earlier,
      () => this.state.table && this.progress.attempt(this.state.table.name),
      (position) => this.#restore(position),
    );
    app.store.subscribe(({ jobs }, before) => {
      const [made, listed] = [jobs[MAKING]?.result, jobs[LISTING]?.result];
      if (made && jobs[MAKING] !== before.jobs[MAKING]) this.#lay(made);
      if (listed && listed !== this.state.list) this.#change({ list: listed });
    });
    // A tab that was left open overnight has another day's puzzle to offer.
    document.addEventListener("visibilitychange", () => this.#list());
    this.#listAtMidnight();
  }

  get state() {
    return /** @type {PuzzleState} */ (this.#app.store.state.puzzle);
  }

  /** Whether the board on show may be about to change, so that a tap on it would be blind. */
  get #isBusy() {
    return this.#waiting > 0;
  }

  /** @param {string} address */
  enter(address) {
    const { jobs } = this.#app;
    const asked = new URLSearchParams(address.slice(1)).get("puzzle") || undefined;
    this.#address = address;
    this.#game = undefined;
    this.#stopWalking();
    this.#change({ asked, table: undefined, problem: undefined });
    jobs.want(MAKING);
    jobs.want(MAKING, asked ? { worker: "puzzle", job: "puzzleMake", args: [asked] } : undefined);
    if (!asked) this.#list();
    // This may warn that the browser could erase progress. The list has the button that it names.
    if (!asked && this.progress.all().some(({ claims }) => claims?.length))
      this.#app.persist("use Save to a file, at the foot of the card in Puzzles");
  }

  retry() {
    this.enter(this.#address);
  }

  /** @param {string} [name] Without one, it opens the list. */
  open(name) {
    this.#app.attempt(() => this.#app.navigation.open(name ? `#puzzle=${name}` : "#puzzle"));
  }

  /** @param {number} depth */
  chooseDepth(depth) {
    this.#change({ depth });
  }

  /**
   * Opens the next cave of the campaign. It asks the worker afresh, since the list in the state may
   * not yet include the cave that has just been solved.
   */
  openNext() {
    const [{ jobs }, latest] = [this.#app, this.state.table?.name];
    this.#app.attempt(async () => {
      const { next } = await jobs.call(
        "puzzle",
        "puzzleList",
        this.progress.all(),
        today(),
        latest,
      );
      if (this.state.table?.name === latest) this.open(next?.name);
    });
  }

  openFresh() {
    this.open(`d${this.state.depth}-${freshSeed()}`);
  }

  goToLearn() {
    this.#app.attempt(() => this.#app.navigation.go("learn"));
  }

  /** Shows the lesson of the cave's chapter again. The puzzle waits, and nothing is counted. */
  readLesson() {
    const name = this.state.table?.name ?? "";
    this.#app.attempt(async () => {
      const pages = await this.#app.jobs.call("puzzle", "puzzleLesson", name);
      if (this.state.table?.name !== name) return;
      this.dismiss();
      this.#changeTable({ rereading: { pages, at: 0 } });
    });
  }

  /** @param {1 | -1} way After the last page, the puzzle is on show again. */
  turnPage(way) {
    const { pages = [], at = 0 } = this.state.table?.rereading ?? {};
    this.#changeTable({ rereading: pages[at + way] && { pages, at: at + way } });
  }

  /** @param {File} file */
  async load(file) {
    const before = this.progress.all();
    await this.progress.load(file);
    this.#app.toast("Loaded: what the file remembers is added to your progress.");
    const now = new Map(this.progress.all().map((attempt) => [attempt.puzzle, attempt]));
    for (const old of before) if (!old.solved) this.work.note(old, now.get(old.puzzle));
    this.#catchUp();
  }

  /** @param {Table} table */
  shareResult({ name, view }) {
    const text = `${view.result}\n${urlOf(`#puzzle=${name}`)}`;
    const copy = () => this.#app.dialogs.shareText(text);
    if (!navigator.share || !matchMedia("(pointer: coarse)").matches) return copy();
    // Closing the phone's own sheet is no failure.
    return navigator
      .share({ text })
      .catch(({ name }) => (name === "AbortError" ? undefined : copy()));
  }

  /**
   * A tap or a key on a square. It is a claim only if it cannot have been meant as something else.
   * @param {Square} square
   * @param {Tool | "markPit" | "markWumpus"} [tool] The one in hand, unless another is given.
   * @param {number} [offCentre]
   */
  use(square, tool, offCentre = 0) {
    const { table } = this.state;
    if (!table) return;
    if (table.rereading) return this.turnPage(1);
    const { view, step, pending, otherCave, cursor, diagram } = table;
    const to = tool ?? table.tool;
    const isClaim = !to.startsWith("mark") && tileAt(view.board, square).ground !== "lit";
    // A second tap on a lit square takes its picture away again.
    const isShown = !diagram?.target && isSame(square, diagram?.evidence[0]);
    if (step || pending || otherCave) {
      this.dismiss();
      // An ending or a lesson has words of its own to show.
      if (step && !view.ending && !view.lesson.length) this.#changeTable({ refusal: HURRIED });
    } else if (isTeaching(table) && !(to === "enter" && isSame(square, view.lesson.at(-1)?.target)))
      this.turnLine(1);
    else if (to === "enter" && isShown) this.#changeTable({ diagram: undefined });
    else if (isClaim && offCentre > UNCLEAR && !isSame(square, cursor))
      this.#changeTable({ cursor: square, refusal: AT_THE_EDGE });
    else if (!view.ending && (to.startsWith("mark") || !this.#isBusy)) this.request({ to, square });
  }

  /** @param {1 | -1} way On to the lesson's next line, or back to the one before. */
  turnLine(way) {
    this.dismiss();
    const line = (this.state.table?.line ?? 0) + way;
    this.#changeTable({ line, diagram: undefined, tool: "enter" });
  }

  /** Takes back what came last: a picture, a line of the lesson, or a claim. */
  back() {
    const { line, diagram } = this.state.table ?? {};
    if (diagram) this.#changeTable({ diagram: undefined });
    else if (line) this.turnLine(-1);
    else this.request({ to: "back" });
  }

  /** @param {Tool} tool Choosing the tool that is already chosen goes back to "enter". */
  take(tool) {
    const isInHand = this.state.table?.tool === tool;
    this.dismiss();
    this.#changeTable({ tool: isInHand ? "enter" : tool });
  }

  /** Goes back to the board as it stands, from a walk or from whatever covers it. */
  dismiss() {
    const { diagram, otherCave } = this.state.table ?? {};
    this.#stopWalking();
    this.#changeTable({
      step: undefined,
      otherCave: undefined,
      pending: undefined,
      rereading: undefined,
      refusal: undefined,
      diagram: otherCave ? undefined : diagram,
    });
  }

  hint() {
    if (!this.#isBusy) this.request({ to: "hint" });
  }

  /**
   * It asks first if there are stars to lose, since a look at the cave cannot be taken back.
   * @param {"reveal" | "asGame"} to
   */
  spoil(to) {
    const { table } = this.state;
    const isFree = !table?.view.stars || !table.view.isCounting;
    this.dismiss();
    if (isFree) this.request({ to });
    else this.#changeTable({ pending: to, line: Math.max(table.view.lesson.length - 1, 0) });
  }

  /** @param {string} key An arrow. */
  moveCursor(key) {
    const { view, cursor } = this.state.table ?? {};
    const from = cursor ?? view?.board.pieces[0].square;
    const next = view && from && neighbour(view.board, from, key);
    // First remove any other cave that covers the board, so that the cursor can be seen to move.
    this.dismiss();
    if (next) this.#changeTable({ cursor: next });
  }

  hideCursor() {
    if (this.state.table?.cursor) this.#changeTable({ cursor: undefined });
  }

  /** @param {PuzzleRequest} request */
  request(request) {
    const name = this.state.table?.name;
    if (!name) return;
    this.#apply(name, request, (turn) => {
      this.#show(name, turn, request);
      if (request.to === "asGame")
        this.#app.attempt(() =>
          this.#app.navigation.open(this.#game ?? turn.view.recording, Boolean(this.#game)),
        );
    });
  }

  /**
   * @param {string} name
   * @param {PuzzleRequest} request
   * @param {(turn: PuzzleTurn) => unknown} use It is skipped if the player has gone elsewhere.
   */
  #apply(name, request, use) {
    const { store, notices } = this.#app;
    const making = store.state.jobs[MAKING];
    const isWanted = () => store.state.place === "puzzle" && store.state.jobs[MAKING] === making;
    this.#waiting++;
    this.#queue = this.#queue.then(async () => {
      try {
        const before = this.progress.attempt(name);
        const turn = await this.progress.apply(name, request);
        if (request.to === "back") this.work.note(before, turn.attempt);
        if (request.to === "restart")
          this.work.note(before, turn.attempt, Boolean(turn.attempt.replay && !before?.replay));
        if (isWanted()) await use(turn);
      } catch (error) {
        if (!isWanted()) return;
        if (!this.state.table) this.#change({ problem: cause(error) });
        else if (isRefusal(error)) this.#changeTable({ refusal: cause(error) });
        else notices.fail(error);
      } finally {
        this.#waiting--;
      }
    });
  }

  /** @param {string} name That of the puzzle that has just been made. */
  #lay(name) {
    const address = this.#address;
    this.#apply(name, { to: "look" }, async (turn) => {
      this.#show(name, turn, { to: "look" });
      if (!GAME_KEYS.test(address)) return;
      const { link } = await this.#app.jobs.call("puzzle", "open", address, 0);
      if (address !== this.#address) return;
      this.#game = link + writeLook(readLook(address));
      this.spoil("asGame");
    });
  }

  /**
   * @param {string} name
   * @param {PuzzleTurn} turn
   * @param {PuzzleRequest} request
   */
  #show(name, { view, walk, diagram, otherCave }, request) {
    const old = this.state.table;
    const kept =
      old?.view.recording === view.recording && request.to !== "restart" ? old : undefined;
    // The mark tool stays chosen until a hint is asked for. The shoot tool stays chosen only after
    // a slip, since the next try is likely to be a shot too.
    const keepsTool =
      old?.tool === "mark" ? request.to !== "hint" : otherCave && request.to === "shoot";
    const steps = prefersReducedMotion() || (old && request.to === "look") ? [] : walk;
    const pace = Math.min(Math.max(WALK / steps.length, QUICKEST), SLOWEST);
    this.#shown = JSON.stringify(this.progress.attempt(name));
    this.#stopWalking();
    /** @type {Table} */
    const table = {
      name,
      view,
      diagram:
        diagram ??
        (kept?.otherCave || kept?.diagram?.target === undefined ? undefined : kept.diagram),
      otherCave,
      line: otherCave ? Math.max(view.lesson.length - 1, 0) : (kept?.line ?? 0),
      tool: (keepsTool && old?.tool) || "enter",
      cursor: old?.cursor,
      step: steps[0],
      pace,
    };
    this.#change(old ? { table } : { table, depth: view.depth });
    this.#walk(steps.slice(1), pace);
    if (view.ending) this.#list();
    if ((request.to === "enter" || request.to === "shoot") && (otherCave || !kept))
      this.#app.playSounds([otherCave ? "bump" : view.ending ? "won" : SOUNDS[request.to]]);
  }

  /**
   * @param {Board[]} steps Those after the one on show.
   * @param {number} pace
   */
  #walk([step, ...rest], pace) {
    if (!this.state.table?.step) return;
    const wait = this.state.table.step.happening ? 5 * SLOWEST : pace;
    this.#stopWalking = realClock.after(wait, () => {
      this.#changeTable({ step });
      this.#walk(rest, pace);
    });
  }

  /**
   * Slips and hints stay counted. The worker proves the claims again as it lays the puzzle.
   * @param {import("./kept-claims.js").Position} position
   */
  async #restore({ puzzle, claims, marks }) {
    await this.#queue;
    if (this.state.table?.name !== puzzle) await this.#app.navigation.open(`#puzzle=${puzzle}`);
    const before = this.progress.attempt(puzzle);
    const attempt = {
      faults: [],
      spoilers: [],
      solved: undefined,
      ...before,
      puzzle,
      claims,
      marks,
    };
    this.progress.put(attempt);
    this.work.note(before, attempt);
    this.#catchUp();
  }

  #listAtMidnight() {
    realClock.after(new Date().setHours(24, 0, 1) - Date.now(), () => {
      this.#list();
      this.#listAtMidnight();
    });
  }

  #catchUp() {
    const { table } = this.state;
    if (table && JSON.stringify(this.progress.attempt(table.name)) !== this.#shown)
      this.request({ to: "look" });
    this.#list();
  }

  #list() {
    const latest = this.state.table?.name;
    this.#app.jobs.want(LISTING, {
      worker: "puzzle",
      job: "puzzleList",
      args: [this.progress.all(), today(), latest],
    });
  }

  /** @param {Partial<Table>} changes */
  #changeTable(changes) {
    const { table } = this.state;
    if (table) this.#change({ table: { ...table, ...changes } });
  }

  /** @param {Partial<PuzzleState>} changes */
  #change(changes) {
    this.#app.store.update({ puzzle: { ...this.state, ...changes } });
  }
}
