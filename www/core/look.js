// How a game is being looked at, and how a link says so: `&show=odds,reveal&ask=P22`.

/** @typedef {"death" | "pit" | "wumpus"} Hazard */
/**
 * @typedef {object} Look
 * @property {boolean} [knowledge]
 * @property {Hazard} [odds] What the odds on the board are of.
 * @property {boolean} [reveal]
 * @property {boolean} [truth] Whether Present shows the true cave beside the board.
 * @property {boolean} [pencil]
 * @property {boolean} [guide]
 * @property {boolean} [review]
 * @property {string} formula What the knowledge base is being asked.
 */

/** @type {Record<Hazard, {title: string, caption: string}>} */
export const HAZARDS = {
  death: { title: "Death", caption: "The chance of death on each square." },
  pit: { title: "A pit", caption: "The chance of a pit on each square." },
  wumpus: { title: "The wumpus", caption: "The chance of the wumpus on each square." },
};

/** @type {Record<string, Partial<Look>>} Links hold these words, so they never change. */
const WORDS = {
  knowledge: { knowledge: true },
  "no-knowledge": { knowledge: false },
  odds: { odds: "death" },
  "odds-pit": { odds: "pit" },
  "odds-wumpus": { odds: "wumpus" },
  reveal: { reveal: true },
  truth: { truth: true },
  pencil: { pencil: true },
  guide: { guide: true },
  review: { review: true },
};

/**
 * The look that a link asks for. A word that this release does not know is passed over.
 * @param {string} source A file's text asks for none.
 * @returns {Look}
 */
export function readLook(source) {
  const keys = new URLSearchParams(source.trim().match(/^[^#\n]*#(.*)$/)?.[1]);
  // That preset is the book's example of the odds, so it opens on them.
  const words =
    keys.get("show")?.split(",") ?? (keys.get("preset") === "book-odds" ? ["odds-pit"] : []);
  return Object.assign({ formula: keys.get("ask") ?? "" }, ...words.map((word) => WORDS[word]));
}

/**
 * What to add to a link.
 * @param {Look} look
 */
export function writeLook(look) {
  const holds = (/** @type {[string, unknown]} */ [key, value]) =>
    look[/** @type {keyof Look} */ (key)] === value;
  const words = Object.keys(WORDS).filter((word) => Object.entries(WORDS[word]).every(holds));
  const show = words.length ? `&show=${words.join(",")}` : "";
  return show + (look.formula && `&${new URLSearchParams({ ask: look.formula })}`);
}

/**
 * What the referee needs to know of a look.
 * @param {Look} look
 */
export function lensOf({ knowledge, reveal = false, truth = false }) {
  return { knowledge, reveal, truth };
}
