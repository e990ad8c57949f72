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

/** @implements {Work} */
export class KeptWork {
  key = "lessons";
  heading = "Proofs and exercises";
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
    return this.#app.tabShelf.list(keyOf(texts), Number.isInteger);
  }

  /**
   * Every change of Learn's state comes through here.
   * @param {Place} before
   * @param {Place} now
   */
  note(before, now) {
    this.#noteProof(before, now);
    const isSameExercise = before.seed === now.seed && before.level === now.level;
    const answered = before.answers.filter(Boolean).length;
    if (answered && !(isSameExercise && now.answers.filter(Boolean).length >= answered)) {
      const text = writeLink({ ...before, page: "exercise" });
      const title = `Exercise ${before.seed}, level ${before.level}: ${answered} answered`;
      this.#app.earlier.putAside(this, { text, title }, "The exercise with your answers");
    }
  }

  /**
   * @param {Place} before
   * @param {Place} now
   */
  #noteProof(before, now) {
    const { earlier, tabShelf } = this.#app;
    const isSameProblem = keyOf(before.texts) === keyOf(now.texts);
    if (isSameProblem && `${before.done}` === `${now.done}`) return;
    tabShelf.set(keyOf(now.texts), now.done.length ? JSON.stringify(now.done) : undefined);
    const old = proofOf(before);
    const hasGrown = isSameProblem && before.done.every((line, place) => line === now.done[place]);
    // After Back and Back again, the longest proof is the one to offer.
    const isPartOfAnother = (/** @type {string} */ link) =>
      earlier.versions(this).some(({ text }) => text.startsWith(`${link}-`));
    if (before.done.length && !hasGrown && !isPartOfAnother(old.text))
      earlier.putAside(this, old, "Your proof");
    const proof = proofOf(now);
    if (now.done.length && !isPartOfAnother(proof.text))
      earlier.keep(this, proof, hasGrown ? old.text : undefined);
  }
}
