// A text that someone works on, such as a draft or an agent's code. All tabs share it. Whatever
// takes its place, and a large deletion too, puts it among the earlier versions.

/** @import { App } from "../app.js" */
/** @import { Work } from "./earlier.js" */
/**
 * @typedef {object} Options
 * @property {string} key
 * @property {string} heading
 * @property {string} what What a version is called at the start of a sentence.
 * @property {string} [template] The text until one is stored.
 * @property {(text: string) => string | undefined} [titleOf] For a text that is not for reading.
 * @property {(text: string) => unknown} bringBack
 * @property {() => void} onHeard Called when another tab has changed the text.
 */

/**
 * A run of deletions is large, and the text before it is kept as an earlier version, once it
 * removes this many characters or a quarter of the text.
 */
const LARGE_DELETION = 100;
/** Deleting fewer characters than this never counts as large, however short the text is. */
const SMALL_DELETION = 8;

/**
 * The length of `text` without the prefix and the suffix that it shares with `other`.
 * @param {string} text
 * @param {string} other
 */
function changedLength(text, other) {
  const most = Math.min(text.length, other.length);
  let [start, end] = [0, 0];
  while (start < most && text[start] === other[start]) start++;
  while (start + end < most && text.at(-1 - end) === other.at(-1 - end)) end++;
  return text.length - start - end;
}

/** @implements {Work} */
export class KeptText {
  #app;
  #options;
  /** @type {"this tab" | "another tab" | undefined} Who wrote last, while this tab was open. */
  #author;
  /** @type {string | undefined} A template as it came, which is nobody's work. */
  #template;
  /** The text before the latest run of deletions, until it has been put aside. */
  #undeleted;

  /**
   * @param {Pick<App, "storage" | "earlier">} app
   * @param {Options} options
   */
  constructor(app, options) {
    const { key, heading, what, template = "", bringBack, onHeard } = options;
    this.#app = app;
    this.#options = options;
    this.#template = template;
    this.key = key;
    this.heading = heading;
    this.what = what;
    this.bringBack = bringBack;
    this.text = this.#undeleted = app.storage.get(key) ?? template;
    /** Whether the browser took the last change. */
    this.isStored = true;
    app.storage.watch(key, () => this.#catchUp() && onHeard());
  }

  present() {
    return this.text;
  }

  /**
   * The person's own edit of the text as this tab shows it.
   * @param {string} text
   */
  edit(text) {
    const deleted = changedLength(this.#undeleted, text);
    const isLarge =
      deleted >= Math.min(LARGE_DELETION, Math.max(SMALL_DELETION, this.#undeleted.length / 4));
    if (isLarge) this.putAside(this.#undeleted);
    if (changedLength(text, this.text) > 0) this.#undeleted = text;
    // The text from before these deletions is kept now, so deleting more need not keep it again.
    else if (isLarge) this.#undeleted = "";
    this.#write(text);
  }

  /**
   * Another text altogether.
   * @param {string} text
   */
  replace(text, isTemplate = false) {
    this.#catchUp();
    if (text !== this.text) this.putAside(this.text);
    this.restore(text);
    if (isTemplate) this.#template = text;
  }

  /**
   * Sets the text without keeping the old one as an earlier version. It is for callers that can
   * bring the old one back themselves, as the editor's Undo can.
   * @param {string} text
   */
  restore(text) {
    this.#write(text);
    this.#undeleted = text;
  }

  /** Puts the text among the earlier versions, without a word. */
  keep() {
    const version = this.#versionOf(this.text);
    if (version) this.#app.earlier.keep(this, version);
  }

  /** @param {string} text */
  putAside(text) {
    this.#app.earlier.replace(this, this.#versionOf(text));
  }

  /** @param {string} text */
  #versionOf(text) {
    if (text === this.#template || text.trim() === "") return undefined;
    return { text, title: this.#options.titleOf?.(text) };
  }

  /** @param {string} text */
  #write(text) {
    this.#catchUp();
    if (text === this.text) return;
    if (this.#author === "another tab") this.keep();
    this.#author = "this tab";
    this.text = text;
    this.isStored = this.#app.storage.set(this.key, text);
  }

  /** Takes over what another tab has stored, and says whether there was anything. */
  #catchUp() {
    const stored = this.#app.storage.get(this.key);
    if (stored === undefined || stored === this.text) return false;
    if (this.#author === "this tab") this.keep();
    this.#author = "another tab";
    this.text = this.#undeleted = stored;
    return true;
  }
}
