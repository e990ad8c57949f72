// Learn: the room, with its menu of lessons, its board and its keys.

import { html, nothing } from "lit-html";
import { BoardCanvas } from "../board/canvas.js";
import { textOf } from "../core/files.js";
import { answerOf } from "../core/jobs.js";
import { iframeOf, urlOf } from "../core/links.js";
import { button } from "../views/parts.js";
import { shell } from "../views/shell.js";
import { Learn } from "./actions.js";
import { courseMenu, mapView } from "./course-menu.js";
import { homeworkView, papersView } from "./homework/homework-view.js";
import { markingView } from "./homework/marking-view.js";
import { lessonView } from "./lessons/lesson-view.js";
import { paint } from "./lessons/map.js";
import { keepTryingSentences } from "./lessons/trials.js";
import { exerciseView, lettered } from "./practice/exercise-view.js";
import { lawsView } from "./practice/laws-view.js";
import { sheetsView } from "./practice/sheets-view.js";
import { practiceView } from "./practice/typed-view.js";
import { sensedInWords } from "./sensed.js";
import { keepStepInSight } from "./sight.js";
import { isLesson, isSecret, methodOf, WORK, writeLink } from "./state.js";

/** @import { App } from "../app.js" */
/** @import { Room } from "../core/rooms.js" */
/** @import { State } from "../core/state.js" */
/** @import { ExerciseView } from "../pkg/full.js" */
/** @import { Parts } from "../views/shell.js" */

const HELP = {
  title: "Learn",
  guide: "learn.html",
  points: [
    "Most lessons ask whether a knowledge base entails a question, α: whether α must be true when all its sentences are. Step through it, a sentence at a time.",
    "Edit takes your own sentences, and they follow you from lesson to lesson. “Use my game” takes the position of the game that you are playing.",
    "In Present, under •••, a clicker goes on from the end of one lesson to the next.",
    "In the book’s notation ¬ is not, ∧ is and, ∨ is or, ⇒ is implies, and ⇔ is if and only if. Type them as ~, &, |, => and <=>.",
    "Worlds range over at most 6 symbols, and a truth table over 20. CNF takes at most 500 rewrites, and resolution and DPLL 1,000 clauses.",
  ],
  keys: {
    "N, →, Space or Page Down": "Step",
    "B, ← or Page Up": "Back",
    H: "A hint, in “Do it yourself”, where Step gives one too. The third adds the line",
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
  keepTryingSentences(app);
  // A set's link would give its key away, and a homework's a student's answers.
  const isPrivate = () => isSecret(learn.state.page) || learn.state.page === "homework";
  const share = () => app.dialogs.shareText(urlOf(writeLink(learn.state)));
  const toGame = () => app.attempt(() => app.navigation.open(app.navigation.lessonsGame ?? "#"));
  const embed = () => app.dialogs.shareText(iframeOf(writeLink(learn.state)));
  return {
    enter: (_, address) => learn.enter(address),
    view(state) {
      const parts = partsOfPage(state, learn, canvas, app);
      const status = html`${courseMenu(state, learn)}${parts.status}`;
      return shell({ ...parts, kind: `learn ${parts.kind ?? ""}`, status }, state, app);
    },
    header: () => [
      !app.navigation.lessonsGame
        ? nothing
        : button("‹ Game", toGame, { name: "Back to the game" }),
      button("Share", share, { isIdle: isPrivate() }),
    ],
    menu: () => [!isPrivate() && ["Embed", embed]],
    async accept({ files, text }) {
      const [[file], { page, pasted }] = [files, learn.state];
      if (page === "marking" && file) return learn.marking.add(files);
      if (page === "marking" && !text.includes("#learn=marking"))
        return learn.marking.paste(`${pasted}\n${text}`.trim());
      if (!file) return app.navigation.open(text);
      if (!methodOf(learn.state.page))
        throw new Error("open a lesson first, to give it a file of sentences");
      learn.own.type({ kb: await textOf(file, "a file of sentences") }, true);
    },
    command(key) {
      const action = KEYS[key];
      // A lecture ends at the laws, which have no steps, and a clicker must be able to leave them.
      const leavesLaws = action === "back" && learn.state.page === "laws" && learn.neighbour(-1);
      if (!action || !(learn.canBeStepped || leavesLaws)) return undefined;
      return () => (action === "hint" ? learn.hand.hint() : learn[action]());
    },
    help: HELP,
    work: () => [learn.work, learn.sets, learn.own.kept, learn.laws.kept],
    board: () =>
      (
        frameOf(learn) ??
        learn.lesson ??
        learn.sheet ??
        answerOf(app.store.state.jobs[WORK])?.exercise
      )?.board,
  };
}

/**
 * @param {State} state
 * @param {Learn} learn
 * @param {HTMLCanvasElement} canvas
 * @param {App} app
 * @returns {Parts}
 */
function partsOfPage(state, learn, canvas, app) {
  const { page } = learn.state;
  if (isLesson(page)) return lessonView(state, learn, canvas, app);
  if (page === "exercise") return exerciseView(state, learn, canvas, app);
  if (page === "map") return mapView(state, learn);
  if (page === "laws") return lawsView(state, learn, canvas, app);
  if (page === "practice") return practiceView(state, learn, canvas, app);
  if (page === "papers") return papersView(learn, app);
  const view = page === "sheets" ? sheetsView : page === "marking" ? markingView : homeworkView;
  return view(state, learn, app);
}

/**
 * The board on show with what is drawn over it, on a page whose board changes.
 * @param {Learn} learn
 * @returns {Partial<import("../pkg/full.js").CaveFrame> | undefined}
 */
function frameOf({ lesson, stepShown, lastAnswer, state }) {
  if (state.page === "laws") return lastAnswer?.verdict;
  if (state.page === "practice") {
    const { task, correction } = lastAnswer ?? {};
    return (
      task && { board: correction?.board ?? task.board, selected: task.square, labels: task.labels }
    );
  }
  const stage = lesson?.stage;
  if (stage?.method === "tree") return stage;
  if (stage?.method === "cave" || stage?.method === "evaluation") return stage.frames[stepShown];
  return stage?.method === "odds"
    ? { ...stage.frame, labels: stepShown ? stage.frame.labels : [] }
    : undefined;
}

/**
 * @param {App} app
 * @param {Learn} learn
 */
function createBoard({ store }, learn) {
  const canvas = Object.assign(document.createElement("canvas"), { role: "img" });
  const board = new BoardCanvas(canvas, { tap: (square) => paint(learn, square) });
  store.subscribe(({ jobs }) => {
    const { lesson, sheet } = learn;
    /** @type {ExerciseView | undefined} */
    const exercise = answerOf(jobs[WORK])?.exercise;
    const frame = frameOf(learn);
    const shown = (frame ?? lesson ?? sheet ?? exercise)?.board;
    if (!shown) return;
    const labels =
      frame?.labels ??
      learn.told?.labels ??
      (exercise && lettered(exercise.squares)) ??
      sheet?.lines[learn.state.picked.at(-1) ?? -1]?.labels;
    board.show(
      shown,
      { labels, pins: frame?.pins, path: frame?.path, selected: frame?.selected },
      "jumped",
    );
    canvas.ariaLabel = `The cave, with what was sensed. ${sensedInWords(shown, labels)}`;
  });
  return canvas;
}
