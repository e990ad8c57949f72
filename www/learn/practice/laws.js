// A student's laws, which are stored as they are typed. A link holds them too.

import { KeptText } from "../../core/kept-text.js";
import { LAWS } from "../course.js";
import { HOW_TO_COPY } from "../state.js";

/** @import { App } from "../../app.js" */
/** @import { Settings } from "../../pkg/full.js" */
/** @import { Learn } from "../actions.js" */

/** In the stored text, each law follows a line with this and its name. */
const HEADING = "//// ";

/** @param {Settings} settings */
function textOf(settings) {
  const written = Object.keys(LAWS).filter((name) => settings[name]);
  return written.map((name) => `\n${HEADING}${name}\n${settings[name]}`).join("");
}

/**
 * @param {string} text
 * @returns {Settings}
 */
function lawsIn(text) {
  const parts = text.split(new RegExp(`\n${HEADING}(${Object.keys(LAWS).join("|")})\n`));
  const pairs = parts.flatMap((part, place) => (place % 2 ? [[part, parts[place + 1]]] : []));
  return { ...LAWS, ...Object.fromEntries(pairs) };
}

export class Laws {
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
      key: "laws",
      heading: "Your laws",
      what: "Your earlier set of laws",
      bringBack: (text) => {
        this.kept.replace(text);
        return learn.open({ page: "laws", settings: { law: "start", ...lawsIn(text) } });
      },
      onHeard: () => this.#isOnShow && learn.adjust(lawsIn(this.kept.text)),
    });
  }

  get #isOnShow() {
    return this.#app.store.state.place === "learn" && this.#learn.state.page === "laws";
  }

  /**
   * A link with no laws of its own opens on the student's. So does an earlier entry of this tab's
   * history, or Back would undo what has been typed since.
   * @param {Settings} settings
   */
  completed(settings) {
    const text = textOf(settings);
    const isOwn = !text || this.#own.has(text);
    return "start" in settings && isOwn ? { ...settings, ...lawsIn(this.kept.text) } : settings;
  }

  /** The texts that the student has had on show in this tab. */
  #own = new Set();

  /**
   * Somebody else's laws become the student's own with the first change to them.
   * @param {string} name
   * @param {string} typed
   * @param {boolean} isPasted
   */
  type(name, typed, isPasted) {
    const { settings } = this.#learn.state;
    const [before, text] = [textOf(settings), textOf({ ...settings, [name]: typed })];
    if (before !== this.kept.text || (isPasted && settings[name])) this.kept.replace(text);
    else this.kept.edit(text);
    this.#own.add(before).add(text);
    this.#app.persist(HOW_TO_COPY);
    this.#learn.adjust({ [name]: typed });
  }

  /** @param {string} law */
  turnTo(law) {
    this.#learn.change({ settings: { ...this.#learn.state.settings, law }, hints: 0 });
  }

  /** @param {"laws" | "your-agent"} page The laws on show come along. */
  takeTo(page) {
    const { law = "start", ...laws } = this.#learn.state.settings;
    this.#learn.open({ page, step: 0, settings: { law, ...laws } });
  }
}
