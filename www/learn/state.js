// Learn's state, and how a link says it. `docs/reference/links.md` lists the keys.

import { freshSeed } from "../core/links.js";
import { PAGES } from "./course.js";
import { EXAMPLES } from "./lessons/examples.js";
import { FINDINGS } from "./practice/kinds.js";

/** @import { Method, RandomTrial, Settings, Subject, Texts, Try, Upload } from "../pkg/full.js" */
/** @import { Page } from "./course.js" */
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
 * @property {string} setName That of a set of sheets. It is a secret, as it gives the key.
 * @property {Settings} settings
 * @property {{name: string, kinds: string, secret: string}} set A lecturer's homework.
 * @property {{code: string, secret?: string}} paper A student's homework. A secret has it marked.
 */
/**
 * @typedef {object} Working What a link does not hold.
 * @property {boolean} [isRunning]
 * @property {boolean} [isEditing]
 * @property {number[]} picked The lines that are chosen for resolving by hand.
 * @property {string[]} kept The literals that are said to stay.
 * @property {Try} [tried] What is being checked, or was last.
 * @property {number} hints How much of a hint is on show.
 * @property {RandomTrial[][]} trials The rounds that the plot of the hard region has so far.
 * @property {FilledIn} filledIn
 * @property {boolean} [isKeyShown] Whether a set's key is on show in place of its sheets.
 * @property {string} pasted Hand-ins to mark.
 * @property {Upload[]} uploads More of them, from files.
 * @property {boolean} hasOwn Whether the student has sentences of their own to go back to.
 * @property {boolean} isStored Whether the browser took their last change.
 */
/**
 * @typedef {object} FilledIn A homework as it was opened, and what the student has entered since.
 * @property {string} code
 * @property {string} [id]
 * @property {string[]} [answers]
 * @property {string} [key] Where the answers are stored, once it is settled which ones to go on with.
 * @property {string} [outgrown] The code of the version that these answers continue, and so replace.
 * @property {boolean} [isFollowed] Whether another tab gave the answers, and so keeps their version.
 */
/** @typedef {Place & Working} LearnState */

/** The slot of the page's job, and of the game's sentences. */
export const [WORK, MY_GAME] = ["learn", "learnMyGame"];

/** This index stands for a lesson's last step, however many it has. */
export const LAST_STEP = 99_998;

export const SQUARES = 6;
const USUAL_STUDENTS = 30;
const NO_LINE = 9998;
const KEYS = [
  ..."learn example kb ask over step done seed level answers checked students name questions secret work".split(
    " ",
  ),
  ...Object.values(PAGES).flatMap(({ settings = {} }) => Object.keys(settings)),
];

/**
 * The method of a page that works on sentences.
 * @param {Page} page
 */
export function methodOf(page) {
  if (page === "by-hand") return "resolution";
  return PAGES[page].examples ? /** @type {Method} */ (page) : undefined;
}

/** @param {Page} page */
export const subjectOf = (page) =>
  PAGES[page].settings ? /** @type {Subject} */ (page) : undefined;

/** @param {Method} method */
export const examplesOf = (method) => PAGES[method].examples ?? [];

/**
 * The settings that a lesson opens on. In another cave, its usual square would mean nothing.
 * @param {Page} page
 * @param {string} [cave]
 * @returns {Settings}
 */
export function usualSettings(page, cave) {
  const usual = PAGES[page].settings ?? {};
  if (cave === undefined || !("cave" in usual)) return usual;
  return { ...usual, cave, ...("square" in usual && { square: "" }) };
}

/** @param {Page} page */
export const isLesson = (page) => Boolean(methodOf(page) ?? PAGES[page].figure);

/**
 * Whether the page's link gives answers away. Then it stays out of the address, which a projector
 * shows and a browser prints on every sheet.
 * @param {Page} page
 */
export const isSecret = (page) => page === "sheets" || page === "marking";

