// All that changes Learn's state, and the question that the state puts to the worker.

import { realClock } from "../core/clock.js";
import { answerOf } from "../core/jobs.js";
import { KeptText } from "../core/kept-text.js";
import { freshSeed } from "../core/links.js";
import { EXAMPLES, LESSONS } from "./examples.js";
import { MY_GAME, methodOf, pageIn, readLink, SQUARES, textsOf, WORK, writeLink } from "./state.js";

/** @import { App } from "../app.js" */
/** @import { Question } from "../core/jobs.js" */
/** @import { ByHand, Lesson, Texts } from "../pkg/full.js" */
/** @import { LearnState, Page, Place } from "./state.js" */

/** In milliseconds: the time to read a step, and the pause after which typing is taken in. */
const [READING, TYPING] = [2200, 300];
/** What stands between the knowledge base and the question in the stored text. */
const ASKED = "\n// The question:\n";

/** A lesson at its beginning. */
const UNTOUCHED = { step: 0, done: [], picked: [], kept: [], tried: undefined, hints: 0 };

export class Learn {
  #app;
  #own;
  #stopRunning = () => {};
  #stopWaiting = () => {};

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    this.#own = new KeptText(app.shelf, "learn", "", () => this.#noteOwn());
    app.store.update({
      learn: { ...readLink("#learn"), ...UNTOUCHED, hasOwn: false, earlier: [], isStored: true },
    });
    this.#noteOwn();
    app.store.subscribe(({ jobs, place }, before) => {
      if (place !== "learn" && this.state.isRunning) this.#change({});
      const answer = jobs[WORK] !== before.jobs[WORK] && jobs[WORK]?.result;
      if (answer?.isRight) this.#takeResolvent(answer);
    });
  }

  get state() {
    return /** @type {LearnState} */ (this.#app.store.state.learn);
  }

  /** @returns {Lesson | undefined} */
  get lesson() {
    return this.#answerTo("lesson");
  }

  /** @returns {ByHand | undefined} */
  get sheet() {
    return this.#answerTo("byHand");
  }

  /** The step on show. A link may name one beyond the last. */
  get step() {
    return Math.min(this.state.step, (this.lesson?.steps.length ?? 1) - 1);
  }

  /** @param {string} address The bare one comes back to where Learn was left. */
  enter(address) {
    if (address !== "#learn") {
      // A lesson's link leaves the exercise as it was, and an exercise's the lesson.
      const { page, example, texts, step, done, ...exercise } = this.#read(address);
      const isWatching =
        page === "resolution" && JSON.stringify(texts) === JSON.stringify(this.state.texts);
      const lesson = {
        ...UNTOUCHED,
        example,
        texts,
        step,
        done: isWatching ? this.state.done : done,
      };
      this.#change({ page, isEditing: false, ...(methodOf(page) ? lesson : exercise) });
    } else this.#change({});
    this.#app.navigation.rewrite(writeLink(this.state));
    scrollTo(0, 0);
  }

  /** @param {Page} page Somebody's own sentences come along, and a look at a proof costs no work. */
  go(page) {
    const { example, page: old } = this.state;
    const method = methodOf(page);
    if (!method || method === methodOf(old)) return this.#open({ page, step: 0 });
    this.#open({ page, step: 0, done: [], example: example && LESSONS[method].examples[0] });
  }

  /** @param {string} example */
  showExample(example) {
    this.#open({ example, step: 0, done: [] });
  }

  /** @param {string} [text] An earlier version, to bring back. */
  showOwn(text) {
    if (text) this.#own.replace(text);
    const [kb, ask = ""] = this.#own.text.split(ASKED);
    this.#open({ example: undefined, texts: { kb, ask, over: "" }, step: 0, done: [] });
  }

  async useMyGame() {
    const { jobs, store } = this.#app;
    const { snapshot, look } = store.state;
    if (!snapshot?.view.knowledge)
      throw new Error("begin a game of Classic or Wumplus first, and then come back here");
    const texts = await jobs.run(MY_GAME, {
      lane: "learn",
      job: "asSentences",
      args: [snapshot.link, look.formula],
    });
    if (store.state.place === "learn") this.#open({ example: undefined, texts, step: 0, done: [] });
  }

  toggleEditing() {
    this.#change({ isEditing: !this.state.isEditing });
    requestAnimationFrame(() => document.querySelector("textarea")?.focus());
  }

  /**
   * @param {Partial<Texts>} typed
   * @param {boolean} [isPasted]
   */
  type(typed, isPasted) {
    const stored = (/** @type {Texts} */ { kb, ask }) => kb + ASKED + ask;
    const { texts: before, example, step } = this.state;
    const isQuestion = !("kb" in typed || "over" in typed);
    // An example's squares are not among other sentences' symbols.
    const hasExamplesSquares = Object.values(EXAMPLES).some(({ over }) => over === before.over);
    const texts = { ...before, ...("kb" in typed && hasExamplesSquares && { over: "" }), ...typed };
    const isOwn = !example && stored(before) === this.#own.text;
    // A question about an example lives in the link, and leaves the student's sentences alone.
    if (isOwn || !isQuestion || !this.#own.text) {
      // Neither a paste nor typing over an example or a link may cost the sentences that were there.
      if (isPasted || !isOwn) this.#own.keep();
      this.#own.write(stored(texts));
    }
    // Worlds and rows take the same steps for any question, so a lecturer's answer comes at once.
    const staysPut = isQuestion && ["worlds", "table"].includes(this.state.page);
    this.#change({ ...UNTOUCHED, step: staysPut ? step : 0, texts, example: undefined }, TYPING);
    this.#noteOwn();
  }

  /** @param {number} step */
  seek(step, isRunning = false) {
    if (!this.lesson) return;
    const last = this.lesson.steps.length - 1;
    this.#change({ step: Math.min(Math.max(step, 0), last), isRunning: isRunning && step < last });
    if (this.state.isRunning)
      this.#stopRunning = realClock.after(READING, () => this.seek(step + 1, true));
  }

  forward() {
    if (this.state.page === "by-hand") this.hint();
    else this.seek(this.step + 1);
  }

  back() {
    if (this.state.page !== "by-hand") return this.seek(this.step - 1);
    const [{ picked }, done] = [this.state, this.sheet?.done.flat() ?? []];
    this.#change({ ...UNTOUCHED, done: picked.length ? done : done.slice(0, -2) });
  }

  toggleRun() {
    if (this.state.isRunning) this.#change({});
    else this.seek((this.step + 1) % (this.lesson?.steps.length ?? 1), true);
  }

  /** @param {number} line A third line begins another pair. */
  pick(line) {
    const { picked } = this.state;
    const others = picked.filter((other) => other !== line);
    const next =
      others.length < picked.length ? others : picked.length === 2 ? [line] : [...picked, line];
    this.#change({ picked: next, kept: [], tried: undefined });
  }

  /** @param {string} literal */
  keep(literal) {
    const { kept } = this.state;
    this.#change({
      kept: kept.includes(literal) ? kept.filter((other) => other !== literal) : [...kept, literal],
    });
  }

  check() {
    const { picked, kept } = this.state;
    if (picked.length === 2)
      this.#change({ tried: { pair: [picked[0], picked[1]], kept }, hints: 0 });
  }

  hint() {
    const pair = this.sheet?.hint?.pair;
    if (pair)
      this.#change({
        hints: Math.min(this.state.hints + 1, 2),
        picked: pair,
        kept: [],
        tried: undefined,
      });
  }

  restart() {
    this.#change(UNTOUCHED);
  }

  /** @param {Partial<Place>} [settings] Without a seed among them, the exercise is a fresh one. */
  setExercise(settings) {
    this.#open({
      seed: `${freshSeed()}`,
      answers: Array(SQUARES).fill(""),
      isChecked: false,
      ...settings,
    });
  }

  /**
   * @param {number} square
   * @param {string} answer
   */
  answer(square, answer) {
    if (!this.state.isChecked) this.#change({ answers: this.state.answers.with(square, answer) });
  }

  handIn() {
    if (!this.state.answers.every(Boolean)) throw new Error("answer every square first");
    this.#change({ isChecked: true });
  }

  /** @param {string} address */
  #read(address) {
    try {
      return readLink(address);
    } catch (error) {
      this.#app.notices.fail(error);
      return readLink(`#learn=${pageIn(address) ?? ""}`);
    }
  }

  /** @param {Partial<Place>} changes The place that is left stays one entry back in the history. */
  #open(changes) {
    const place = { ...this.state, ...changes };
    const texts = place.example ? textsOf(place.example) : place.texts;
    this.#app.attempt(() => this.#app.navigation.open(writeLink({ ...place, texts })));
  }

  /** @param {ByHand} sheet Its try was right. */
  #takeResolvent(sheet) {
    const done = sheet.done.flat();
    this.#app.store.update({
      learn: { ...this.state, done, picked: [], kept: [], tried: undefined },
    });
    this.#app.navigation.rewrite(writeLink(this.state));
  }

  /**
   * The answer, or for a moment the one before.
   * @param {string} job
   */
  #answerTo(job) {
    const work = this.#app.store.state.jobs[WORK];
    return work?.question.job === job ? answerOf(work) : undefined;
  }

  #noteOwn() {
    const { text, earlier, isStored } = this.#own;
    this.#app.store.update({ learn: { ...this.state, hasOwn: Boolean(text), earlier, isStored } });
  }

  /**
   * Anything but a step of a run ends the run.
   * @param {Partial<LearnState>} changes
   * @param {number} [delay] The milliseconds before the worker is asked.
   */
  #change(changes, delay) {
    const { store, jobs, navigation } = this.#app;
    this.#stopRunning();
    this.#stopWaiting();
    store.update({ learn: { ...this.state, isRunning: false, ...changes } });
    if (store.state.place === "learn") navigation.rewrite(writeLink(this.state));
    const ask = () => {
      const question = questionOf(this.state);
      if (store.state.jobs[WORK]?.question.job !== question.job) jobs.want(WORK);
      jobs.want(WORK, question);
    };
    if (delay) this.#stopWaiting = realClock.after(delay, ask);
    else ask();
  }
}

/**
 * @param {LearnState} state
 * @returns {Question}
 */
function questionOf({ page, texts, done, tried, seed, level, answers, isChecked, students }) {
  const lane = "learn";
  if (page === "by-hand") return { lane, job: "byHand", args: [texts, done, tried] };
  if (page === "sheets") return { lane, job: "sheets", args: [seed, level, students] };
  if (page === "exercise")
    return { lane, job: "exercise", args: [seed, level, isChecked ? answers : undefined] };
  return { lane, job: "lesson", args: [page, texts] };
}
