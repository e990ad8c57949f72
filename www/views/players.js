// Who plays, how fast, and what an agent weighed.

import { html, nothing } from "lit-html";
import { agentOf, entryOf, isLooking } from "../core/state.js";
import { adviceOf, nextMove } from "../game/questions.js";
import { button, menu, prose, said } from "./parts.js";

/** @import { App } from "../app.js" */
/** @import { Playing } from "../core/state.js" */
/** @import { Agent, WeighedMove } from "../pkg/wumpus.js" */

/** Milliseconds between moves. */
const PACES = { Slow: 1200, Normal: 450, Fast: 120, Fastest: 0 };

/**
 * @param {Playing} state
 * @param {App} app
 * @param {number} seat
 */
function agentMenu(state, { actions }, seat) {
  const { agents, players } = entryOf(state);
  const options = Object.fromEntries(agents.map(({ agent, title }) => [agent, title]));
  return menu({
    label: players > 1 ? `Player ${seat + 1}` : "Agent",
    options: players > 1 ? { "": "Person", ...options } : options,
    value: state.snapshot.seats[seat] ?? "",
    onChange: (agent) => actions.seat(seat, /** @type {Agent} */ (agent) || undefined),
  });
}

/**
 * @param {Playing} state
 * @param {App} app
 */
function speedMenu({ pace }, { actions }) {
  const paces = Object.entries(PACES);
  return menu({
    label: "Speed",
    id: "speed",
    options: Object.fromEntries(
      paces.map(([name]) => [name, `${name} speed`.replace("Fastest speed", "Fastest")]),
    ),
    value: paces.find(([, milliseconds]) => milliseconds === pace)?.[0],
    onChange: (name) => actions.setPace(PACES[/** @type {keyof typeof PACES} */ (name)]),
  });
}

/**
 * Who plays and how fast, while there is a choice to make.
 * @param {Playing} state
 * @param {App} app
 */
export function playersTopic(state, app) {
  const { seats, watching, isGuest } = state.snapshot;
  if (seats.length === 1 && !isLooking(state)) return nothing;
  const menus = seats.map(
    (_, seat) =>
      html`<label class="row"><span class="dim">${seats.length > 1 ? `Player ${seat + 1}` : "Agent"}</span>${agentMenu(state, app, seat)}</label>`,
  );
  return html`<section class="row wrap" id="seats" aria-label="Players">
    ${isGuest || (seats.length === 1 && !watching) ? nothing : menus}
    ${isLooking(state) ? speedMenu(state, app) : nothing}
  </section>`;
}

/**
 * Offers to let an agent play on from here, if it would choose another move than the recorded one,
 * or if the recording is a guest's.
 * @param {Playing} state
 * @param {App} app
 * @returns {import("./shell.js").Offer | undefined}
 */
export function offerToPlayOn(state, app) {
  const [{ isGuest, recorded, hasEnded, watching }, own] = [state.snapshot, adviceOf(state)];
  const differs = recorded && own && own.choice !== recorded.choice;
  if (!watching || hasEnded || state.mode === "running" || !(differs || isGuest)) return undefined;
  const agent = entryOf(state).agents.find(({ agent }) => agent === agentOf(state))?.title;
  const words = differs
    ? `${agent}’s choice: ${own.reason.lead.toLowerCase()}.`
    : "This is your agent’s game.";
  const buttons = button(`Let ${agent} play from here`, () => app.actions.playOn());
  return { name: "play on", words, buttons };
}

/**
 * Against a person the agent answers too soon to be read, so its last move stays on show.
 * @param {Playing} state
 * @param {App} app
 */
export function weighingTopic(state, app) {
  const { watching, seats, hasEnded } = state.snapshot;
  const advice = watching ? nextMove(state) : seats.length > 1 ? state.lastAdvice : undefined;
  if (hasEnded || !advice || (watching && !advice.weighing)) return nothing;
  const { measure, moves = [], notes = [], lesson } = advice.weighing ?? {};
  return html`<section>
    <h2>${watching ? "What it weighed" : "The agent’s last move"}</h2>
    ${watching ? nothing : html`<p id="last-advice">${said(advice.reason)}</p>`}
    <div class="weighing" id="weighing">
      <p class="dim">${measure}</p>
      ${moves.length ? html`<ul>${moves.map(weighed)}</ul>` : nothing}
      ${moves.filter((move) => move.outcomes).map((move) => html`<p>${prose(`${move.name}: ${move.outcomes}.`)}</p>`)}
      ${notes.map((note) => html`<p class="dim">${prose(note)}</p>`)}
      ${lesson && state.frame !== "embed" ? button("See its tree", () => app.attempt(() => app.navigation.openLesson(lesson)), { kind: "quiet" }) : nothing}
    </div>
  </section>`;
}

/** @param {WeighedMove} move */
function weighed({ name, value, chosen }) {
  return html`<li class=${chosen ? "chosen" : nothing}><span>${prose(name)}</span><b>${value}</b>${chosen ? html`<span class="unseen">, chosen</span>` : nothing}</li>`;
}
