// Keeps proofs by hand and the answers to exercises, each as the link that opens it.

import { EXAMPLES } from "./examples.js";
import { writeLink } from "./state.js";

/** @import { App } from "../app.js" */
/** @import { Work } from "../core/earlier.js" */
/** @import { Texts } from "../pkg/full.js" */
/** @import { Place } from "./state.js" */

/** @param {Texts} texts */
const keyOf = ({ kb, ask }) => `proof.${JSON.stringify([kb.trim(), ask.trim()])}`;

/** @param {Place} place */
function proofOf(place) {
  const { example, texts, done } = place;
  const steps = `${Math.ceil(done.length / 2)} ${done.length > 2 ? "steps" : "step"}`;
  const about = example ? EXAMPLES[example].title : "Your sentences";
  return {
    text: writeLink({ ...place, page: "by-hand" }),
    title: `${about}: ${steps} by hand towards ${texts.ask.slice(0, 80)}`,
  };
}

/** @param {Place} place Without an answer there is nothing to keep. */
function exerciseOf(place) {
  const answered = place.answers.filter(Boolean).length;
  const title = `Exercise ${place.seed}, level ${place.level}: ${answered} answered`;
  return answered ? { text: writeLink({ ...place, page: "exercise" }), title } : undefined;
}

/** @implements {Work} */
export class KeptWork {
  key = "lessons";
  heading = "Proofs, exercises and homework";
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
  }

  present() {
    const { learn } = this.#app.store.state;
    return learn && writeLink(learn);
  }

  /** @param {string} link */
  bringBack(link) {
    return this.#app.navigation.open(link);
  }

  /**
   * How far this tab had got with these sentences, so that a proof comes back when they do.
   * @param {Texts} texts
   * @returns {number[]}
   */
  proofFor(texts) {
    return this.#app.tabStorage.list(keyOf(texts), Number.isInteger);
  }

  /**
   * Every change of Learn's state comes through here.
   * @param {Place} before
   * @param {Place} now
   */
  note(before, now) {
    this.#noteProof(before, now);
    this.#noteAnswers(before, now);
  }

  /** @type {(whole: string, part: string) => boolean} A proof's link ends with its steps. */
  contains(whole, part) {
    return part.includes("&done=") && whole.startsWith(`${part}-`);
  }

  /**
   * @param {Place} before
   * @param {Place} now
   */
  #noteProof(before, now) {
    const { earlier, tabStorage } = this.#app;
    const isSameProblem = keyOf(before.texts) === keyOf(now.texts);
    if (isSameProblem && `${before.done}` === `${now.done}`) return;
    tabStorage.set(keyOf(now.texts), now.done.length ? JSON.stringify(now.done) : undefined);
    const hasGrown = isSameProblem && before.done.every((line, place) => line === now.done[place]);
    if (before.done.length && !hasGrown) earlier.putAside(this, proofOf(before), "Your proof");
    if (now.done.length) earlier.keep(this, proofOf(now));
  }

  /**
   * @param {Place} before
   * @param {Place} now
   */
  #noteAnswers(before, now) {
    const [{ earlier }, old, exercise] = [this.#app, exerciseOf(before), exerciseOf(now)];
    if (old?.text === exercise?.text) return;
    const isSame = exercise && before.seed === now.seed && before.level === now.level;
    const hasGrown =
      isSame && before.answers.every((answer, place) => !answer || now.answers[place]);
    if (old && !hasGrown) earlier.putAside(this, old, "The exercise with your answers");
    if (exercise) earlier.keep(this, exercise, hasGrown ? old?.text : undefined);
  }
}
