// A student's homework: their ID, their questions, and the link that hands it in.

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { boardPicture } from "../../board/picture.js";
import { button, field, jobNote, prose, symbols } from "../../views/parts.js";
import { keptList } from "../kept-list.js";
import { knownSentences } from "../lessons/figures/clauses.js";
import { treePicture } from "../lessons/figures/tree.js";
import { clausesToPick, literalsToKeep } from "../lessons/hand-view.js";
import { askedSquare, lettered, TASK } from "../practice/exercise-view.js";
import { typedQuestion } from "../practice/typed-view.js";
import { sensedInWords } from "../sensed.js";
import { WORK } from "../state.js";
import { correctionsView } from "./corrections.js";
import { linkOfPaper } from "./homework.js";

/** @import { App } from "../../app.js" */
/** @import { State } from "../../core/state.js" */
/** @import { Board, QuestionView, Square, TaskView } from "../../pkg/full.js" */
/** @import { Parts } from "../../views/shell.js" */
/** @import { Learn } from "../actions.js" */

/**
 * Where Homework in Learn's menu leads.
 * @param {Learn} learn
 * @param {App} app
 * @returns {Parts}
 */
export function papersView(learn, app) {
  const words = html`<section class="stack" aria-labelledby="my-papers">
      <h2 id="my-papers">Your homework</h2>
      <p>To begin a homework, open the link that your lecturer gave you. Each one that you open in this browser is listed here.</p>
      ${keptList(learn.homework.papers, learn, app)}
    </section>
    <section class="stack" aria-labelledby="for-lecturers">
      <h2 id="for-lecturers">For lecturers</h2>
      <div class="row">${button("Set or mark a homework", () => learn.go("marking"))}</div>
    </section>`;
  return { kind: "class-set", words };
}

/**
 * @param {State} state
 * @param {Learn} learn
 * @param {App} app
 * @returns {Parts}
 */
export function homeworkView({ jobs }, learn, app) {
  const [{ homework }, { paper }] = [learn, learn.homework];
  const kind = "class-set";
  if (!paper) return { kind, words: jobNote(jobs[WORK], WORK, app, "Working…") };
  if (learn.state.paper.secret) return { kind, words: correctionsView(paper) };
  const { disputed } = homework;
  const isOpen = paper.id && !disputed.length;
  const standing = html`<p role="status">${paper.standing} This page sends nothing. Give your lecturer the link or the file, which holds your answers as they are now.</p>`;
  const words = html`<section class="stack" aria-label="The homework">
      <h2 class="lesson-title">${paper.title}</h2>
      ${
        !paper.id
          ? idForm(learn, app)
          : disputed.length
            ? dispute(paper.id, disputed, learn, app)
            : html`<div class="row"><p class="grow">For <b translate="no">${paper.id}</b>. Your answers stay in this browser as you go.</p>
        ${button("Change the ID", () => homework.changeId())}</div>`
      }
    </section>
    ${paper.questions.map((question, place) => questionTopic(question, place, learn))}
    ${isOpen ? standing : nothing}`;
  return { kind, words, controls: isOpen && paperControls(paper.questions, learn, app) };
}

/**
 * While two clauses are picked the buttons are the proof's, since its list is longer than a screen.
 * @param {QuestionView[]} questions
 * @param {Learn} learn
 * @param {App} app
 */
function paperControls(questions, learn, app) {
  const { homework } = learn;
  const place = questions.findIndex(({ task }) => task.kind === "proof");
  const task = questions[place]?.task;
  if (task?.kind === "proof" && learn.state.picked.length === 2)
    return html`${literalsToKeep(task.lines, learn)}
      <div class="row">
        ${button("Cancel", () => learn.change({ picked: [], kept: [] }))}
        ${button("Add this line", () => homework.addLine(place), { kind: "main" })}
      </div>`;
  return html`<div class="row">
    ${button("Save it as a file", () => learn.whenReady((paper) => homework.save(paper)))}
    ${button("Copy my hand-in", () => learn.whenReady(({ code }) => app.dialogs.shareText(linkOfPaper(code))), { kind: "main" })}
  </div>`;
}

/**
 * @param {string} id
 * @param {number[]} questions
 * @param {Learn} learn
 * @param {App} app
 */
