// Nothing that a person made is destroyed. This is the one place that decides what is kept: work
// that new work contains gives way to it, and any other work stays beside it, in the browser's
// storage, and is offered back. Each kind of work only says when one version contains another.

/** @import { BrowserStorage } from "./storage.js" */
/**
 * @typedef {object} Version
 * @property {string} text
 * @property {string} [continues] A text that this one contains, where the texts cannot show that.
 * @property {string} [title] Without one, the text is shown.
 * @property {{date: string, helps: import("../pkg/full.js").Help[]}} [daily] If it is the player's own game of a day.
 */
/** @typedef {Version & {time: number}} StoredVersion */
/**
 * One kind of thing that a person makes, such as games or an agent's code.
 * @typedef {object} Work
 * @property {string} key Its versions are stored under `KEY.earlier`.
 * @property {string} heading
 * @property {string} [what] What a version is called at the start of a sentence.
 * @property {() => string | undefined} present The text of the one on show.
 * @property {(text: string, version: Version) => unknown} bringBack
 * @property {(whole: string, part: string) => boolean} [contains]
 */

export const MOST_VERSIONS = 1000;
/** This many of the newest stay, however large they are. */
const FEWEST_VERSIONS = 3;
/**
 * The most characters that the older versions of one work may take in all, so that they do not fill
 * the browser's storage.
 */
const MOST_CHARACTERS = 300_000;

/** @param {StoredVersion} version */
const isVersion = ({ text, time, title = "" }) =>
  typeof text === "string" && typeof title === "string" && Number.isFinite(time);

/** @type {(work: Pick<Work, "key" | "contains">, whole: Version, part: Version) => boolean} */
const contains = (work, whole, { text }) =>
  text === whole.text || text === whole.continues || Boolean(work.contains?.(whole.text, text));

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
   * @param {Pick<Work, "key">} work
   * @returns {StoredVersion[]} The newest first.
   */
  versions({ key }) {
    return this.#storage.list(`${key}.earlier`, isVersion);
  }

  /**
   * Keeps a version in place of those that it contains. If a stored one has more, that one stays,
   * so a person who presses Back twice is offered the work as it was before the first press.
   * @param {Pick<Work, "key" | "contains">} work
   * @param {Version} version
   */
  keep(work, version) {
    const stored = this.versions(work);
    const fuller = stored.find((it) => contains(work, it, version) && !contains(work, version, it));
    const same = stored.find(({ text }) => text === version.text);
    const kept = { ...(fuller ?? { ...same, ...version }), continues: undefined, time: Date.now() };
    const others = stored.filter((it) => it !== fuller && !contains(work, version, it));
    const list = JSON.stringify(newest([kept, ...others]));
    return { kept, isStored: this.#storage.set(`${work.key}.earlier`, list) };
  }

  /**
   * Called when `before` leaves the screen, for `now` or for nothing. Unless `now` contains it, it
   * is kept and offered back. Says whether it was offered.
   * @param {Work} work
   * @param {Version | undefined} before
   * @param {Version} [now]
   * @param {boolean} [isQuiet] Whether the person expects it to go, and so needs no notice.
   */
  replace(work, before, now, isQuiet) {
    if (!before || (now && contains(work, now, before))) return false;
    if (isQuiet && this.versions(work).some(({ text }) => text === before.text)) return false;
    const { kept, isStored } = this.keep(work, before);
    const notice = `${work.what} is kept${isStored ? "" : ", but only until this page is left"}.`;
    if (!isQuiet) this.#toast(notice, () => work.bringBack(kept.text, kept));
    return !isQuiet;
  }
}

/** @param {StoredVersion[]} versions The newest first. */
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
