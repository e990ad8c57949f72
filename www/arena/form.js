// The form that starts a contest.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { dealFields } from "../views/deal-form.js";
import { button, field, fileButton, menu, submitting } from "../views/parts.js";
import { gameMenu } from "../views/room-parts.js";
import { noteList } from "./results.js";
import { GUEST, MOST_GAMES } from "./state.js";

/** @import { App } from "../app.js" */
/** @import { State } from "../core/state.js" */
/** @import { GameEntry } from "../pkg/full.js" */
/** @import { Arena } from "./actions.js" */
/** @import { Form } from "./state.js" */
/** @typedef {(changes: Partial<Form>) => void} FillIn */
/** @typedef {{target: HTMLInputElement}} Typed */

/**
 * @param {State} state
 * @param {GameEntry} entry
 * @param {Arena} arena
 * @param {App} app
 */
export function contestForm(state, entry, arena, app) {
  const form = arena.state.forms[entry.game];
  /** @type {FillIn} */
  const fillIn = (changes) => arena.fillIn(entry, changes);
  const onSubmit = submitting(() => arena.start(entry));
  const games = html`<input type="number" min="1" max=${MOST_GAMES} .value=${live(form.games)}
    ?disabled=${Boolean(form.files?.caves.length)}
    @input=${(/** @type {Typed} */ { target }) => fillIn({ games: target.value })}>`;
  /** @param {File[]} files */
  const useCaves = (files) => app.attempt(() => arena.useCaves(entry, files));
  return html`<form id="contest" class="stack" aria-label="A contest" novalidate @submit=${onSubmit}>
    <div class="fields">
      ${gameMenu(state, "arena", app)} ${field("Games", games)} ${opponentMenu(entry, form, fillIn)}
    </div>
    ${form.problem ? html`<p class="problem" role="alert">${form.problem}</p>` : nothing}
    <div class="stack chosen" aria-live="polite">${chosenFiles(form, fillIn)}</div>
    ${entrants(entry, form, fillIn)} ${caves(entry, form, fillIn, useCaves)}
  </form>`;
}

/**
 * @param {GameEntry} entry
 * @param {Form} form
 * @param {FillIn} fillIn
 */
function opponentMenu({ players, agents }, { opponent: value }, fillIn) {
  if (players === 1) return nothing;
  const options = Object.fromEntries(agents.map(({ agent, title }) => [agent, title]));
  /** @param {string} opponent */
  const onChange = (opponent) => fillIn({ opponent });
  return field("Opponent", menu({ label: "Opponent", options, value, onChange }));
}

/**
 * @param {GameEntry} entry
 * @param {Form} form
 * @param {FillIn} fillIn
 */
function entrants(entry, { agents }, fillIn) {
  const guest = entry.takesGuests ? [{ agent: GUEST, title: "Your agent" }] : [];
  const boxes = [...entry.agents, ...guest].map(({ agent, title }) =>
    checkbox(title, agents.includes(agent), (isIn) =>
      fillIn({ agents: isIn ? [...agents, agent] : agents.filter((other) => other !== agent) }),
    ),
  );
  return html`<div class="row wrap" role="group" aria-label="Agents">${boxes}</div>`;
}

/**
 * @param {GameEntry} entry
 * @param {Form} form
 * @param {FillIn} fillIn
 * @param {(files: File[]) => void} useCaves
 */
function caves(entry, form, fillIn, useCaves) {
  const tournament = checkbox(
    "The course tournament: sides of 4 to 7, hidden",
    form.tournament,
    (tournament) => fillIn({ tournament }),
  );
  return html`<details>
    <summary>The caves</summary>
    <div class="stack">
      <fieldset class="stack" ?disabled=${Boolean(form.files?.caves.length)}>
        ${dealFields(entry, form.deal, (deal) => fillIn({ deal }), form.tournament)}
        ${entry.canHideSize ? tournament : nothing}
      </fieldset>
      <div class="row wrap">
        ${fileButton("Use cave files…", useCaves, { multiple: true })}
        ${fileButton("Use a folder…", useCaves, { folder: true })}
      </div>
    </div>
  </details>`;
}

/**
 * @param {Form} form
 * @param {FillIn} fillIn
 */
function chosenFiles({ files }, fillIn) {
  if (!files) return nothing;
  const summary = files.caves.length
    ? `${files.caves.length} of ${files.chosen} files take the place of dealt caves, each with its own rules and prices.`
    : "No file can be played, so the caves will be dealt.";
  return html`<div class="row">
      <p class="grow">${summary}</p>
      ${button("Deal instead", () => fillIn({ files: undefined }))}
    </div>
    ${noteList(files.notes)}`;
}

/**
 * @param {string} label
 * @param {boolean} isChecked
 * @param {(isChecked: boolean) => void} onChange
 */
function checkbox(label, isChecked, onChange) {
  return html`<label class="check">
    <input type="checkbox" .checked=${live(isChecked)}
      @change=${(/** @type {Typed} */ { target }) => onChange(target.checked)}>${label}
  </label>`;
}
