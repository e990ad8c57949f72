// A student's homework: their ID, their questions, and the link that hands it in.

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { live } from "lit-html/directives/live.js";
import { boardPicture } from "../board/picture.js";
import { button, field, jobNote, prose, said, symbols, valueIn } from "../views/parts.js";
import { askedSquare, letter, TASK } from "./exercise-view.js";
import { knownSentences } from "./figures/clauses.js";
import { clausesToPick, literalsToKeep } from "./hand-view.js";
import { linkOfPaper } from "./homework.js";
import { sensedInWords } from "./sensed.js";
import { WORK } from "./state.js";

/** @import { App } from "../app.js" */
/** @import { State } from "../core/state.js" */
/** @import { Board, QuestionView, Square, TaskView } from "../pkg/full.js" */
/** @import { Learn } from "./actions.js" */

/**
 * @param {State} state
 * @param {Learn} learn
 * @param {App} app
 */
export function homeworkView({ jobs }, learn, app) {
  const [{ homework }, { paper }] = [learn, learn.homework];
  if (!paper)
    return html`<div class="card trouble">${jobNote(jobs[WORK], WORK, app, "Working…")}</div>`;
  const isMarked = Boolean(learn.state.paper.secret);
  const handIn = html`<section class="card stack" aria-label="Handing in">
    <p role="status">${paper.standing} This page sends nothing. Give your lecturer the link or the file, which holds your answers as they are now.</p>
    <div class="row wrap">
      ${button("Copy my hand-in", () => learn.whenReady(({ code }) => app.dialogs.shareText(linkOfPaper(code))), { kind: "main" })}
      ${button("Save it as a file", () => learn.whenReady((paper) => homework.save(paper)))}
    </div>
  </section>`;
  return html`<div class="stack class-set">
    <section class="card stack" aria-label="The homework">
      <h2 class="lesson-title">${paper.name}</h2>
      ${
        !paper.id
          ? idForm(learn, app)
          : html`<div class="row"><p class="grow">For <b translate="no">${paper.id}</b>. ${isMarked ? html`<b class="gold">${paper.standing}</b>` : "Your answers stay in this browser as you go."}</p>
        ${isMarked ? nothing : button("Change the ID", () => homework.changeId())}</div>`
      }
    </section>
    ${paper.questions.map((question, place) => questionCard(question, place, learn))}
    ${paper.id && !isMarked ? handIn : nothing}
  </div>`;
}

/**
 * @param {Learn} learn
 * @param {App} app
 */
function idForm({ homework }, app) {
  /** @param {SubmitEvent & {target: HTMLFormElement}} event */
  const onSubmit = (event) => {
    event.preventDefault();
    app.attempt(() => homework.begin(String(new FormData(event.target).get("id"))));
  };
  return html`<p>Your ID decides your questions, so type it just as your lecturer knows it.</p>
    <form class="row choose" @submit=${onSubmit}>
      ${field("Your ID", html`<input name="id" maxlength="60" autocapitalize="off" spellcheck="false">`, "grow")}<button class="main">Begin</button>
    </form>`;
}

/**
 * @param {QuestionView} question
 * @param {number} place
 * @param {Learn} learn
 */
function questionCard(question, place, learn) {
  const { title, task, correction } = question;
  const body =
    task.kind === "squares"
      ? squares(task, question, place, learn)
      : task.kind === "proof"
        ? proof(task, question, place, learn)
        : chance(task, question, place, learn);
  return html`<section class="card stack question" aria-label=${title}>
    <h2>${title}</h2>${body}
    ${correction?.notes.map((note) => html`<p>${said(note)}</p>`)}
    ${correction?.lesson ? html`<a href=${correction.lesson} target="_blank">Step through a right proof</a>` : nothing}
  </section>`;
}

/**
 * @template Kind
 * @typedef {(task: Extract<TaskView, {kind: Kind}>, question: QuestionView, place: number, learn: Learn) => unknown} Body
 */

/**
 * A still board, with a letter on each of these squares.
 * @param {Board} board
 * @param {Square[]} lettered
 * @param {Square} [focus]
 */
function picture(board, lettered, focus) {
  const sensed = sensedInWords(board);
  const labels = lettered.map((square, index) => ({ square, text: letter(index) }));
  return guard([sensed], () => boardPicture(board, `The cave. ${sensed}`, focus, labels));
}

/** @type {Body<"squares">} */
function squares({ exercise }, { correction }, place, { homework }) {
  const given = () =>
    exercise.squares.map((_, index) => homework.answers[place].split(",")[index] ?? "");
  const asked = exercise.squares.map((square, index) =>
    askedSquare(square, index, given()[index], correction?.squares?.answers[index], (finding) =>
      homework.answer(place, given().with(index, finding).join()),
    ),
  );
  return html`<p><b>${TASK}</b> <span class="dim">${exercise.rules}</span></p>
    <div class="beside">${picture(exercise.board, exercise.squares)}<div class="stack">${asked}</div></div>`;
}

/** @type {Body<"proof">} */
function proof(task, { correction }, place, learn) {
  const { homework, state } = learn;
  const controls = html`<div class="controls">${literalsToKeep(task.lines, learn)}
    <div class="row actions">
      ${button("Remove the last line", () => homework.removeLine(place), { isIdle: !homework.answers[place] })}
      ${button("Add this line", () => homework.addLine(place), { kind: "main", isIdle: state.picked.length < 2 })}
    </div></div>`;
  return html`<p><b>Prove ${symbols(task.question)} by resolution.</b>
      <span class="dim" ?hidden=${Boolean(correction)}>${prose("Pick two clauses, tap the literals that stay, and add the line. Go on until you have the empty clause, □. No line is checked now.")}</span></p>
    ${knownSentences(task.knowledge)} ${clausesToPick(task.lines, learn, Boolean(correction))} ${correction ? nothing : controls}`;
}

/** @type {Body<"chance">} */
function chance(task, { correction }, place, { homework }) {
  const input = html`<input inputmode="decimal" maxlength="12" ?disabled=${Boolean(correction)} .value=${live(homework.answers[place])}
    @input=${(/** @type {Event} */ event) => homework.answer(place, valueIn(event))}>`;
  return html`<div class="beside">${picture(task.board, [], task.square)}
    <div class="stack"><p>${prose(task.words)}</p>${field("The chance, in per cent", input)}<p class="bad" role="status">${task.problem}</p></div></div>`;
}
