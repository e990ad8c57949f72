// The room as it opens: today's puzzle and the descent. The rest is folded.

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { boardPicture } from "../board/picture.js";
import { button, field, fileButton, jobNote, menu } from "../views/parts.js";
import { unstored } from "../views/room-parts.js";
import { descent } from "./descent.js";
import { nameOf, stars } from "./parts.js";
import { LISTING } from "./state.js";

/** @import { App } from "../app.js" */
/** @import { State } from "../core/state.js" */
/** @import { PuzzleEntry, PuzzleList } from "../pkg/full.js" */
/** @import { Puzzles } from "./actions.js" */

/**
 * @param {State} state
 * @param {Puzzles} puzzles
 * @param {App} app
 */
export function listView({ jobs, isNarrow }, puzzles, app) {
  const { list } = puzzles.state;
  if (!list)
    return html`<section class="card trouble">${jobNote(jobs[LISTING], LISTING, app, "Loading…")}</section>`;
  const { next, unfinished, isFirstVisit } = list;
  /** @type {(heading: string, entry: PuzzleEntry | undefined, verb: string, kind?: string) => unknown} */
  const offer = (heading, entry, verb, kind) =>
    entry &&
    html`<section class="card row offer"><div class="grow"><h2>${heading}</h2><b>${entry.title}</b></div>
      ${button(verb, () => puzzles.open(entry.name), { kind, name: `${verb}: ${entry.title}` })}</section>`;
  return html`<div class="puzzle-list">
    <div class="stack">
      ${todayCard(list, puzzles)}
      ${isFirstVisit ? offer("New here? Start with", next, "Start", "main") : offer("The descent", next, "Go on")}
      ${offer("Unfinished", unfinished, "Go on")}
    </div>
    ${descent(list, isNarrow, puzzles)}
    <details class="card more">
      <summary>Earlier days, a fresh cave, your record</summary>
      <div class="stack">${morePuzzles(list, puzzles)} ${record(list, puzzles, app)}</div>
    </details>
  </div>`;
}

/**
 * @param {PuzzleList} list
 * @param {Puzzles} puzzles
 */
function todayCard({ today, heading, about, preview, streak, week, isFirstVisit }, puzzles) {
  const isSolved = today.stars !== undefined;
  const verb = isSolved ? "See" : today.isBegun ? "Go on" : "Play";
  /** @param {PuzzleEntry} entry */
  const day = (entry) =>
    button(
      html`${entry.label}${entry.stars === undefined ? nothing : stars(entry.stars)}`,
      () => puzzles.open(entry.name),
      {
        kind: entry.name === today.name ? "now" : "",
        name: entry.name ? nameOf(entry) : `${entry.label}, still to come`,
        isIdle: !entry.name,
      },
    );
  return html`<section class="card today">
    <div><h2>${heading}</h2><p class="dim">${about}</p><p class="dim" id="streak">${streak}</p></div>
    ${guard([today.name], () => boardPicture(preview, "Today’s cave, as it begins"))}
    ${button(verb, () => puzzles.open(today.name), { kind: isSolved || isFirstVisit ? "" : "main", name: `${verb}: today’s puzzle` })}
    <div class="week">${week.map(day)}</div>
  </section>`;
}

/**
 * @param {PuzzleList} list
 * @param {Puzzles} puzzles
 */
function morePuzzles(list, puzzles) {
  /** @param {SubmitEvent & {target: HTMLFormElement}} event */
  const onSubmit = (event) => {
    event.preventDefault();
    puzzles.open(String(new FormData(event.target).get("day")));
  };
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
