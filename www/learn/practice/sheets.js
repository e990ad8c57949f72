// What a lecturer can do with a set of sheets. Once any of it has gone out, the set is kept.

import { urlOf } from "../../core/links.js";
import { freshSetName, WORK } from "../state.js";

/** @import { App } from "../../app.js" */
/** @import { SheetSet } from "../../pkg/full.js" */
/** @import { Learn } from "../actions.js" */

export class Sheets {
  #learn;

  /**
   * @param {App} app
   * @param {Learn} learn
   */
  constructor({ store }, learn) {
    this.#learn = learn;
    // The browser's own Print comes this way too.
    addEventListener("beforeprint", () => {
      const made = store.state.jobs[WORK]?.result;
      if (store.state.place === "learn" && made?.sheets) this.#keep(made);
    });
  }

  startAnother() {
    this.#learn.open({ setName: freshSetName() });
  }

  /** @param {(made: SheetSet) => unknown} use */
  handOut(use) {
    this.#learn.whenReady((made) => {
      this.#keep(made);
      use(made);
    });
  }

  /** @param {boolean} isKeyShown What is printed is always what the screen shows. */
  print(isKeyShown) {
    this.handOut(() => {
      this.#learn.change({ isKeyShown });
      // By then it has been drawn.
      requestAnimationFrame(() => window.print());
    });
  }

  /** @param {string} seed */
  linkOf(seed) {
    return urlOf(`#learn=exercise&seed=${seed}&level=${this.#learn.state.level}`);
  }

  /** @param {SheetSet} made */
  practiceLinks({ practice }) {
    return practice.map((seed, index) => `${index + 1}\t${this.linkOf(seed)}\n`).join("");
  }

  /** @param {SheetSet} made The title leaves the name out, since a projector may show it. */
  #keep({ number, sheets }) {
    this.#learn.sets.keep(
      `Set ${number}, level ${this.#learn.state.level}, for a class of ${sheets.length}`,
    );
  }
}
