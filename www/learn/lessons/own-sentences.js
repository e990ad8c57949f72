// The sentences that a student types, which are stored and follow them from lesson to lesson.

import { KeptText } from "../../core/kept-text.js";
import { HOW_TO_COPY, UNTOUCHED } from "../state.js";
import { EXAMPLES } from "./examples.js";

/** @import { App } from "../../app.js" */
/** @import { Texts } from "../../pkg/full.js" */
/** @import { Learn } from "../actions.js" */

/** What stands between the knowledge base and the question in the stored text. */
const ASKED = "\n// The question:\n";
/** What stands before the symbols that the worlds range over, if any are given. */
const OVER = "\n// The worlds range over:\n";

export class OwnSentences {
  #app;
  #learn;

  /**
   * @param {App} app
   * @param {Learn} learn
   */
  constructor(app, learn) {
    this.#app = app;
    this.#learn = learn;
    this.kept = new KeptText(app, {
      key: "learn",
      heading: "Your sentences",
      what: "Your earlier text",
      bringBack: (text) => this.show(text),
      onHeard: () => this.updateState(),
    });
  }

  /** @param {string} [text] An earlier version, to bring back. */
  async show(text) {
    const [sentences, over = ""] = (text ?? this.kept.text).split(OVER);
    const [kb, ask = ""] = sentences.split(ASKED);
    await this.#learn.open({ example: undefined, texts: { kb, ask, over }, step: 0 });
    if (text) this.kept.replace(text);
    this.updateState();
  }

  toggleEditing() {
    this.#learn.change({ isEditing: !this.#learn.state.isEditing });
    requestAnimationFrame(() => document.querySelector("textarea")?.focus());
  }

  /**
   * @param {Partial<Texts>} typed
   * @param {boolean} [isPasted]
   */
  type(typed, isPasted) {
    const stored = (/** @type {Texts} */ { kb, ask, over }) =>
      kb + ASKED + ask + (over && OVER + over);
    const { texts: before, example, step } = this.#learn.state;
    const isQuestion = !("kb" in typed || "over" in typed);
    // An example's list of symbols to range over may not suit other sentences, so editing the
    // knowledge base clears it.
    const hasExamplesSquares = Object.values(EXAMPLES).some(({ over }) => over === before.over);
    const texts = { ...before, ...("kb" in typed && hasExamplesSquares && { over: "" }), ...typed };
    const isOwn = !example && stored(before) === this.kept.text;
    // A question about an example lives in the link, and leaves the student's sentences alone.
    if (isOwn || !isQuestion || !this.kept.text) {
      if (isPasted || !isOwn) this.kept.replace(stored(texts));
      else this.kept.edit(stored(texts));
      this.#app.persist(HOW_TO_COPY);
    }
    // In these two lessons the steps that rule models out do not depend on the question. So a new
    // question keeps the step, and a lecturer sees its answer at once.
    const staysPut = isQuestion && ["worlds", "table"].includes(this.#learn.state.page);
    const start = {
      ...UNTOUCHED,
      step: staysPut ? step : 0,
      done: this.#learn.work.proofFor(texts),
    };
    this.#learn.change({ ...start, texts, example: undefined }, true);
    this.updateState();
  }

  /** Tells the views whether there are such sentences, and whether they could be stored. */
  updateState() {
    const { text, isStored } = this.kept;
    this.#app.store.update({ learn: { ...this.#learn.state, hasOwn: Boolean(text), isStored } });
  }
}
