// Which page of Learn is on show, and at which step. Every change of Learn's state passes through here.

import { realClock } from "../core/clock.js";
import { isRefusal } from "../core/errors.js";
import { answerOf } from "../core/jobs.js";
import { readLook } from "../core/look.js";
import { PAGES } from "./course.js";
import { Homework } from "./homework/homework.js";
import { Marking } from "./homework/marking.js";
import { KeptSets } from "./kept-sets.js";
import { KeptWork } from "./kept-work.js";
import { Hand } from "./lessons/hand.js";
import { neighbourInLectures } from "./lessons/lectures.js";
import { createMapBoard } from "./lessons/map.js";
import { OwnSentences } from "./lessons/own-sentences.js";
import { Exercises } from "./practice/exercises.js";
import { Laws } from "./practice/laws.js";
import { Sheets } from "./practice/sheets.js";
import { questionOf } from "./question.js";
import {
  examplesOf,
  HOW_TO_COPY,
  isLesson,
  isSecret,
  LAST_STEP,
  MY_GAME,
  methodOf,
  pageIn,
  partsOf,
  readLink,
  subjectOf,
  textsOf,
  UNTOUCHED,
  usualSettings,
  WORK,
  writeLink,
} from "./state.js";

/** @import { App } from "../app.js" */
/** @import { ByHand, Lesson, Settings } from "../pkg/full.js" */
/** @import { Page } from "./course.js" */
/** @import { LearnState, Place } from "./state.js" */

/** In milliseconds: the time to read a step or to watch one, and the pause that ends some typing. */
const [READING, GLANCE, TYPING] = [2200, 250, 300];
const NOTHING_YET = { trials: [], filledIn: { code: "" }, pasted: "", uploads: [] };

