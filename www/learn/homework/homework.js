// What a student can do with a homework. The browser's storage holds their latest answers: every tab
// reads and follows those, and no link replaces them unless the student says so.

import { download } from "../../core/files.js";
import { answerOf } from "../../core/jobs.js";
import { urlOf } from "../../core/links.js";
import { WORK } from "../state.js";

/** @import { App } from "../../app.js" */
/** @import { HomeworkView } from "../../pkg/full.js" */
/** @import { Learn } from "../actions.js" */

/** @param {string} code */
const addressOf = (code) => `#learn=homework&work=${code}`;
/** @param {string} code */
export const linkOfPaper = (code) => urlOf(addressOf(code));
/** @param {HomeworkView} paper */
const keyOf = ({ set, id }) => `homework.${set}.${id.toLowerCase()}`;

export class Homework {
  #app;
  #learn;
  /** @type {Set<string>} The keys under which other tabs' answers are followed. */
  #watched = new Set();

  /**
   * @param {App} app
   * @param {Learn} learn
   */
  constructor(app, learn) {
    this.#app = app;
    this.#learn = learn;
  }

  /** The latest version of each paper that has been open in this browser, the newest first. */
  get papers() {
    const versions = this.#app.earlier.versions(this.#learn.work);
    const all = versions.filter(({ text }) => text.startsWith(addressOf("")));
    return all.filter(({ title }, place) => all.findIndex((it) => it.title === title) === place);
  }

  /** @returns {HomeworkView | undefined} */
  get paper() {
    const job = this.#app.store.state.jobs[WORK];
    return job?.question.job === "homework" ? answerOf(job) : undefined;
  }

  /** The answers so far. The worker's copy may be out of date. */
  get answers() {
    const { key } = this.#learn.state.filledIn;
    const stored = key === undefined ? undefined : this.#stored(key);
    return this.paper?.answers.map((answer, place) => stored?.[place] ?? answer) ?? [];
  }

  /**
   * The numbers of the questions that the link answers otherwise than the browser does. A link does
   * not say when it was made, so only the student knows which answers are the newer.
   */
  get disputed() {
    const { paper } = this;
    if (!paper?.answers.some(Boolean) || this.#learn.state.filledIn.key) return [];
    const stored = this.#stored(keyOf(paper));
    if (!stored?.some(Boolean)) return [];
    return stored.flatMap((answer, place) => (answer === paper.answers[place] ? [] : [place + 1]));
  }

  /** @param {string} id Whatever was answered under it in this browser comes back. */
  begin(id) {
    const { filledIn, paper } = this.#learn.state;
    if (!id.trim()) throw new Error("enter your ID first");
    this.#learn.change({ filledIn: { code: filledIn.code, id, outgrown: paper.code } });
  }

  changeId() {
    this.#learn.change({ filledIn: { code: this.#learn.state.filledIn.code, id: "" } });
  }

  /** @param {"link" | "browser"} whose The other answers are kept as an earlier version. */
  async goOnWith(whose) {
    const paper = /** @type {HomeworkView} */ (this.paper);
    const stored = this.#stored(keyOf(paper)) ?? [];
    const own = await this.#app.jobs.call("learn", "homework", paper.code, paper.id, stored);
    if (this.paper !== paper) return;
    const [chosen, other] = whose === "link" ? [paper, own] : [own, paper];
    this.#keep(other);
    this.#goOn(chosen, chosen.answers);
  }

  /**
   * @param {number} question
   * @param {string} answer
   */
  answer(question, answer) {
    const { filledIn, paper } = this.#learn.state;
    if (!filledIn.key || !this.paper) {
      // This also draws the page again, which takes back what was typed.
      return this.#app.toast("First choose, at the top, which answers to go on with.");
    }
    this.#goOn(this.paper, this.answers.with(question, answer), paper.code);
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
   * Takes in a paper from the worker. Its code goes in the address, so that the address is always
   * the link to hand in, and that link is kept as a version.
   * @param {HomeworkView} paper
   */
  receive(paper) {
    const { filledIn, paper: linked } = this.#learn.state;
    if (linked.secret || this.disputed.length) return;
    if (paper.id && !filledIn.key) {
      const isBlank = !paper.answers.some(Boolean);
      const answers = (isBlank && this.#stored(keyOf(paper))) || paper.answers;
      return this.#goOn(paper, answers, filledIn.outgrown);
    }
    if (paper.code !== linked.code) this.#learn.change({ paper: { code: paper.code } });
    if (!filledIn.isFollowed) this.#keep(paper, filledIn.outgrown);
  }

  /** @param {HomeworkView} paper */
  save({ name, id, code }) {
    download(`${`${name}-${id}`.replace(/[^\p{L}\p{N}]+/gu, "-")}.txt`, `${linkOfPaper(code)}\n`);
  }

  /** @type {(paper: HomeworkView, answers: string[], outgrown?: string) => void} */
  #goOn(paper, answers, outgrown) {
    const [{ storage }, key] = [this.#app, keyOf(paper)];
    if (!this.#watched.has(key)) storage.watch(key, () => this.#follow(key));
    this.#watched.add(key);
    storage.set(key, answers.join("\n"));
    const { code } = this.#learn.state.filledIn;
    this.#learn.change({ filledIn: { code, id: paper.id, key, answers, outgrown } });
  }

  /** @param {string} key */
  #follow(key) {
    const [{ page, filledIn }, answers] = [this.#learn.state, this.#stored(key)];
    if (page !== "homework" || filledIn.key !== key || !answers) return;
    this.#learn.change({
      filledIn: { ...filledIn, answers, isFollowed: true },
      picked: [],
      kept: [],
    });
  }

  /** @type {(paper: HomeworkView, outgrown?: string) => void} */
  #keep({ code, title, id }, outgrown) {
    const version = { text: addressOf(code), title: id ? `${title}: the answers of ${id}` : title };
    const continues = outgrown && addressOf(outgrown);
    this.#app.earlier.keep(this.#learn.work, { ...version, continues });
  }

  /** @param {string} key */
  #stored(key) {
    return this.#app.storage.get(key)?.split("\n");
  }
}
