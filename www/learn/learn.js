// Learn: the room, with its tabs, its board and its keys.

import { html, nothing } from "lit-html";
import { BoardCanvas } from "../board/canvas.js";
import { textOf } from "../core/files.js";
import { answerOf } from "../core/jobs.js";
import { iframeOf, urlOf } from "../core/links.js";
import { button } from "../views/parts.js";
import { Learn } from "./actions.js";
import { LESSONS } from "./examples.js";
import { exerciseView, letter } from "./exercise-view.js";
import { lessonView } from "./lesson-view.js";
import { sheetsView } from "./sheets-view.js";
import { methodOf, WORK, writeLink } from "./state.js";

/** @import { App } from "../app.js" */
/** @import { Room } from "../core/rooms.js" */
/** @import { State } from "../core/state.js" */
/** @import { ExerciseView } from "../pkg/full.js" */
/** @import { Page } from "./state.js" */

const HELP = {
  title: "Learn",
  points: [
    "Each lesson asks whether a knowledge base entails a question, α: whether α must be true when all its sentences are. Step through it, a sentence at a time.",
    "Edit takes your own sentences, and they follow you from lesson to lesson. “Use my game” takes the position of the game that you are playing.",
    "In the book’s notation ¬ is not, ∧ is and, ∨ is or, ⇒ is implies, and ⇔ is if and only if. Type them as ~, &, |, => and <=>.",
    "Worlds range over at most 6 symbols, and a truth table over 20. CNF takes at most 500 rewrites, and resolution and DPLL 1,000 clauses.",
  ],
  keys: {
    "N, →, Space or Page Down": "Step",
    "B, ← or Page Up": "Back",
    H: "A hint, in “Do it yourself”, where Step gives one too",
  },
};

/** @type {Record<string, "step" | "back" | "hint" | undefined>} */
const KEYS = {
  n: "step",
  ArrowRight: "step",
  " ": "step",
  b: "back",
  ArrowLeft: "back",
  h: "hint",
};

/**
 * @param {App} app
 * @returns {Room}
 */
export function createRoom(app) {
  const learn = new Learn(app);
  const canvas = createBoard(app, learn);
  keepStepInSight(app, learn);
  const share = () => app.dialogs.shareText(urlOf(writeLink(learn.state)));
  const toGame = () => app.attempt(() => app.navigation.open(app.navigation.lessonsGame ?? "#"));
  const embed = () => app.dialogs.shareText(iframeOf(writeLink(learn.state)));
  return {
    enter: (_, address) => learn.enter(address),
    view: (state) =>
      html`<div class="learn">${tabs(state, learn)}${pageView(state, learn, canvas, app)}</div>`,
    // The link of a set would give its key away, so a set offers only its students' links.
    header: () => [
      !app.navigation.lessonsGame
        ? nothing
        : button("‹ Game", toGame, { name: "Back to the game" }),
      button("Share", share, { isIdle: learn.state.page === "sheets" }),
    ],
    menu: () => [learn.state.page !== "sheets" && ["Embed", embed]],
    async accept({ files: [file], text }) {
      if (!file) return app.navigation.open(text);
      if (!methodOf(learn.state.page))
        throw new Error("open a lesson first, to give it a file of sentences");
      learn.type({ kb: await textOf(file, "a file of sentences") }, true);
    },
    command(key) {
      const action = KEYS[key];
      return action && methodOf(learn.state.page) && !learn.isStale
        ? () => learn[action]()
        : undefined;
    },
    help: HELP,
    work: () => [learn.work, learn.own],
    board: () =>
      (learn.lesson ?? learn.sheet ?? answerOf(app.store.state.jobs[WORK])?.exercise)?.board,
  };
}

/**
 * @param {State} state
 * @param {Learn} learn
 */
function tabs({ frame }, learn) {
  if (frame === "embed") return nothing;
  const here = methodOf(learn.state.page) ?? "exercise";
  const all = Object.entries({ ...LESSONS, exercise: { title: "Exercises" } });
  const buttons = all.map(([page, { title }]) =>
    button(title, () => learn.go(/** @type {Page} */ (page)), { isPressed: page === here }),
  );
  return html`<nav class="row lessons unprinted" aria-label="Lessons">${buttons}</nav>`;
}

/**
 * @param {State} state
 * @param {Learn} learn
 * @param {HTMLCanvasElement} canvas
 * @param {App} app
 */
function pageView(state, learn, canvas, app) {
  const method = methodOf(learn.state.page);
  if (method) return lessonView(state, method, learn, canvas, app);
  return learn.state.page === "sheets"
    ? sheetsView(state, learn, app)
    : exerciseView(state, learn, canvas, app);
}

/**
 * @param {App} app
 * @param {Learn} learn
 */
function createBoard({ store }, learn) {
  const canvas = Object.assign(document.createElement("canvas"), { role: "img" });
  const board = new BoardCanvas(canvas);
  store.subscribe(({ jobs }) => {
    const { lesson, sheet } = learn;
    /** @type {ExerciseView | undefined} */
    const exercise = answerOf(jobs[WORK])?.exercise;
    const shown = (lesson ?? sheet ?? exercise)?.board;
    if (!shown) return;
    const labels =
      lesson?.steps[learn.stepShown].labels ??
      exercise?.squares.map((square, index) => ({ square, text: letter(index) })) ??
      sheet?.lines[learn.state.picked.at(-1) ?? -1]?.labels;
    board.show(shown, { labels }, "jumped");
    const visited = shown.cells.flatMap((tile, cell) => {
      const [{ ground, caption }, width] = [shown.tiles[tile], shown.columns.length];
      const square = `[${shown.columns[cell % width]},${shown.rows[Math.floor(cell / width)]}]`;
      return ground === "lit" ? [`${square}: ${caption || "nothing"}.`] : [];
    });
    canvas.ariaLabel = `The cave, with what was sensed. ${visited.join(" ")}`;
  });
  return canvas;
}

/**
 * Scrolls the stage, and never the page, to what a step has just drawn.
 * @param {App} app
 * @param {Learn} learn
 */
function keepStepInSight({ store }, learn) {
  let seen = /** @type {unknown[]} */ ([]);
  store.subscribe(() => {
    const now = [learn.lesson, learn.stepShown, learn.sheet?.lines.length, learn.state.hints];
    if (now.every((part, place) => part === seen[place])) return;
    seen = now;
    requestAnimationFrame(() => {
      const current =
        [...document.querySelectorAll(".scene [aria-pressed=true]")].at(-1) ??
        document.querySelector(".scene .current");
      const scene = current?.closest(".tree, .scene");
      if (!current || !scene) return;
      const [inner, outer] = [current, scene].map((element) => element.getBoundingClientRect());
      /** @type {(before: number, after: number) => number} */
      const shift = (before, after) => (after > 0 ? after + 8 : before < 0 ? before - 48 : 0);
      scene.scrollBy(
        shift(inner.left - outer.left, inner.right - outer.right),
        shift(inner.top - outer.top, inner.bottom - outer.bottom),
      );
    });
  });
}
