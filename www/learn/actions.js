// All that changes Learn's state, and the question that the state puts to the worker.

import { realClock } from "../core/clock.js";
import { isRefusal } from "../core/errors.js";
import { answerOf } from "../core/jobs.js";
import { KeptText } from "../core/kept-text.js";
import { freshSeed, urlOf } from "../core/links.js";
import { readLook } from "../core/look.js";
import { EXAMPLES, LECTURES, METHODS, SUBJECTS } from "./examples.js";
import { Homework } from "./homework.js";
import { KeptWork } from "./kept-work.js";
import {
  isSecret,
  lessonOf,
  MY_GAME,
  methodOf,
  pageIn,
  partsOf,
  readLink,
  SQUARES,
  subjectOf,
  textsOf,
  WORK,
  writeLink,
} from "./state.js";

/** @import { App } from "../app.js" */
/** @import { Question } from "../core/jobs.js" */
/** @import { ByHand, CaveSettings, Lesson, Texts } from "../pkg/full.js" */
/** @import { LearnState, Page, Place } from "./state.js" */

/** In milliseconds: the time to read a step, and the pause after which typing is taken in. */
const [READING, TYPING] = [2200, 300];
/** What stands between the knowledge base and the question in the stored text. */
const ASKED = "\n// The question:\n";
/** What stands before the symbols that the worlds range over, if any are given. */
const OVER = "\n// The worlds range over:\n";

const HOW_TO_COPY = "press Share, and save the link";

/** A lesson at its beginning. */
const UNTOUCHED = { step: 0, done: [], picked: [], kept: [], tried: undefined, hints: 0 };

const NOTHING_YET = { trials: [], filledIn: { code: "" }, pasted: "", uploads: [] };