export class Learn {
  #app;
  /** @type {any} It stays on show while the sentences are half typed. */
  lastAnswer;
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
    this.sets = new KeptSets(app, this.work);
    this.hand = new Hand(this);
    this.exercises = new Exercises(this);
    this.homework = new Homework(app, this);
    this.marking = new Marking(app, this);
    this.sheets = new Sheets(app, this);
    this.laws = new Laws(app, this);
    this.own = new OwnSentences(app, this);
    this.boards = [createMapBoard(this), createMapBoard(this)];
    app.store.update({
      learn: {
        ...readLink("#learn=map"),
        ...UNTOUCHED,
        ...NOTHING_YET,
        hasOwn: false,
        isStored: true,
      },
    });
    this.own.updateState();
    app.store.subscribe(({ jobs, place }, before) => {
      if (place !== "learn" && this.state.isRunning) this.change({});
      const answer = jobs[WORK] !== before.jobs[WORK] && jobs[WORK]?.result;
      if (answer) this.lastAnswer = answer;
      if (answer?.isRight && answer.done) this.#takeResolvent(answer);
      if (answer?.questions) this.homework.receive(answer);
      if (answer?.marked) this.marking.keepIfInUse(answer.title);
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

  get canBeStepped() {
    return isLesson(this.state.page) && !this.isStale;
  }

  /** The step on show. A link may name one beyond the last. */
  get stepShown() {
    return Math.min(this.state.step, (this.lesson?.stepCount ?? 1) - 1);
  }

  /** What is said at that step. A live lesson has only the step that it was last asked for. */
  get told() {
    const steps = this.lesson?.steps;
    return steps?.[this.stepShown] ?? steps?.[0];
  }

  /** @param {string} address Plain `#learn` returns to the page where Learn was left. */
  enter(address) {
    if (address !== "#learn") {
      const place = this.#read(this.#remembered(address));
      const done = place.page === "by-hand" ? place.done : this.work.proofFor(place.texts);
      const opened = place.page === "homework" && { filledIn: { code: place.paper.code } };
      const handIns = place.page === "marking" && this.marking.handInsOf(place.set.secret);
      this.lastAnswer = undefined;
      // Without this, the figure of the page that is left would be drawn at the new page's step.
      if (place.page !== this.state.page || opened) this.#app.jobs.want(WORK);
      this.change({
        ...UNTOUCHED,
        done: this.state.done,
        isEditing: false,
        isKeyShown: false,
        ...partsOf({ ...place, done, settings: this.laws.completed(place.settings) }),
        ...opened,
        ...handIns,
      });
      if (handIns) this.marking.load();
    } else this.change({});
    this.#writeAddress();
  }

  /** @param {Page} page Somebody's own sentences come along. */
  go(page) {
    const [{ example }, method, subject] = [this.state, methodOf(page), subjectOf(page)];
    /** @type {(it: Page) => it is "laws" | "your-agent"} */
    const hasLaws = (it) => it === "laws" || it === "your-agent";
    if (hasLaws(page) && hasLaws(this.state.page)) return this.laws.takeTo(page);
    const isSameLesson = PAGES[page].lesson === PAGES[this.state.page].lesson;
    if (subject) {
      const usual = usualSettings(page);
      const shared = Object.entries(this.state.settings).filter(
        ([key]) => isSameLesson && key in usual,
      );
      return this.open({ page, step: 0, settings: { ...usual, ...Object.fromEntries(shared) } });
    }
    if (page === "marking" || (page === "sheets" && this.sets.of(page).length))
      return this.#app.attempt(() => this.#app.navigation.open(`#learn=${page}`));
    if (!method || !example || isSameLesson) return this.open({ page, step: 0 });
    this.open({ page, step: 0, example: examplesOf(method)[0] });
  }

  /**
   * @param {Settings} changes
   * @param {boolean} [isTyped]
   */
  adjust(changes, isTyped = true) {
    const { page, settings, step } = this.state;
    const starts = "sentence" in changes || "map" in changes;
    const next = PAGES[page].isLive ? LAST_STEP : starts ? 0 : step;
    this.change({ step: next, settings: { ...settings, ...changes } }, isTyped);
  }

  /** @param {string} cave A link, or the name of a preset. */
  showCave(cave) {
    const { page } = this.state;
    const isUsual = cave === usualSettings(page).cave;
    this.open({ step: 0, settings: usualSettings(page, isUsual ? undefined : cave) });
  }

  /** @param {[number, string]} asked The time, and the question that the book's agent asked then. */
  showProof([time, question]) {
    const { jobs, navigation, attempt } = this.#app;
    const { cave } = this.state.settings;
    return attempt(async () =>
      navigation.lookFromLesson(await jobs.call("learn", "agentsProof", cave, time, question)),
    );
  }

  /** @param {string} example */
  showExample(example) {
    this.open({ example, step: 0 });
  }

  async useMyGame() {
    const { jobs, store, navigation } = this.#app;
    const last = navigation.lastGame;
    const { page } = this.state;
    const isExplored = store.state.catalogue.find(({ game }) => game === last?.game)?.isExplored;
    const isDuel = page === "duel-tree";
    if (!last || !(PAGES[page].drags || (isDuel ? last.game === "duel" : isExplored)))
      throw new Error(
        `begin a game of ${isDuel ? "Duel" : "Classic or Wumplus"} first, and then come back here`,
      );
    if (subjectOf(page)) {
      const settings = PAGES[page].drags
        ? { ...this.state.settings, map: await jobs.call("learn", "asMap", last.position) }
        : usualSettings(page, last.position);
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

  /** @param {number} step */
  seek(step, isRunning = false) {
    if (!this.lesson) return;
    const [last, pause] = [
      this.lesson.stepCount - 1,
      this.lesson.stage.method === "charts" ? GLANCE : READING,
    ];
    this.change({ step: Math.min(Math.max(step, 0), last), isRunning: isRunning && step < last });
    if (this.state.isRunning)
      this.#stopRunning = realClock.after(pause, () =>
        this.whenReady(() => this.state.isRunning && this.seek(step + 1, true)),
      );
  }

  step() {
    if (this.sheet?.hint) this.hand.hint();
    else if (this.sheet) this.#turnLesson(1);
    else if (this.stepShown + 1 === this.lesson?.stepCount) this.#turnLesson(1);
    else this.seek(this.stepShown + 1);
  }

  back() {
    if (this.state.page === "by-hand") this.hand.back();
    else if (this.stepShown) this.seek(this.stepShown - 1);
    else this.#turnLesson(-1);
  }

  /**
   * In Present, the link of the lesson that comes after this one, or before it.
   * @param {1 | -1} way
   */
  neighbour(way) {
    const isPresenting = this.#app.store.state.frame === "present";
    return isPresenting ? neighbourInLectures(this.state, way) : undefined;
  }

  /** @param {1 | -1} way */
  #turnLesson(way) {
    const link = this.neighbour(way);
    if (!link) return;
    // Otherwise this example's first step would be on show until the next one is ready.
    this.#app.jobs.want(WORK);
    this.#app.attempt(() =>
      this.#app.navigation.open(way < 0 ? `${link}&step=${LAST_STEP + 1}` : link),
    );
  }

  toggleRun() {
    if (this.state.isRunning) this.change({});
    else this.seek((this.stepShown + 1) % (this.lesson?.stepCount ?? 1), true);
  }

  /**
   * The full link for an address. A page whose link gives answers away shows only its name in the
   * address bar, so its link is looked up in storage. Any other address is returned unchanged.
   * @param {string} address
   */
  #remembered(address) {
    const page = pageIn(address);
    if ((page !== "marking" && page !== "sheets") || address !== `#learn=${page}`) return address;
    return this.#app.tabStorage.get(`learn.${address}`) ?? this.sets.of(page)[0]?.text ?? address;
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
  async open(changes) {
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
    return answerOf(work) ?? (this.isStale ? this.lastAnswer : undefined);
  }

  /**
   * Anything but a step of a run ends the run.
   * @param {Partial<LearnState>} changes
   * @param {boolean} [isTyped] If so, the worker is asked only once the typing pauses.
   */
  change(changes, isTyped) {
    const { store, jobs } = this.#app;
    this.#stopRunning();
    this.#stopWaiting();
    this.#isTyping = true;
    this.#set({ isRunning: false, ...changes });
    const ask = () => {
      const question = questionOf(this.state);
      if (store.state.jobs[WORK]?.question.job !== question?.job) jobs.want(WORK);
      jobs.want(WORK, question);
      this.#isTyping = false;
      this.#serveWaiting();
    };
    if (isTyped) this.#stopWaiting = realClock.after(TYPING, ask);
    else ask();
  }
}