function dispute(id, questions, { homework }, app) {
  const which = `${questions.length > 1 ? "questions" : "question"} ${new Intl.ListFormat("en-GB").format(questions.map(String))}`;
  return html`<p class="gold" role="alert">For <b translate="no">${id}</b>, this browser holds other answers to ${which} than this link does.
      The link’s are shown below. Whichever you go on with, the others are kept under Earlier versions.</p>
    <div class="row wrap">
      ${button("Use this browser’s answers", () => app.attempt(() => homework.goOnWith("browser")), { kind: "main" })}
      ${button("Use the link’s answers", () => app.attempt(() => homework.goOnWith("link")))}
    </div>`;
}

/**
 * @param {Learn} learn
 * @param {App} app
 */
function idForm(learn, app) {
  const { homework } = learn;
  /** @param {SubmitEvent & {target: HTMLFormElement}} event */
  const onSubmit = (event) => {
    event.preventDefault();
    app.attempt(() => homework.begin(String(new FormData(event.target).get("id"))));
  };
  return html`<p>Your ID decides your questions, so type it just as your lecturer knows it.</p>
    <form class="row choose" @submit=${onSubmit}>
      ${field("Your ID", html`<input name="id" maxlength="60" autocapitalize="off" spellcheck="false">`, "grow")}<button class="main">Begin</button>
    </form>
    ${keptList(
      homework.papers.filter(({ title }) => title?.startsWith(`${homework.paper?.title}:`)),
      learn,
      app,
    )}`;
}

/**
 * @param {QuestionView} question
 * @param {number} place
 * @param {Learn} learn
 */
function questionTopic({ title, task }, place, learn) {
  const body =
    task.kind === "squares"
      ? squares(task, place, learn)
      : task.kind === "proof"
        ? proof(task, place, learn)
        : typed(task, place, learn);
  return html`<section class="stack question" aria-label=${title}><h2>${title}</h2>${body}</section>`;
}

/**
 * @template Kind
 * @typedef {(task: Extract<TaskView, {kind: Kind}>, place: number, learn: Learn) => unknown} Body
 */

/**
 * A still board, with these labels on its squares.
 * @param {Board} board
 * @param {import("../../pkg/full.js").Label[]} labels
 * @param {Square} [focus]
 */
function picture(board, labels, focus) {
  const sensed = sensedInWords(board, labels);
  return guard([sensed], () => boardPicture(board, `The cave. ${sensed}`, focus, labels));
}

/** @type {Body<"squares">} */
function squares({ exercise }, place, { homework }) {
  const given = () =>
    exercise.squares.map((_, index) => homework.answers[place].split(",")[index] ?? "");
  const asked = exercise.squares.map((square, index) =>
    askedSquare(square, index, given()[index], undefined, (finding) =>
      homework.answer(place, given().with(index, finding).join()),
    ),
  );
  return html`<p><b>${TASK}</b> <span class="dim">${exercise.rules}</span></p>
    <div class="beside">${picture(exercise.board, lettered(exercise.squares))}<div class="stack">${asked}</div></div>`;
}

/** @type {Body<"proof">} */
function proof(task, place, learn) {
  const { homework } = learn;
  const remove = html`<div class="row">${button("Remove the last line", () => homework.removeLine(place))}</div>`;
  return html`<p><b>Prove ${symbols(task.question)} by resolution.</b>
      <span class="dim">${prose("Pick two clauses, tap the literals that stay, and add the line. Go on until you have the empty clause, □. No line is checked now.")}</span></p>
    ${knownSentences(task.knowledge)} ${clausesToPick(task.lines, learn, false)} ${homework.answers[place] ? remove : nothing}`;
}

/** @type {Body<"typed">} */
function typed(task, place, { homework }) {
  const question = typedQuestion(task, homework.answers[place], (text) =>
    homework.answer(place, text),
  );
  if (task.tree.length) return html`${treePicture(task.tree)}${question}`;
  // The board of a sentence to translate is empty until it is marked.
  if (task.vocabulary.length || !task.board) return question;
  return html`<div class="beside">${picture(task.board, task.labels, task.square)}<div class="stack">${question}</div></div>`;
}