export class Learn {
  #app;
  /** @type {Lesson | ByHand | undefined} It stays on show while the sentences are half typed. */
  #lastAnswer;
  /** Whether a page is on its way. */
  #isOpening = false;
  /** Whether something was typed that the worker has not yet been given. */
  #isTyping = false;
  /** @type {((answer: any) => unknown) | undefined} What was asked for before the page was ready. */
  #waiting;
  #stopRunning = () => {};
  #stopWaiting = () => {};

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    this.work = new KeptWork(app);
    this.homework = new Homework(app, this, (changes, isTyped) =>
      this.#change(changes, isTyped ? TYPING : 0),
    );
    this.own = new KeptText(app, {
      key: "learn",
      heading: "Your sentences",
      what: "Your earlier text",
      bringBack: (text) => this.showOwn(text),
      onHeard: () => this.#noteOwn(),
    });
    app.store.update({
      learn: {
        ...readLink("#learn"),
        ...UNTOUCHED,
        ...NOTHING_YET,
        ...this.homework.held,
        hasOwn: false,
        isStored: true,
      },
    });
    this.#noteOwn();
    app.store.subscribe(({ jobs, place }, before) => {
      if (place !== "learn" && this.state.isRunning) this.#change({});
      const answer = jobs[WORK] !== before.jobs[WORK] && jobs[WORK]?.result;
      if (answer) this.#lastAnswer = answer;
      if (answer?.isRight) this.#takeResolvent(answer);
      if (answer?.questions) this.homework.keep(answer);
      this.#serveWaiting();
    });
  }

  get state() {
    return /** @type {LearnState} */ (this.#app.store.state.learn);
  }

  /** @returns {Lesson | undefined} */
  get lesson() {
    return this.#answerTo(subjectOf(this.state.page) ? "lessonOnGame" : "lesson");
  }

  /** @returns {ByHand | undefined} */
  get sheet() {
    return this.#answerTo("byHand");
  }

  /** Whether what is on show belongs to earlier sentences, since these cannot be read. */
  get isStale() {
    return isRefusal(this.#app.store.state.jobs[WORK]?.error);
  }

  /** The step on show. A link may name one beyond the last. */
  get stepShown() {
    return Math.min(this.state.step, (this.lesson?.steps.length ?? 1) - 1);
  }

  /** @param {string} address The bare one comes back to where Learn was left. */
  enter(address) {
    if (address !== "#learn") {
      const place = this.#read(this.#remembered(address));
      const done = place.page === "by-hand" ? place.done : this.work.proofFor(place.texts);
      const opened = place.page === "homework" && { filledIn: { code: place.paper.code } };
      this.#lastAnswer = undefined;
      // Without this, the figure of the page that is left would be drawn at the new page's step.
      if (place.page !== this.state.page) this.#app.jobs.want(WORK);
      this.#change({
        ...UNTOUCHED,
        done: this.state.done,
        isEditing: false,
        ...partsOf({ ...place, done }),
        ...opened,
      });
    } else this.#change({});
    this.#writeAddress();
    scrollTo(0, 0);
  }

  /** @param {Page} page Somebody's own sentences come along. */
  go(page) {
    const [{ example }, method, subject] = [this.state, methodOf(page), subjectOf(page)];
    if (subject) return this.#open({ page, step: 0, settings: SUBJECTS[subject] });
    if (page === "marking")
      return this.#app.attempt(() => this.#app.navigation.open("#learn=marking"));
    const isSameLesson = lessonOf(page)[0] === lessonOf(this.state.page)[0];
    if (!method || !example || isSameLesson) return this.#open({ page, step: 0 });
    this.#open({ page, step: 0, example: METHODS[method][0] });
  }

  /** @param {Partial<CaveSettings>} changes */
  adjust(changes) {
    this.#change({ settings: { ...this.state.settings, ...changes } }, TYPING);
  }

  /** @param {string} cave A link, or the name of a preset. */
  showCave(cave) {
    const usual = SUBJECTS[subjectOf(this.state.page) ?? "hybrid"];
    this.#open({ step: 0, settings: cave === usual.cave ? usual : { ...SUBJECTS.hybrid, cave } });
  }

  /** @param {[number, string]} asked The time, and the question that the book's agent asked then. */
  async showProof([time, question]) {
    const { jobs, navigation } = this.#app;
    await navigation.open(
      await jobs.call("learn", "agentsProof", this.state.settings.cave, time, question),
    );
  }

  /** @param {string} example */
  showExample(example) {
    this.#open({ example, step: 0 });
  }

  /** @param {string} [text] An earlier version, to bring back. */
  async showOwn(text) {
    const [sentences, over = ""] = (text ?? this.own.text).split(OVER);
    const [kb, ask = ""] = sentences.split(ASKED);
    await this.#open({ example: undefined, texts: { kb, ask, over }, step: 0 });
    if (text) this.own.replace(text);
    this.#noteOwn();
  }

  async useMyGame() {
    const { jobs, store, navigation } = this.#app;
    const last = navigation.lastGame;
    if (!last || !store.state.catalogue.find(({ game }) => game === last.game)?.isExplored)
      throw new Error("begin a game of Classic or Wumplus first, and then come back here");
    if (subjectOf(this.state.page)) {
      const settings = { ...SUBJECTS.hybrid, cave: last.position };
      return navigation.openLesson(this.#linkTo({ settings, step: 0 }));
    }
    const texts = await jobs.run(MY_GAME, {
      worker: "learn",
      job: "asSentences",
      args: [last.position, readLook(last.link).formula],
    });
    if (store.state.place !== "learn") return;
    await navigation.openLesson(this.#linkTo({ example: undefined, texts, step: 0 }));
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
    const stored = (/** @type {Texts} */ { kb, ask, over }) =>
      kb + ASKED + ask + (over && OVER + over);
    const { texts: before, example, step } = this.state;
    const isQuestion = !("kb" in typed || "over" in typed);
    // An example's squares are not among other sentences' symbols.
    const hasExamplesSquares = Object.values(EXAMPLES).some(({ over }) => over === before.over);
    const texts = { ...before, ...("kb" in typed && hasExamplesSquares && { over: "" }), ...typed };
    const isOwn = !example && stored(before) === this.own.text;
    // A question about an example lives in the link, and leaves the student's sentences alone.
    if (isOwn || !isQuestion || !this.own.text) {
      if (isPasted || !isOwn) this.own.replace(stored(texts));
      else this.own.edit(stored(texts));
      this.#app.persist(HOW_TO_COPY);
    }
    // Worlds and rows take the same steps for any question, so a lecturer's answer comes at once.
    const staysPut = isQuestion && ["worlds", "table"].includes(this.state.page);
    const start = { ...UNTOUCHED, step: staysPut ? step : 0, done: this.work.proofFor(texts) };
    this.#change({ ...start, texts, example: undefined }, TYPING);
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

  step() {
    if (this.state.page === "by-hand") this.hint();
    else if (this.stepShown + 1 === this.lesson?.steps.length) this.#turnLesson(1);
    else this.seek(this.stepShown + 1);
  }

  back() {
    if (this.state.page !== "by-hand")
      return this.stepShown ? this.seek(this.stepShown - 1) : this.#turnLesson(-1);
    const [{ picked }, done] = [this.state, this.sheet?.done.flat() ?? []];
    this.#change({ ...UNTOUCHED, done: picked.length ? done : done.slice(0, -2) });
  }

  /**
   * In Present, the link of the lesson that comes after this one, or before it.
   * @param {1 | -1} way
   */
  neighbour(way) {
    const place = LECTURES.indexOf(writeLink({ ...this.state, step: 0 }));
    return place >= 0 && this.#app.store.state.frame === "present"
      ? LECTURES[place + way]
      : undefined;
  }

  /** @param {1 | -1} way */
  #turnLesson(way) {
    const link = this.neighbour(way);
    if (!link) return;
    // Otherwise this example's first step would be on show until the next one is ready.
    this.#app.jobs.want(WORK);
    this.#app.attempt(() => this.#app.navigation.open(way < 0 ? `${link}&step=999` : link));
  }

  toggleRun() {
    if (this.state.isRunning) this.#change({});
    else this.seek((this.stepShown + 1) % (this.lesson?.steps.length ?? 1), true);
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

  /** @param {Partial<Place>} settings */
  setSheets(settings) {
    this.#change(settings);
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
    scrollTo(0, 0);
  }

  /** @param {string} address That of a secret page stands for the link that it last had. */
  #remembered(address) {
    const kept = this.#app.tabStorage.get(`learn.${address}`);
    return (
      kept ?? (address === "#learn=marking" ? this.homework.sets[0]?.text : undefined) ?? address
    );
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

  /**
   * Uses the page's answer as soon as there is one. A press may come while a field's change is
   * still being worked on.
   * @param {(answer: any) => unknown} use
   */
  whenReady(use) {
    this.#waiting = use;
    this.#serveWaiting();
  }

  #serveWaiting() {
    const [use, { jobs, place }] = [this.#waiting, this.#app.store.state];
    if (!use || this.#isOpening || this.#isTyping || jobs[WORK]?.status === "working") return;
    this.#waiting = undefined;
    const answer = jobs[WORK]?.result;
    if (place === "learn" && answer) use(answer);
  }

  /** @param {Partial<Place>} changes */
  #linkTo(changes) {
    const place = { ...this.state, ...changes };
    const texts = place.example ? textsOf(place.example) : place.texts;
    return writeLink({ ...place, texts, done: this.work.proofFor(texts) });
  }

  /** @param {Partial<Place>} changes The place that is left stays one entry back in the history. */
  async #open(changes) {
    this.#isOpening = true;
    await this.#app.attempt(() => this.#app.navigation.open(this.#linkTo(changes)));
    this.#isOpening = false;
    this.#serveWaiting();
  }

  /** @param {ByHand} sheet Its try was right. */
  #takeResolvent(sheet) {
    this.#set({ done: sheet.done.flat(), picked: [], kept: [], tried: undefined });
    this.#app.persist(HOW_TO_COPY);
  }

  /** @param {Partial<LearnState>} changes */
  #set(changes) {
    const [{ store }, before] = [this.#app, this.state];
    store.update({ learn: { ...before, ...changes } });
    if (store.state.place === "learn") this.#writeAddress();
    this.work.note(before, this.state);
  }

  #writeAddress() {
    const [{ page }, link] = [this.state, writeLink(this.state)];
    const address = isSecret(page) ? `#learn=${page}` : link;
    if (isSecret(page)) this.#app.tabStorage.set(`learn.${address}`, link);
    this.#app.navigation.rewrite(address);
  }

  /**
   * The answer, or for a moment the one before.
   * @param {string} job
   */
  #answerTo(job) {
    const work = this.#app.store.state.jobs[WORK];
    if (work?.question.job !== job) return undefined;
    return answerOf(work) ?? (this.isStale ? this.#lastAnswer : undefined);
  }

  #noteOwn() {
    const { text, isStored } = this.own;
    this.#app.store.update({ learn: { ...this.state, hasOwn: Boolean(text), isStored } });
  }

  /**
   * Anything but a step of a run ends the run.
   * @param {Partial<LearnState>} changes
   * @param {number} [delay] The milliseconds before the worker is asked.
   */
  #change(changes, delay) {
    const { store, jobs } = this.#app;
    this.#stopRunning();
    this.#stopWaiting();
    this.#isTyping = true;
    this.#set({ isRunning: false, ...changes });
    const ask = () => {
      const question = questionOf(this.state);
      if (store.state.jobs[WORK]?.question.job !== question.job) jobs.want(WORK);
      jobs.want(WORK, question);
      this.#isTyping = false;
      this.#serveWaiting();
    };
    if (delay) this.#stopWaiting = realClock.after(delay, ask);
    else ask();
  }
}

/**
 * @param {LearnState} state
 * @returns {Question}
 */
function questionOf({ page, texts, done, tried, level, answers, filledIn, ...state }) {
  const worker = "learn";
  if (subjectOf(page)) return { worker, job: "lessonOnGame", args: [page, state.settings] };
  if (page === "by-hand") return { worker, job: "byHand", args: [texts, done, tried] };
  if (page === "sheets")
    return { worker, job: "sheets", args: [state.setName, level, state.students] };
  if (page === "exercise")
    return {
      worker,
      job: "exercise",
      args: [state.seed, level, state.isChecked ? answers : undefined],
    };
  if (page === "homework")
    return {
      worker,
      job: "homework",
      args: [filledIn.code, filledIn.id, filledIn.answers ?? [], state.paper.secret],
    };
  if (page === "marking") {
    const uploads = [...state.uploads, { name: "the pasted text", text: state.pasted }];
    return { worker, job: "marking", args: [state.set, uploads, urlOf("")] };
  }
  return { worker, job: "lesson", args: [page, texts] };
}
