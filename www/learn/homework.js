// What a lecturer and a student can do with a homework.

import { download } from "../core/files.js";
import { answerOf } from "../core/jobs.js";
import { urlOf } from "../core/links.js";
import { KINDS } from "./examples.js";
import { freshSecret, WORK, writeLink } from "./state.js";
import { uploadsIn } from "./uploads.js";

/** @import { App } from "../app.js" */
/** @import { HomeworkView } from "../pkg/full.js" */
/** @import { Learn } from "./actions.js" */
/** @import { LearnState } from "./state.js" */

const HELD = "learn.hand-ins";

/** @param {string} code */
export const linkOfPaper = (code) => urlOf(`#learn=homework&work=${code}`);

export class Homework {
  #app;
  #learn;

  /**
   * @param {App} app
   * @param {Learn} learn
   */
  constructor(app, learn) {
    this.#app = app;
    this.#learn = learn;
  }

  /** The sets whose links have been handed out from this browser, the newest first. */
  get sets() {
    const kept = this.#app.earlier.versions(this.#learn.work);
    return kept.filter(({ text }) => text.startsWith("#learn=marking"));
  }

  /** @returns {HomeworkView | undefined} */
  get paper() {
    const job = this.#app.store.state.jobs[WORK];
    return job?.question.job === "homework" ? answerOf(job) : undefined;
  }

  /** @param {string} name */
  rename(name) {
    this.#learn.change({ set: { ...this.#learn.state.set, name } });
  }

  /** @param {string} kind */
  toggle(kind) {
    const { set } = this.#learn.state;
    const isPicked = (/** @type {string} */ other) =>
      set.kinds.split(",").includes(other) !== (other === kind);
    this.#learn.change({ set: { ...set, kinds: Object.keys(KINDS).filter(isPicked).join() } });
  }

  startAnother() {
    const set = {
      ...this.#learn.state.set,
      name: `Homework ${this.sets.length + 1}`,
      secret: freshSecret(),
    };
    this.#learn.change({ set });
    this.#hold({ pasted: "", uploads: [] });
  }

  /** @param {string} link Once a link is out, the set must not be lost. */
  handOut(link) {
    const { state, work } = this.#learn;
    this.#app.dialogs.shareText(link);
    this.#app.earlier.keep(work, {
      text: writeLink(state),
      title: `${state.set.name}: your link for marking`,
    });
    this.#app.persist("press Copy my link for marking, and save that link");
  }

  /** @param {string} pasted */
  paste(pasted) {
    this.#hold({ pasted }, true);
  }

  /** @param {File[]} files */
  async add(files) {
    const added = await Promise.all(files.map((file) => uploadsIn(file)));
    this.#hold({ uploads: [...this.#learn.state.uploads, ...added.flat()] });
  }

  clear() {
    this.#hold({ uploads: [] });
  }

  /** @param {string} id Whatever was answered under it in this browser comes back. */
  begin(id) {
    const { code } = this.#learn.state.filledIn;
    if (!id.trim()) throw new Error("enter your ID first");
    const kept = this.#app.storage.get(this.#keyOf(id));
    this.#learn.change({ filledIn: { code, id, answers: kept?.split("\n") } });
  }

  changeId() {
    this.#learn.change({ filledIn: { code: this.#learn.state.filledIn.code, id: "" } });
  }

  /**
   * The answers so far. Those in the state come first, since the worker's copy may be out of date.
   */
  get answers() {
    const [given, { answers = [] } = {}] = [this.#learn.state.filledIn.answers, this.paper];
    return answers.map((answer, place) => given?.[place] ?? answer);
  }

  /**
   * @param {number} question
   * @param {string} answer
   */
  answer(question, answer) {
    const { filledIn, paper } = this.#learn.state;
    if (paper.secret || !this.paper) return;
    const [{ id }, answers] = [this.paper, this.answers.with(question, answer)];
    this.#app.storage.set(this.#keyOf(id), answers.join("\n"));
    this.#learn.change({ filledIn: { ...filledIn, id, answers } });
    this.#app.persist("press Copy my hand-in, and save the link");
  }

  /** @param {number} question Writes down the clause that is picked, right or wrong. */
  addLine(question) {
    const { picked, kept } = this.#learn.state;
    const step = `${picked.map((line) => line + 1).join("-")}:${kept.join(" ")}`;
    this.#learn.change({ picked: [], kept: [] });
    this.answer(question, [this.answers[question], step].filter(Boolean).join(";"));
  }

  /** @param {number} question */
  removeLine(question) {
    this.#learn.change({ picked: [], kept: [] });
    this.answer(question, this.answers[question].replace(/;?[^;]*$/, ""));
  }

  /**
   * Puts the paper's latest code in the address, so that the address is always the link to hand in,
   * and keeps that link as an earlier version.
   * @param {HomeworkView} paper
   */
  keep({ code, name, id, answers }) {
    const { state, work } = this.#learn;
    if (code === state.paper.code) return;
    this.#learn.change({ paper: { ...state.paper, code } });
    // The new version replaces only the one that it was made from. So editing from an old link does
    // not erase a version with newer answers.
    const [text, title] = [writeLink(this.#learn.state), `${name}: the answers of ${id}`];
    if (answers.some(Boolean)) this.#app.earlier.keep(work, { text, title }, writeLink(state));
  }

  /** @param {HomeworkView} paper */
  save({ name, id, code }) {
    download(`${`${name}-${id}`.replace(/[^\p{L}\p{N}]+/gu, "-")}.txt`, `${linkOfPaper(code)}\n`);
  }

  /** The hand-ins that this tab held before a reload. */
  get held() {
    return this.#app.tabStorage.list(HELD, ({ uploads }) => uploads)[0];
  }

  /** @type {(changes: Partial<LearnState>, isTyped?: boolean) => void} */
  #hold(changes, isTyped) {
    this.#learn.change(changes, isTyped);
    const { pasted, uploads } = this.#learn.state;
    this.#app.tabStorage.set(HELD, JSON.stringify([{ pasted, uploads }]));
  }

  /** @param {string} id */
  #keyOf(id) {
    return `homework.${this.paper?.set}.${id.trim().toLowerCase()}`;
  }
}
