// Nothing that a person made is destroyed. Whatever replaces or cuts a piece of work puts it here
// first, in the browser's storage, and from here it is offered back.

/** @import { Shelf } from "./storage.js" */
/** @typedef {{text: string, time: number, title?: string}} Version Without a title, its text is shown. */
/**
 * One kind of thing that a person makes, such as games or an agent's code.
 * @typedef {object} Work
 * @property {string} key Its versions are stored under `KEY.earlier`.
 * @property {string} heading
 * @property {() => string | undefined} present The text of the one on show.
 * @property {(text: string) => unknown} bringBack
 */

const MOST_VERSIONS = 200;
/** For the older versions of one work together, so that they leave room in the storage for the rest. */
const MOST_CHARACTERS = 300_000;

/** @param {Version} version */
const isVersion = ({ text, time }) => typeof text === "string" && Number.isFinite(time);

export class Earlier {
  #shelf;
  #toast;

  /**
   * @param {Shelf} shelf
   * @param {(text: string, bringBack: () => unknown) => void} toast
   */
  constructor(shelf, toast) {
    this.#shelf = shelf;
    this.#toast = toast;
  }

  /**
   * @param {Work} work
   * @returns {Version[]} The newest first.
   */
  versions({ key }) {
    return this.#shelf.list(`${key}.earlier`, isVersion);
  }

  /**
   * Keeps a version without a word, and says whether the browser took it.
   * @param {Work} work
   * @param {Omit<Version, "time">} version
   * @param {string} [outgrown] A text that this one continues, and that need not stay beside it.
   */
  keep({ key }, version, outgrown) {
    return this.#shelf.changeList(`${key}.earlier`, isVersion, (/** @type {Version[]} */ old) =>
      newest([
        { ...version, time: Date.now() },
        ...old.filter(({ text }) => text !== version.text && text !== outgrown),
      ]),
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
    this.#toast(`${what} is kept${limit}.`, () => work.bringBack(version.text));
  }
}

/** @param {Version[]} versions The newest first, which always stays. */
function newest(versions) {
  let characters = 0;
  return versions.slice(0, MOST_VERSIONS).filter(({ text }, index) => {
    // One huge text must not push all the others out.
    if (index === 0) return true;
    const fits = characters + text.length <= MOST_CHARACTERS;
    if (fits) characters += text.length;
    return fits;
  });
}
