// One student's marked paper. As a file it is only words and tables, so it unlocks nothing else.

import { html, nothing, render } from "lit-html";
import { urlOf } from "../../core/links.js";
import { prose, said, symbols } from "../../views/parts.js";
import { letter, lettered, TASK } from "../practice/exercise-view.js";
import { FINDINGS } from "../practice/kinds.js";
import { plainCave } from "../practice/plain-cave.js";

/** @import { Explanation, HomeworkView, MarkedAnswer, QuestionView, Square } from "../../pkg/full.js" */

const FRAMES = "The squares in thick frames have been visited, and say what was sensed there.";

/** @param {HomeworkView} paper It was opened with its set's secret. */
export function correctionsView({ title, id, standing, questions, answers }) {
  return html`<article class="paper corrections">
    <h2>${title}</h2>
    <p>For <b translate="no">${id}</b>: <b>${standing}</b></p>
    ${questions.map((question, place) => marked(question, answers[place]))}
  </article>`;
}

/**
 * The same as the text of an HTML file, with the page's own rules for paper.
 * @param {HomeworkView} paper
 */
export function correctionsPage(paper) {
  const rules = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules]);
  const style = rules
    .map(({ cssText }) => cssText)
    .filter((rule) => /^\.(corrections|plain-cave)/.test(rule));
  const holder = document.createElement("div");
  render(correctionsView(paper), holder);
  return `<!doctype html><html lang="en"><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1"><title>Corrections</title>
<style>${style.join("\n")}</style>${holder.innerHTML.replace(/<!--.*?-->/g, "")}</html>`;
}

/**
 * @param {QuestionView} question
 * @param {string} answer
 */
function marked(question, answer) {
  const { title, correction } = question;
  return html`<section><h3>${title}</h3>${work(question, answer)}
    ${correction?.notes.map((note) => html`<p>${said(note)}</p>`)}
    ${correction?.answer ? html`<p>One right answer is ${symbols(correction.answer)}.</p>` : nothing}
    ${correction?.lesson ? html`<p><a href=${urlOf(correction.lesson)} target="_blank">${question.task.kind === "proof" ? "Step through a right proof" : "See it in the lesson"}</a></p>` : nothing}
  </section>`;
}

/**
 * The question, and what the student answered.
 * @param {QuestionView} question
 * @param {string} answer
 */
function work({ task, correction }, answer) {
  if (task.kind === "typed")
    return html`${task.board && !task.vocabulary.length ? plainCave(task.board, task.labels, task.square) : nothing}<p><b>${prose(task.lead)}</b> ${prose(task.words)}</p><p>Your answer: <b>${answer || "none"}</b>.</p>`;
  if (task.kind === "proof") {
    const lines = task.lines.map(
      ({ literals, source }) =>
        html`<li>${symbols(literals.join(" ∨ ") || "□")} <i>${prose(source)}</i></li>`,
    );
    return html`<p>Prove ${symbols(task.question)} by resolution.</p>
      ${task.knowledge.map(([name, sentence]) => html`<div>${name}: ${symbols(sentence)}</div>`)}<ol>${lines}</ol>`;
  }
  const [{ rules, board, squares }, given] = [task.exercise, answer.split(",")];
  return html`<p>${FRAMES} ${rules} ${TASK}</p>${plainCave(board, lettered(squares))}
    ${correction?.squares?.answers.map((it, place) => markedSquare(squares[place], place, given[place], it))}`;
}

/** @type {(square: Square, place: number, given: string, marked: MarkedAnswer) => unknown} */
function markedSquare({ x, y }, place, given, { right, why }) {
  const title = Object.entries(FINDINGS).find(([finding]) => finding === given)?.[1];
  const own = title ? `You answered “${title}”.` : "You gave no answer.";
  return html`<h4><span translate="no">${letter(place)} [${x},${y}]</span> ${own} ${why.length ? `✗ The answer is “${FINDINGS[right]}”.` : "✓ Right."}</h4>
    ${why.map(reason)}`;
}

/** @param {Explanation} explanation */
function reason({ headline, steps, caves }) {
  return html`<p>${said(headline)}</p>
    ${steps.map(({ mark, words }) => html`<div>(${mark}) ${prose(words)}</div>`)}
    ${caves.map(({ title, board, focus }) => html`<figure>${plainCave(board, [], focus)}<figcaption>${prose(title)}</figcaption></figure>`)}`;
}