export function freshSecret() {
  return [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join("");
}

/** It can be copied by hand, and is too long for a program to try every one. */
export const freshSetName = () => freshSecret().slice(-12);

/**
 * The page that a link names, if there is such a one.
 * @param {string} link
 */
export function pageIn(link) {
  const named = new URLSearchParams(link.slice(1)).get("learn") || "worlds";
  return Object.hasOwn(PAGES, named) ? /** @type {Page} */ (named) : undefined;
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
      `there is no lesson “${keys.get("learn")?.slice(0, 40)}”: choose from ${Object.keys(PAGES).join(", ")}`,
    );
  const stranger = [...keys.keys()].find((key) => !KEYS.includes(key));
  if (stranger !== undefined)
    throw new Error(
      `the link has an unknown key “${stranger.slice(0, 40)}”; in a sentence, write & as %26`,
    );
  const isOwn = keys.has("kb") || keys.has("ask");
  const example = isOwn
    ? undefined
    : (keys.get("example") ?? examplesOf(methodOf(page) ?? "worlds")[0]);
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
  const usual = usualSettings(page, keys.get("cave") || undefined);
  const settings = Object.entries(usual).map(([key, value]) => [key, keys.get(key) ?? value]);
  const isUnseeded = page === "practice" && !keys.get("seed");
  if (isUnseeded) settings.push(["seed", `${freshSeed()}`]);
  const secret = keys.get("secret") ?? undefined;
  const withoutWork = ["name", "questions", "secret"].some((key) => keys.has(key))
    ? "marking"
    : "papers";
  return {
    page: page === "homework" && !keys.has("work") ? withoutWork : page,
    settings: Object.fromEntries(settings),
    setName: keys.get("seed") || freshSetName(),
    set: {
      name: keys.get("name") ?? "Homework 1",
      kinds: keys.get("questions") ?? "squares-2,proof,chance",
      secret: secret ?? freshSecret(),
    },
    paper: { code: keys.get("work") ?? "", secret },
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

/**
 * The parts of a place that its page's link holds. A link leaves the other pages as they were.
 * @param {Place} place
 * @returns {Partial<Place>}
 */
export function partsOf({ page, example, texts, step, done, settings, ...practice }) {
  const { seed, level, answers, isChecked, setName, students, set, paper } = practice;
  if (methodOf(page)) return { page, example, texts, step, done };
  if (subjectOf(page)) return { page, settings, step };
  if (page === "exercise") return { page, seed, level, answers, isChecked };
  if (page === "sheets") return { page, setName, level, students };
  return page === "marking" ? { page, set } : { page, paper };
}

/** @param {Place} place */
export function writeLink(place) {
  const pairs = Object.entries({ learn: place.page, ...keysOf(place) });
  const given = pairs.filter(([, value]) => value !== undefined);
  return `#${new URLSearchParams(given.map(([key, value]) => [key, `${value}`]))}`;
}

/** @param {Place} place */
function keysOf({ page, example, texts, done, settings, level, answers, set, paper, ...place }) {
  const [subject, step] = [subjectOf(page), place.step ? place.step + 1 : undefined];
  if (subject) {
    const isUsualCave = settings.cave === usualSettings(page).cave;
    const usual = usualSettings(page, isUsualCave ? undefined : "");
    const changed = Object.entries(settings).filter(([key, value]) => value !== usual[key]);
    return { ...Object.fromEntries(changed), step };
  }
  if (page === "sheets") return { seed: place.setName, level, students: place.students };
  if (page === "marking") return { name: set.name, questions: set.kinds, secret: set.secret };
  if (page === "papers" || page === "map") return {};
  if (page === "homework") return { work: paper.code, secret: paper.secret };
  if (page === "exercise")
    return {
      seed: place.seed,
      level,
      answers: answers.some(Boolean) ? answers.join() : undefined,
      checked: place.isChecked ? "yes" : undefined,
    };
  const sentences = example ? { example } : { ...texts, over: texts.over || undefined };
  if (page !== "by-hand") return { ...sentences, step };
  return { ...sentences, done: done.length ? done.map((line) => line + 1).join("-") : undefined };
}

/** A lesson at its beginning. */
export const UNTOUCHED = { step: 0, done: [], picked: [], kept: [], tried: undefined, hints: 0 };

/** What a student is told if the browser may erase their work. */
export const HOW_TO_COPY = "press Share, and save the link";
