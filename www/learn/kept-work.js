// Keeps proofs by hand and the answers to exercises, each as the link that opens it.

import { EXAMPLES } from "./lessons/examples.js";
import { writeLink } from "./state.js";

/** @import { App } from "../app.js" */
/** @import { Version, Work } from "../core/earlier.js" */
/** @import { Texts } from "../pkg/full.js" */
/** @import { Place } from "./state.js" */

/** @param {Texts} texts */
const keyOf = ({ kb, ask }) => `proof.${JSON.stringify([kb.trim(), ask.trim()])}`;

/** @param {Place} place Without a step there is nothing to keep. */
function proofOf(place) {
  const { example, texts, done } = place;
  const steps = `${Math.ceil(done.length / 2)} ${done.length > 2 ? "steps" : "step"}`;
  const about = example ? EXAMPLES[example].title : "Your sentences";
  const title = `${about}: ${steps} by hand towards ${texts.ask.slice(0, 80)}`;
  return done.length ? { text: writeLink({ ...place, page: "by-hand" }), title } : undefined;
}

/** @param {Place} place Without an answer there is nothing to keep. */
function exerciseOf(place) {
  const answered = place.answers.filter(Boolean).length;
  const title = `Exercise ${place.seed}, level ${place.level}: ${answered} answered`;
  return answered ? { text: writeLink({ ...place, page: "exercise" }), title } : undefined;
}

/**
 * @param {Place} place
 * @param {Place} [before] An answer that is being typed takes the place of what stood before it.
 */
function typedOf(place, before) {
  const { kind, seed, answer } = place.settings;
  if (place.page !== "practice" || !answer?.trim()) return undefined;
  const isSame =
    before?.page === "practice" && before.settings.seed === seed && before.settings.kind === kind;
  const title = `Exercise ${seed}: ${answer.slice(0, 80)}`;
  return { text: writeLink(place), title, continues: isSame ? writeLink(before) : undefined };
}

/** @param {string} link An exercise's seed and level, and each answer with its number. */
function itemsOf(link) {
  const keys = new URLSearchParams(link);
  const answers = (keys.get("answers") ?? "").split(",");
  const numbered = answers.flatMap((answer, place) => (answer ? [`${place}:${answer}`] : []));
  return [`${keys.get("seed")} at level ${keys.get("level")}`, ...numbered];
}

/** @implements {Work} */
export class KeptWork {
  key = "lessons";
  heading = "Proofs, exercises and homework";
  what = "Your earlier work";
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
    if (keyOf(before.texts) !== keyOf(now.texts) || `${before.done}` !== `${now.done}`) {
      const done = now.done.length ? JSON.stringify(now.done) : undefined;
      this.#app.tabStorage.set(keyOf(now.texts), done);
      this.#follow(proofOf(before), proofOf(now));
    }
    this.#follow(typedOf(before), typedOf(now, before), true);
    // Changing one's mind about a square needs no notice.
    const isSame = before.seed === now.seed && before.level === now.level;
    this.#follow(exerciseOf(before), exerciseOf(now), isSame && now.answers.some(Boolean));
  }

  /** @type {(whole: string, part: string) => boolean} */
  contains(whole, part) {
    // A proof's link ends with its steps.
    if (part.includes("&done=")) return whole.startsWith(`${part}-`);
    const areExercises = [whole, part].every((link) => link.startsWith("#learn=exercise&"));
    return areExercises && itemsOf(part).every((item) => itemsOf(whole).includes(item));
  }

  /** @type {(before?: Version, now?: Version, isQuiet?: boolean) => void} */
  #follow(before, now, isQuiet) {
    if (before?.text === now?.text) return;
    this.#app.earlier.replace(this, before, now, isQuiet);
    if (now) this.#app.earlier.keep(this, now);
  }
}
