import { KeptText } from "../core/kept-text.js";

/** How many changes can be undone, and how many characters of them outlast the tab. */
const [DEPTH, MOST_STORED] = [200, 300_000];

/**
 * Whether painting took something out of the cave. It may also lay the text out anew, so only the
 * numbers of letters and signs are compared.
 * @param {string} before
 * @param {string} now
 */
function erases(before, now) {
  const signs = [...new Set(before.replace(/[\s.]/g, ""))];
  return signs.some((sign) => now.split(sign).length < before.split(sign).length);
}

/** One game's cave file, kept in the browser, with undo and redo. */
export class Draft {
  #app;
  /** @type {string[]} */
  #past;
  /** @type {string[]} */
  #future = [];
  /**
   * Identifies the run of typing, or the drag, that made the last change. Consecutive changes with
   * the same value are undone together.
   * @type {unknown}
   */
  #streak;
  /** @type {string | undefined} What the last erasing left. A run of erasing keeps one version. */
  #erased;

  /**
   * @param {Pick<import("../app.js").App, "storage" | "earlier">} app
   * @param {string} game
   * @param {() => void} onChange Called when another tab or an earlier version has changed it.
   */
  constructor(app, game, onChange) {
    this.#app = app;
    this.kept = new KeptText(app, {
      key: `editor.${game}`,
      heading: "Drafts",
      what: "Your earlier draft",
      bringBack: (text) => {
        this.replace(text);
        onChange();
      },
      onHeard: () => {
        this.#note("another tab");
        onChange();
      },
    });
    this.text = this.kept.text;
    this.#past = app.storage.list(`${this.kept.key}.undo`, (text) => typeof text === "string");
  }

  /** What the editor shows of it. */
  get shown() {
    const { text, isStored } = this.kept;
    return { text, isStored, canUndo: this.#past.length > 0, canRedo: this.#future.length > 0 };
  }

  /**
   * @param {string} text
   * @param {unknown} [streak]
   */
  change(text, streak) {
    if (text === this.text) return;
    if (this.#future.length) this.kept.putAside(this.#future[0]);
    if (streak === "typing") this.kept.edit(text);
    else {
      const isErasing = erases(this.text, text);
      if (isErasing && this.text !== this.#erased) this.kept.keep();
      this.#erased = isErasing ? text : undefined;
      this.kept.restore(text);
    }
    this.#note(streak);
  }

  /** @param {string} text */
  replace(text, isBlank = false) {
    this.kept.replace(text, isBlank);
    this.#note();
  }

  undo() {
    // The redo list is lost on a reload, so the newest text is first kept as an earlier version.
    if (this.#past.length && !this.#future.length) this.kept.keep();
    this.#travel(this.#past, this.#future);
  }

  redo() {
    this.#travel(this.#future, this.#past);
  }

  /** @param {unknown} [streak] */
  #note(streak) {
    if (this.kept.text === this.text) return;
    const continues = streak !== undefined && streak === this.#streak;
    if (!continues && this.text !== "") {
      this.#past = [...this.#past, this.text].slice(-DEPTH);
      this.#storePast();
    }
    this.#future = [];
    this.#streak = streak;
    this.text = this.kept.text;
  }

  /**
   * @param {string[]} from
   * @param {string[]} to
   */
  #travel(from, to) {
    const text = from.pop();
    if (text === undefined) return;
    to.push(this.text);
    this.#streak = undefined;
    this.text = text;
    this.kept.restore(text);
    this.#storePast();
  }

  #storePast() {
    const longest = Math.max(1, ...this.#past.map((text) => text.length));
    const latest = this.#past.slice(-Math.ceil(MOST_STORED / longest));
    this.#app.storage.set(`${this.kept.key}.undo`, JSON.stringify(latest));
  }
}
