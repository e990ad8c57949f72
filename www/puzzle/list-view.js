// The room as it opens: the map of the campaign, and a card for the other puzzles.

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { boardPicture } from "../board/picture.js";
import { button, field, fileButton, jobNote, menu, said, submitting } from "../views/parts.js";
import { unstored } from "../views/room-parts.js";
import { shell } from "../views/shell.js";
import { descent } from "./descent.js";
import { finale, nameOf, numberOf, stars } from "./parts.js";
import { LISTING } from "./state.js";

/** @import { App } from "../app.js" */
/** @import { State } from "../core/state.js" */
/** @import { PuzzleEntry, PuzzleList } from "../pkg/full.js" */
/** @import { Puzzles } from "./actions.js" */

const WELCOME = {
  lead: "Find the gold without a guess.",
  rest: " The first cave of each chapter shows you how.",
};

/**
 * @param {State} state
 * @param {Puzzles} puzzles
 * @param {App} app
 */
export function listView(state, puzzles, app) {
  const { list } = puzzles.state;
  if (!list) {
    const note = jobNote(state.jobs[LISTING], LISTING, app, "Loading…");
    return shell({ words: html`<div class="trouble">${note}</div>` }, state, app);
  }
  const unfinished = list.unfinished.map(
    ({ puzzle, why }) => html`<section class="row unfinished">
      <p class="grow"><b>${puzzle.title}</b><br><span class="dim">${why}</span></p>
      ${button("Go on", () => puzzles.open(puzzle.name), { name: `Go on: ${puzzle.title}` })}
    </section>`,
  );
  /** @param {{target: HTMLDetailsElement}} event */
  const onToggle = ({ target }) => target.open && target.scrollIntoView();
  const parts = {
    kind: "puzzle-list",
    status: html`<b class="grow">${list.standing}</b><span class="dim" id="streak">${list.streak}</span>`,
    figure: descent(list, state.isNarrow, puzzles),
    words: html`${list.isFirstVisit ? html`<p>${said(WELCOME)}</p>` : nothing}
      ${list.finale ? finale(list.finale) : nothing} ${unfinished} ${todayTopic(list, puzzles)}
      <details @toggle=${onToggle}>
        <summary>Earlier days, a fresh cave, your record</summary>
        <div class="stack">${morePuzzles(list, puzzles)} ${record(list, puzzles, app)}</div>
      </details>`,
    controls: controls(list, puzzles),
  };
  return shell(parts, state, app);
}

/**
 * A newcomer is led to the campaign, and anyone else to today's puzzle until it is solved.
 * @param {PuzzleList} list
 * @param {Puzzles} puzzles
 */
function controls({ next, today, isFirstVisit }, puzzles) {
  const leadsToToday = !isFirstVisit && today.stars === undefined;
  /** @type {(label: string, entry: PuzzleEntry, isMain: boolean) => unknown} */
  const opener = (label, { name }, isMain) =>
    button(label, () => puzzles.open(name), { kind: isMain ? "main" : "" });
  const verb = isFirstVisit ? "Start with" : "Go on with";
  return html`<div class="row">
    ${next ? opener(`${verb} ${numberOf(next)}`, next, !leadsToToday) : nothing}
    ${opener("Today’s puzzle", today, leadsToToday)}
  </div>`;
}

/**
 * @param {PuzzleList} list
 * @param {Puzzles} puzzles
 */
function todayTopic({ today, heading, about, preview, week }, puzzles) {
  const starsOf = (/** @type {PuzzleEntry} */ entry) =>
    entry.stars === undefined ? nothing : stars(entry.stars);
  /** @param {PuzzleEntry} entry */
  const day = (entry) =>
    button(html`${entry.label}${starsOf(entry)}`, () => puzzles.open(entry.name), {
      name: nameOf(entry),
    });
  return html`<section class="today">
    <div><h2>${heading} ${starsOf(today)}</h2><p class="dim">${about}</p></div>
    ${guard([today.name], () => boardPicture(preview, "Today’s cave, as it begins"))}
    <div class="week" role="group" aria-label="The six days before">${week.map(day)}</div>
  </section>`;
}

/**
 * @param {PuzzleList} list
 * @param {Puzzles} puzzles
 */
function morePuzzles(list, puzzles) {
  const onSubmit = submitting((form) => puzzles.open(String(new FormData(form).get("day"))));
  const day = html`<input type="date" name="day" required min="1000-01-01" max=${list.today.name}>`;
  return html`<form class="row choose" @submit=${onSubmit}>${field("An earlier day", day, "grow")}<button>Open</button></form>
    <div class="row choose">
      ${field("A fresh puzzle", depthMenu(list.levels, puzzles), "grow")}
      ${button("Make", () => puzzles.openFresh(), { name: "Make a fresh puzzle" })}
    </div>`;
}

/**
 * @param {PuzzleList} list
 * @param {Puzzles} puzzles
 * @param {App} app
 */
function record({ statistics }, puzzles, app) {
  const figures = statistics.map(
    ({ title, value }) => html`<div><dt>${title}</dt><dd>${value}</dd></div>`,
  );
  return html`<dl class="statistics">${figures}</dl>
    ${unstored(puzzles.state.isStored, "Save to a file")}
    <div class="row wrap">
      ${button("Save to a file", () => app.attempt(() => puzzles.progress.save()))}
      ${fileButton("Open a file…", ([file]) => app.attempt(() => puzzles.load(file)))}
    </div>`;
}

/**
 * @param {string[]} levels The word for each depth, from 1.
 * @param {Puzzles} puzzles
 */
function depthMenu(levels, puzzles) {
  const options = levels.map((level, index) => [index + 1, `Depth ${index + 1} · ${level}`]);
  return menu({
    label: "Depth",
    options: Object.fromEntries(options),
    value: `${puzzles.state.depth}`,
    onChange: (depth) => puzzles.chooseDepth(Number(depth)),
  });
}
