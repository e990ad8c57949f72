// The list: today's puzzle, the campaign, more puzzles, and the player's record.

import { html, nothing } from "lit-html";
import { button, field, fileButton, jobNote, menu } from "../views/parts.js";
import { unstored } from "../views/room-parts.js";
import { stars, starsInWords } from "./parts.js";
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
export function listView({ jobs }, puzzles, app) {
  const { list } = puzzles.state;
  if (!list)
    return html`<section class="card trouble">${jobNote(jobs[LISTING], LISTING, app, "Loading…")}</section>`;
  const chapters = list.chapters.map(
    ({ title, caves }, index) => html`<section class="card">
      <h2>${index + 1} · ${title}</h2>${entries(caves, list, puzzles)}
    </section>`,
  );
  return html`<div class="puzzle-list">
    ${todayCard(list, puzzles)}
    <div class="stack chapters">${chapters}</div>
    <div class="stack">${moreCard(list, puzzles)} ${recordCard(list, puzzles, app)}</div>
  </div>`;
}

/**
 * @param {PuzzleList} list
 * @param {Puzzles} puzzles
 */
function todayCard({ today, level, dangers, streak, unfinished, isFirstVisit }, puzzles) {
  const isSolved = today.stars !== undefined;
  const verb = isSolved ? "See" : today.isBegun ? "Go on" : "Play";
  const left = unfinished?.name === today.name ? undefined : unfinished;
  /** @type {(words: string, act: unknown) => unknown} */
  const offer = (words, act) =>
    html`<div class="row unfinished"><span class="grow dim">${words}</span>${act}</div>`;
  return html`<section class="card today">
    <h2>Today · ${level}</h2>
    <div class="row">
      <p class="grow"><b>${dangers}</b><span class="dim" id="streak">${streak}</span></p>
      ${isSolved ? stars(today.stars ?? 0) : nothing}
      ${button(verb, () => puzzles.open(today.name), { kind: isSolved || isFirstVisit ? "" : "main", name: `${verb}: today’s puzzle` })}
    </div>
    ${
      left
        ? offer(
            `Unfinished: ${left.title}`,
            button("Go on", () => puzzles.open(left.name), { name: `Go on: ${left.title}` }),
          )
        : nothing
    }
    ${
      isFirstVisit
        ? offer(
            "New here? The first cave shows how.",
            button("Start", () => puzzles.open("1-1"), { kind: "main" }),
          )
        : nothing
    }
  </section>`;
}

/**
 * @param {PuzzleEntry[]} row
 * @param {PuzzleList} list
 * @param {Puzzles} puzzles
 */
function entries(row, { next }, puzzles) {
  /** @param {PuzzleEntry} entry */
  const entry = ({ name, label, title, isBegun, stars: earned }) => {
    const isSolved = earned !== undefined;
    const standing = isSolved ? `, ${starsInWords(earned)}` : isBegun ? ", begun" : "";
    const under = isSolved ? stars(earned) : isBegun ? html`<span class="stars">…</span>` : nothing;
    return button(html`${label}${under}`, () => puzzles.open(name), {
      kind: isSolved ? "solved" : name === next ? "invites" : "",
      name: `${label} (${title})${standing}`,
    });
  };
  return html`<div class="entries">${row.map(entry)}</div>`;
}

/**
 * @param {PuzzleList} list
 * @param {Puzzles} puzzles
 */
function moreCard(list, puzzles) {
  /** @param {SubmitEvent & {target: HTMLFormElement}} event */
  const onSubmit = (event) => {
    event.preventDefault();
    puzzles.open(String(new FormData(event.target).get("day")));
  };
  const day = html`<input type="date" name="day" required min="1000-01-01" max=${list.today.name}>`;
  return html`<section class="card stack">
    <div><h2>Earlier days</h2>${entries(list.earlier, list, puzzles)}</div>
    <form class="row choose" @submit=${onSubmit}>${field("Another day", day, "grow")}<button>Open</button></form>
    <div class="row choose">
      ${field("A fresh puzzle", depthMenu(list.levels, puzzles), "grow")}
      ${button("Make", () => puzzles.openFresh(), { name: "Make a fresh puzzle" })}
    </div>
  </section>`;
}

/**
 * @param {PuzzleList} list
 * @param {Puzzles} puzzles
 * @param {App} app
 */
function recordCard({ statistics }, puzzles, app) {
  const figures = statistics.map(
    ({ title, value }) => html`<div><dt>${title}</dt><dd>${value}</dd></div>`,
  );
  return html`<section class="card stack">
    <div><h2>Your record</h2><dl class="statistics">${figures}</dl></div>
    ${unstored(puzzles.state.isStored, "Save to a file")}
    <div class="row wrap">
      ${button("Save to a file", () => app.attempt(() => puzzles.progress.save()))}
      ${fileButton("Open a file…", ([file]) => app.attempt(() => puzzles.load(file)))}
    </div>
  </section>`;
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
