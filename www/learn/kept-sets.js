// A lecturer's sets of homework and of sheets, each kept as the link that opens it.

/** @import { App } from "../app.js" */
/** @import { Work } from "../core/earlier.js" */
/** @import { KeptWork } from "./kept-work.js" */

/**
 * They have a list of their own, so that no number of proofs and exercises pushes one out.
 * @implements {Work}
 */
export class KeptSets {
  key = "sets";
  heading = "Sets for a class";
  #app;
  #lessons;

  /**
   * @param {App} app
   * @param {KeptWork} lessons Version 0.1.0 kept the sets of homework among these.
   */
  constructor(app, lessons) {
    this.#app = app;
    this.#lessons = lessons;
  }

  present() {
    return this.#lessons.present();
  }

  /** @param {string} link */
  bringBack(link) {
    return this.#lessons.bringBack(link);
  }

  /** @param {"marking" | "sheets"} page The newest come first. */
  of(page) {
    const all = [this, this.#lessons].flatMap((work) => this.#app.earlier.versions(work));
    const own = all.filter(({ text }) => text.startsWith(`#learn=${page}`));
    return own.filter(({ text }, place) => own.findIndex((set) => set.text === text) === place);
  }

  /** @param {string} title Keeps the set that is on show. */
  keep(title) {
    this.#app.earlier.keep(this, { text: `${this.present()}`, title });
    this.#app.persist("copy your own link to the set, and save it");
  }
}
