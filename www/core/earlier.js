// Nothing that a person made is destroyed. Whatever replaces or cuts a piece of work puts it here
// first, in the browser's storage, and from here it is offered back.

/** @import { BrowserStorage } from "./storage.js" */
/**
 * @typedef {object} Version
 * @property {string} text
 * @property {number} time
 * @property {string} [title] Without one, the text is shown.
 * @property {{date: string, helps: import("../pkg/full.js").Help[]}} [daily] If it is the player's own game of a day.
 */
/**
 * One kind of thing that a person makes, such as games or an agent's code.
 * @typedef {object} Work
 * @property {string} key Its versions are stored under `KEY.earlier`.
 * @property {string} heading
 * @property {() => string | undefined} present The text of the one on show.
 * @property {(text: string, version: Omit<Version, "time">) => unknown} bringBack
 * @property {(whole: string, part: string) => boolean} [contains] A version that another contains is not kept beside it.
 */

export const MOST_VERSIONS = 1000;
/** This many of the newest stay, however large they are. */
const FEWEST_VERSIONS = 3;
/**
 * The most characters that the older versions of one work may take in all, so that they do not fill
 * the browser's storage.
 */
const MOST_CHARACTERS = 300_000;

/** @param {Version} version */
const isVersion = ({ text, time, title = "" }) =>
  typeof text === "string" && typeof title === "string" && Number.isFinite(time);

export class Earlier {
  #storage;
  #toast;

  /**
   * @param {BrowserStorage} storage
   * @param {(text: string, bringBack: () => unknown) => void} toast
   */
  constructor(storage, toast) {
    this.#storage = storage;
    this.#toast = toast;
  }

  /**
   * @param {Work} work
   * @returns {Version[]} The newest first.
   */
  versions({ key }) {
    return this.#storage.list(`${key}.earlier`, isVersion);
  }

  /**
   * Keeps a version without a word, and says whether the browser took it.
   * @param {Work} work
   * @param {Omit<Version, "time">} version
   * @param {string} [outgrown] A text that this one continues, and that need not stay beside it.
   */
  keep(work, version, outgrown) {
    const whole = this.#wholeOf(work, version);
    /** @param {Version} other */
    const isNeeded = ({ text }) =>
      text !== whole.text && text !== outgrown && !work.contains?.(whole.text, text);
    return this.#storage.changeList(
      `${work.key}.earlier`,
      isVersion,
      (/** @type {Version[]} */ old) =>
        newest([{ ...whole, time: Date.now() }, ...old.filter(isNeeded)]),
    );
  }

  /**
   * Keeps a version that has just left the screen, says so, and offers it back.
   * @param {Work} work
   * @param {Omit<Version, "time">} version
   * @param {string} what It begins a sentence, as "Your earlier draft" does.
   */
  putAside(work, version, what) {
    const limit = this.keep(work, version) ? "" : ", but only until this page is left";
    const whole = this.#wholeOf(work, version);
    this.#toast(`${what} is kept${limit}.`, () => work.bringBack(whole.text, whole));
  }

  /**
   * The stored version that contains this one, or else this one. If a person presses Back twice,
   * they should be offered the work as it was before the first press.
   * @param {Work} work
   * @param {Omit<Version, "time">} version
   */
  #wholeOf(work, version) {
    return this.versions(work).find(({ text }) => work.contains?.(text, version.text)) ?? version;
  }
}

/** @param {Version[]} versions The newest first. */
function newest(versions) {
  let characters = 0;
  return versions.slice(0, MOST_VERSIONS).filter(({ text, title = "" }, index) => {
    // One huge text must not push all the others out.
    if (index < FEWEST_VERSIONS) return true;
    const fits = characters + text.length + title.length <= MOST_CHARACTERS;
    if (fits) characters += text.length + title.length;
    return fits;
  });
}
