// A contest as it runs, and its results: the table, the differences, the plot and the worst games.

import { html, nothing } from "lit-html";
import { cause } from "../core/errors.js";
import { download } from "../core/files.js";
import { button, prose } from "../views/parts.js";
import { unstored } from "../views/room-parts.js";
import { contestOf } from "./actions.js";

/** @import { App } from "../app.js" */
/** @import { Job } from "../core/jobs.js" */
/** @import { State } from "../core/state.js" */
/** @import { GameEntry, WordedAgent, WordedGame } from "../pkg/full.js" */
/** @import { Arena } from "./actions.js" */
/** @import { Contest } from "./contests.js" */
/** @import { Progress } from "./jobs.js" */

const MOST_NOTES = 12;

/**
 * @param {State} state
 * @param {GameEntry} entry
 * @param {Arena} arena
 * @param {App} app
 */
export function resultsTopic({ jobs, catalogue }, entry, arena, app) {
  const job = jobs[contestOf(entry.game)];
  // While a contest runs, the last results would be taken for its own.
  const contest = job?.status === "working" ? undefined : arena.state.contests[entry.game];
  const ahead = catalogue.find(
    (other) => other !== entry && jobs[contestOf(other.game)]?.status === "working",
  );
  const saveCsv = () => contest && app.attempt(() => arena.saveCsv(entry, contest));
  return html`<section class="stack results" aria-label="Results">
    <p class="problem" role="alert">${trouble(job) ?? contest?.stopped}</p>
    ${job || contest ? nothing : html`<p class="dim">Choose who plays under Contest, and press Start.</p>`}
    ${job?.status === "working" ? running(job.progress, ahead) : nothing}
    ${job && contest ? html`<p class="dim">These are the results of the contest before.</p>` : nothing}
    ${contest ? results(contest, saveCsv) : nothing}
  </section>`;
}

/**
 * The rest of a long list is folded, as thousands of files may share a quirk.
 * @param {string[]} notes
 */
export function noteList(notes) {
  /** @param {string[]} some */
  const list = (some) => html`<ul class="small">${some.map((note) => html`<li>${note}</li>`)}</ul>`;
  const rest = notes.slice(MOST_NOTES);
  return html`${notes.length ? list(notes.slice(0, MOST_NOTES)) : nothing}
    ${rest.length ? html`<details><summary>And ${rest.length} more</summary>${list(rest)}</details>` : nothing}`;
}

/** @param {Job | undefined} job */
function trouble(job) {
  if (job?.status === "cancelled") return "Stopped before the first game had ended.";
  return job?.status === "failed" ? cause(job.error) : undefined;
}

/**
 * @param {Progress | undefined} progress
 * @param {GameEntry | undefined} ahead A game whose contest is running too. They take turns.
 */
function running(progress, ahead) {
  const { played = 0, games = 1, forfeits, fault } = progress ?? {};
  const waiting = ahead ? `Waiting for the ${ahead.title} contest to end…` : "Starting…";
  return html`<progress aria-label="Games played" max=${games} value=${played}></progress>
    <p class="dim">${progress ? `${played} of ${games} games played.` : waiting}</p>
    ${fault ? html`<p class="bad">Your agent has forfeited ${forfeits} so far. In the last, ${fault}.</p>` : nothing}`;
}

/**
 * @param {Contest} contest
 * @param {() => unknown} saveCsv
 */
function results({ worded, report, skipped, isStored = true }, saveCsv) {
  const { introduction, headings, agents, caution, differences } = worded;
  const saveJson = () => download("arena.json", JSON.stringify(report, null, 2));
  return html`${noteList(skipped)} ${table(headings, agents)}
    <p class="dim small">${introduction}</p>
    ${caution ? html`<p class="gold">${caution}</p>` : nothing}
    ${differences.length ? html`<ul>${differences.map((words) => html`<li>${words}</li>`)}</ul>` : nothing}
    ${agents.map(details)} ${unstored(isStored, "Save CSV")}
    <div class="row">
      ${button("Save CSV", saveCsv)}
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
function gameLink({ result, forfeit, mistake, link }) {
  return html`<li><a href=${link}>${prose(result)}</a>${forfeit ? ` (${forfeit})` : ""}
    ${mistake ? html`<p class="small">${mistake}</p>` : nothing}</li>`;
}

/** @param {WordedAgent} agent */
function details(agent) {
  return html`<div class="divided">
    <b>${agent.name}</b>
    ${agent.forfeits ? html`<span class="bad"> · ${agent.forfeits}</span>` : nothing}
    <details><summary>How its scores are spread</summary>
      ${plot(agent)} ${agent.saving ? html`<p class="dim small">${cause(agent.saving)}</p>` : nothing}
    </details>
    <p class="dim small">Worst games</p>
    <ul class="worst">${agent.worst.map(gameLink)}</ul>
    ${agent.beliefs ? html`<p class="small">${agent.beliefs}</p>` : nothing}
    ${agent.unread_beliefs ? html`<p class="bad small">${prose(agent.unread_beliefs)}</p>` : nothing}
    ${agent.unsound ? html`<p class="gold small">${agent.unsound}</p><ul class="worst">${agent.unsound_games.map(gameLink)}</ul>` : nothing}
  </div>`;
}

/**
 * A bar for each range of scores that the agent reached. A full one is all of its games.
 * @param {WordedAgent} agent
 */
function plot({ name, bars }) {
  const rows = bars.map(
    ({ range, share, percent }) => html`<tr><th scope="row">${range}</th>
        <td><progress aria-hidden="true" value=${share}></progress></td><td>${percent}</td></tr>`,
  );
  return html`<table class="bars" aria-label="The scores of ${name}">
    <thead><tr><th scope="col">Score</th><th scope="col" colspan="2">Share of its games</th></tr></thead>
    <tbody>${rows}</tbody>
  </table>`;
}
