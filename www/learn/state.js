// Learn's state, and how a link says it. `docs/learn.md` lists the keys.

import { freshSeed } from "../core/links.js";
import { EXAMPLES, FINDINGS, LESSONS } from "./examples.js";

/** @import { Method, Texts, Try } from "../pkg/full.js" */
/** @typedef {Method | "by-hand" | "exercise" | "sheets"} Page */
/**
 * What a link holds.
 * @typedef {object} Place
 * @property {Page} page
 * @property {string} [example] Without one, the sentences are somebody's own.
 * @property {Texts} texts
 * @property {number} step
 * @property {number[]} done The indexes of each pair of lines that was resolved by hand, in turn.
 * @property {string} seed
 * @property {number} level
 * @property {string[]} answers By square. One that is not given yet is empty.
 * @property {boolean} isChecked
 * @property {number} students
 */
/**
 * @typedef {object} Working What a link does not hold.
 * @property {boolean} [isRunning]
 * @property {boolean} [isEditing]
 * @property {number[]} picked The lines that are chosen for resolving by hand.
 * @property {string[]} kept The literals that are said to stay.
 * @property {Try} [tried] What is being checked, or was last.
 * @property {number} hints How much of a hint is on show.
 * @property {boolean} hasOwn Whether the student has sentences of their own to go back to.
 * @property {boolean} isStored Whether the browser took their last change.
 */
/** @typedef {Place & Working} LearnState */

/** The slot of the page's job, and of the game's sentences. */
export const [WORK, MY_GAME] = ["learn", "learnMyGame"];

export const SQUARES = 6;
const USUAL_STUDENTS = 30;
const NO_LINE = 9998;
const KEYS = "learn example kb ask over step done seed level answers checked students".split(" ");
const PAGES = [...Object.keys(LESSONS), "by-hand", "exercise", "sheets"];

/**
 * The lesson that a page belongs to, if it is one's.
 * @param {Page} page
 * @returns {Method | undefined}
 */
export function methodOf(page) {
  if (page === "exercise" || page === "sheets") return undefined;
  return page === "by-hand" ? "resolution" : page;
}

/**
 * The page that a link names, if there is such a one.
 * @param {string} link
 */
export function pageIn(link) {
  const named = new URLSearchParams(link.slice(1)).get("learn") || "worlds";
  return PAGES.includes(named) ? /** @type {Page} */ (named) : undefined;
}

/**
 * @param {string} link
 * @returns {Place}
 */
export function readLink(link) {
  const keys = new URLSearchParams(link.slice(1));
  const page = pageIn(link);
  if (!page)
    throw new Error(
      `there is no lesson “${keys.get("learn")?.slice(0, 40)}”: choose from ${PAGES.join(", ")}`,
    );
  const stranger = [...keys.keys()].find((key) => !KEYS.includes(key));
  if (stranger !== undefined)
    throw new Error(
      `the link has an unknown key “${stranger.slice(0, 40)}”; in a sentence, write & as %26`,
    );
  const isOwn = keys.has("kb") || keys.has("ask");
  const example = isOwn
    ? undefined
    : (keys.get("example") ?? LESSONS[methodOf(page) ?? "worlds"].examples[0]);
  if (example !== undefined && !Object.hasOwn(EXAMPLES, example))
    throw new Error(`there is no example “${example.slice(0, 40)}”`);
  const [kb, ask, over] = ["kb", "ask", "over"].map((key) => keys.get(key) ?? "");
  /** @type {(key: string, usual: number) => number} */
  const count = (key, usual) =>
    Math.min(Math.max(0, Number.parseInt(keys.get(key) ?? `${usual}`, 10) || 0), 1e6);
  const given = keys.get("answers")?.split(",") ?? [];
  const answers = Array.from({ length: SQUARES }, (_, place) =>
    Object.hasOwn(FINDINGS, given[place]) ? given[place] : "",
  );
  return {
    page,
    example,
    texts: example === undefined ? { kb, ask, over } : textsOf(example),
    step: Math.max(0, count("step", 1) - 1),
    done: pairsIn(keys.get("done") ?? ""),
    seed: keys.get("seed") || `${freshSeed()}`,
    level: count("level", 1),
    answers,
    isChecked: keys.has("checked") && answers.every(Boolean),
    students: count("students", USUAL_STUDENTS),
  };
}

/**
 * What is no number, or is missing from the last pair, becomes a line that no proof has. So that
 * pair is refused like any other wrong one.
 * @param {string} text
 */
function pairsIn(text) {
  const words = text.match(/\w+/g) ?? [];
  return Array.from({ length: words.length + (words.length % 2) }, (_, place) =>
    /^[1-9]\d{0,3}$/.test(words[place]) ? Number(words[place]) - 1 : NO_LINE,
  );
}

/**
 * @param {string} example
 * @returns {Texts}
 */
export function textsOf(example) {
  const { kb, ask, over } = EXAMPLES[example];
  return { kb, ask, over };
}

/**
 * The names in the sentences, which a browser's translation must leave alone.
 * @param {Texts} texts
 */
export function namesIn({ kb, ask }) {
  const words = `${kb}\n${ask}`.replace(/\/\/.*/g, "").match(/\b[A-Za-z]\w*/g) ?? [];
  return [...new Set(words)].filter((word) => !/^(a|and|not|or|true|false)$/.test(word));
}

/** @param {Place} place */
export function writeLink({
  page,
  example,
  texts,
  step,
  done,
  seed,
  level,
  answers,
  isChecked,
  students,
}) {
  const lesson = {
    ...(example
      ? { example }
      : {
          kb: texts.kb,
          ask: texts.ask,
          over: texts.over || undefined,
        }),
    step: page !== "by-hand" && step ? step + 1 : undefined,
    done: page === "by-hand" && done.length ? done.map((line) => line + 1).join("-") : undefined,
  };
  const exercise = {
    seed,
    level,
    answers: answers.some(Boolean) ? answers.join() : undefined,
    checked: isChecked ? "yes" : undefined,
  };
  const keys = methodOf(page) ? lesson : page === "sheets" ? { seed, level, students } : exercise;
  const pairs = Object.entries({ learn: page, ...keys }).filter(([, value]) => value !== undefined);
  return `#${new URLSearchParams(pairs.map(([key, value]) => [key, `${value}`]))}`;
}
