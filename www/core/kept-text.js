// A text that someone works on: a draft, or an agent's code. All tabs share it, and whatever takes
// its place, other than their own typing, puts it among the earlier versions.

/** @import { Shelf } from "../core/storage.js" */
/** @typedef {{text: string, time: number}} Version */

const MOST_VERSIONS = 20;
/** All versions together, so that they leave room in the storage for the text itself. */
const MOST_CHARACTERS = 300_000;

/** @param {Version} version */
const isVersion = ({ text, time }) => typeof text === "string" && Number.isFinite(time);

export class KeptText {
  #shelf;
  #key;
  /** @type {"this tab" | "another tab" | undefined} Who wrote last, while this tab was open. */
  #author;
  /** @type {string | undefined} A template as it came, which is nobody's work. */
  #template;

  /**
   * @param {Shelf} shelf
   * @param {string} key
   * @param {string} template The text until one is stored.
   * @param {() => void} onHeard Called when another tab has changed the text or its versions.
   */
  constructor(shelf, key, template, onHeard) {
    this.#shelf = shelf;
    this.#key = key;
    this.#template = template;
    this.text = shelf.get(key) ?? template;
    this.earlier = this.#readEarlier();
    /** Whether the browser took the last change. */
    this.isStored = true;
    shelf.watch(key, () => this.#catchUp() && onHeard());
    shelf.watch(`${key}.earlier`, () => {
      this.earlier = this.#readEarlier();
      onHeard();
    });
  }

  /**
   * An edit of the text as this tab shows it.
   * @param {string} text
   */
  write(text) {
    this.#catchUp();
    if (text === this.text) return;
    if (this.#author === "another tab") this.keep();
    this.#author = "this tab";
    this.text = text;
    this.isStored = this.#shelf.set(this.#key, text);
  }

  /**
   * Another text altogether. Says whether that put work aside.
   * @param {string} text
   */
  replace(text, isTemplate = false) {
    this.#catchUp();
    const isKept = text !== this.text && this.keep();
    this.write(text);
    if (isTemplate) this.#template = text;
    return isKept;
  }

  /** Puts the text among the earlier versions, and says whether it was worth that. */
  keep() {
    const { text } = this;
    if (text === this.#template || text.trim() === "") return false;
    this.#shelf.changeList(`${this.#key}.earlier`, isVersion, (versions) =>
      newest([{ text, time: Date.now() }, ...versions.filter((other) => other.text !== text)]),
    );
    this.earlier = this.#readEarlier();
    return true;
  }

  /** Takes over what another tab has stored, and says whether there was anything. */
  #catchUp() {
    const stored = this.#shelf.get(this.#key);
    if (stored === undefined || stored === this.text) return false;
    if (this.#author === "this tab") this.keep();
    this.#author = "another tab";
    this.text = stored;
    return true;
  }

  /** @returns {Version[]} */
  #readEarlier() {
    return this.#shelf.list(`${this.#key}.earlier`, isVersion);
  }
}

/** @param {Version[]} versions The newest first, which always stays. */
function newest(versions) {
  let characters = 0;
  return versions.slice(0, MOST_VERSIONS).filter(({ text }, index) => {
    characters += text.length;
    return index === 0 || characters <= MOST_CHARACTERS;
  });
}
