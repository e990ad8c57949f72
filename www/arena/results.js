// A contest as it runs, and its results: the table, the differences, the plot and the worst games.

import { html, nothing, svg } from "lit-html";
import { cause } from "../core/errors.js";
import { download } from "../core/files.js";
import { button } from "../views/parts.js";
import { contestOf } from "./actions.js";

/** @import { App } from "../app.js" */
/** @import { Job } from "../core/jobs.js" */
/** @import { State } from "../core/state.js" */
/** @import { GameEntry, WordedAgent, WordedGame } from "../pkg/full.js" */
/** @import { Progress, Results } from "./jobs.js" */

const MOST_NOTES = 12;

/**
 * @param {State} state
 * @param {GameEntry} entry
 * @param {App} app
 */
export function resultsCard({ jobs, catalogue }, { game }, app) {
  /** @type {Job<Results> | undefined} */
  const job = jobs[contestOf(game)];
  const ahead = catalogue.find(
    (other) => other.game !== game && jobs[contestOf(other.game)]?.status === "working",
  );
  const cancel = () => app.jobs.cancel(contestOf(game));
  return html`<section class="card stack results">
    <h2>Results</h2>
    <p class="problem" role="alert">${trouble(job)}</p>
    ${job ? nothing : html`<p class="dim">Choose who plays, and press Start.</p>`}
    ${job?.status === "working" ? running(job.progress, ahead, cancel) : nothing}
    <p class="unseen" aria-live="polite">${job?.result ? "The contest is over." : ""}</p>
    ${job?.result ? results(job.result) : nothing}
  </section>`;
}

/**
 * A long list is cut short, as thousands of files may share a quirk.
 * @param {string[]} notes
 */
export function noteList(notes) {
  if (notes.length === 0) return nothing;
  const more = notes.length > MOST_NOTES ? [`And ${notes.length - MOST_NOTES} more.`] : [];
  const shown = [...notes.slice(0, MOST_NOTES), ...more];
  return html`<ul class="small">${shown.map((note) => html`<li>${note}</li>`)}</ul>`;
}

/** @param {Job<Results> | undefined} job */
function trouble(job) {
  if (job?.status === "cancelled") return "Stopped.";
  return job?.status === "failed" ? cause(job.error) : (job?.result?.stopped ?? nothing);
}

/**
 * @param {Progress | undefined} progress
 * @param {GameEntry | undefined} ahead A game whose contest is running too. They take turns.
 * @param {() => void} cancel
 */
function running(progress, ahead, cancel) {
  const { played = 0, games = 1, forfeits, fault } = progress ?? {};
  const waiting = ahead ? `Waiting for the ${ahead.title} contest to end…` : "Starting…";
  return html`<div class="row">
      <progress class="grow" aria-label="Games played" max=${games} value=${played}></progress>
      ${button("Cancel", cancel)}
    </div>
    <p class="dim">${progress ? `${played} of ${games} games played.` : waiting}</p>
    ${fault ? html`<p class="bad">Your agent has forfeited ${forfeits} so far. In the last, ${fault}.</p>` : nothing}`;
}

/** @param {Results} results */
function results({ worded, report, csv, skipped }) {
  const { introduction, headings, agents, caution, differences } = worded;
  const saveJson = () => download("arena.json", JSON.stringify(report, null, 2));
  return html`<p class="dim small">${introduction}</p>
    ${noteList(skipped)} ${table(headings, agents)}
    ${caution ? html`<p class="gold">${caution}</p>` : nothing}
    ${differences.length ? html`<ul>${differences.map((words) => html`<li>${words}</li>`)}</ul>` : nothing}
    ${agents.map(details)}
    <div class="row">
      ${button("Save CSV", () => download("arena.csv", csv))}
      ${button("Save JSON", saveJson)}
    </div>`;
}

/**
 * @param {string[]} headings
 * @param {WordedAgent[]} agents
 */
function table(headings, agents) {
  /** @param {WordedAgent} agent */
  const row = ({ name, figures }) =>
    html`<tr><th scope="row">${name}</th>${figures.map((text) => html`<td>${text}</td>`)}</tr>`;
  return html`<div class="wide" tabindex="0" role="group" aria-label="Standings"><table class="standings">
    <thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
    <tbody>${agents.map(row)}</tbody>
  </table></div>`;
}

/** @param {WordedGame} game */
function gameLink({ result, forfeit, link }) {
  return html`<li><a href=${link}>${result}</a>${forfeit ? ` (${forfeit})` : ""}</li>`;
}

/** @param {WordedAgent} agent */
function details(agent) {
  return html`<div class="divided">
    <b>${agent.name}</b>
    ${agent.forfeits ? html`<span class="bad"> · ${agent.forfeits}</span>` : nothing}
    ${agent.saving ? html`<span class="dim small"> · ${agent.saving}</span>` : nothing}
    ${agent.bars.length > 1 ? plot(agent) : nothing}
    <p class="dim small">Worst games</p>
    <ul class="worst">${agent.worst.map(gameLink)}</ul>
    ${agent.unsound ? html`<p class="gold small">${agent.unsound}</p><ul class="worst">${agent.unsound_games.map(gameLink)}</ul>` : nothing}
  </div>`;
}

/**
 * A bar for each range of scores.
 * @param {WordedAgent} agent
 */
function plot({ bars, plot_description }) {
  const step = 480 / bars.length;
  const shapes = bars.map(({ range, share, percent }, index) => {
    const [x, height] = [(index + 0.5) * step, share && Math.max(1, 60 * share)];
    const isLabelled = index % Math.ceil(bars.length / 5) === 0;
    return svg`<rect x=${x - 0.4 * step} width=${0.8 * step} y=${78 - height} height=${height}></rect>
      <text x=${x} y=${73 - height}>${share && step > 36 ? percent : ""}</text>
      <text x=${x} y="94">${isLabelled ? range : ""}</text>`;
  });
  return html`<svg viewBox="0 0 480 100" class="bars" role="img" aria-label=${plot_description}>${shapes}</svg>`;
}
