// The rows of buttons: what the moment needs, the six plain actions, and the timeline.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { urlOf } from "../core/links.js";
import { entryOf } from "../core/state.js";
import { button, valueIn } from "./parts.js";

/** @import { App } from "../app.js" */
/** @import { Playing } from "../core/state.js" */
/** @import { Facing } from "../pkg/wumpus.js" */

const ACTIONS = { L: "Left", F: "Forward", R: "Right", G: "Grab", S: "Shoot", C: "Climb" };

/** @type {[Facing, string][]} */
const DIRECTIONS = [
  ["west", "←"],
  ["north", "↑"],
  ["south", "↓"],
  ["east", "→"],
];

/**
 * What a player may want at this moment. What comes and goes keeps to the row's end, so that the
 * rest stays under the same finger.
 * @param {Playing} state
 * @param {App} app
 */
export function momentRow(state, app) {
  const { playback, actions } = app;
  const { offers, view, recorded, seats } = state.snapshot;
  if (state.isAiming) {
    const arrows = DIRECTIONS.map(([facing, arrow]) =>
      button(arrow, () => playback.shoot(facing), {
        kind: "invites",
        name: `Shoot ${facing}`,
        isSudden: true,
      }),
    );
    return html`<div class="row moment">${arrows}${button("Cancel", () => actions.aim(false), { isSudden: true })}</div>`;
  }
  if (state.look.pencil) {
    return html`<div class="row"><span class="dim grow small">Tap a square to change its mark.</span>
      ${button("Stop marking", () => actions.toggle("pencil"))}</div>`;
  }
  const isPaused = state.mode === "idle" && Boolean(seats[view.seat]);
  const main = offers.grab
    ? button("Grab the gold", () => playback.play("G"), { kind: "main last", isSudden: true })
    : offers.goHome
      ? button(offers.climb ? "Climb out" : "Go home and climb out", () => playback.goHome(), {
          kind: "main last",
          isSudden: true,
        })
      : undefined;
  const step = (recorded || isPaused) && button("Step", () => playback.step(), { id: "step" });
  const climb = state.isNarrow && offers.climb && !main && !step;
  const isCrowded = state.isNarrow && (main || step || climb);
  const watch = button(
    isCrowded || (main && step) ? "Watch" : "Watch the agent",
    () => actions.watch(),
    {
      kind: `last ${state.isNarrow || main ? "" : "invites"}`,
      id: "watch",
      isSudden: true,
      name: "Watch the agent",
    },
  );
  return html`<div class="row moment">
    ${button("Back", () => playback.back(), { id: "back", isIdle: view.at === 0 })}
    ${state.isNarrow && offers.shoot ? button("Shoot", () => actions.aim(true), { isSudden: true }) : nothing}
    ${button("Hint", () => actions.hint(), { id: "hint", isSudden: true })}
    ${climb ? button("Climb", () => playback.play("C"), { isSudden: true }) : nothing}
    ${step || nothing} ${state.isNarrow && main ? nothing : watch} ${main ?? nothing}
  </div>`;
}

/**
 * What follows a game. On a phone it takes the place of the last row, so Back stays where it was,
 * and one tap too many on Step deals nothing.
 * @param {Playing} state
 * @param {App} app
 */
export function endingRow({ isNarrow, isReviewing, about, jobs, look }, app) {
  const { actions, dialogs, playback } = app;
  const next = look.guide
    ? /** @type {const} */ ([
        "Try a puzzle",
        () => app.attempt(() => app.navigation.open("#puzzle=1-1")),
      ])
    : /** @type {const} */ (["Another cave", dialogs.another]);
  const result = jobs.result?.result;
  const copy = () => dialogs.shareText(`${result}\n${urlOf(`#daily=${about.daily}`)}`);
  const isSudden = true;
  return html`<div class="row moment" id="ending">
    ${isNarrow ? button("Back", () => playback.back(), { id: "back" }) : nothing}
    ${button("Review", () => actions.review(!isReviewing), { isSudden })}
    ${result ? button("Copy result", copy) : nothing}
    ${isNarrow || about.daily ? nothing : button("Restart", () => actions.restart(), { isSudden })}
    ${button(next[0], next[1], { id: "another", kind: "main last", isSudden })}
  </div>`;
}

/**
 * The six plain actions, or where moves are squares, a box to type one in.
 * @param {Playing} state
 * @param {App} app
 * @param {() => void} [afterwards]
 */
export function movesPad(state, app, afterwards) {
  /** @param {string} move */
  const play = (move) => {
    app.attempt(() => app.playback.play(move));
    afterwards?.();
  };
  if (!entryOf(state).movesAreSquares) {
    const buttons = Object.entries(ACTIONS).map(([key, name]) =>
      button(html`${name}<kbd aria-hidden="true">${key}</kbd>`, () => play(key)),
    );
    return html`<div class="pad" role="group" aria-label="Actions">${buttons}</div>`;
  }
  /** @param {SubmitEvent & {target: HTMLFormElement}} event */
  const onSubmit = (event) => {
    event.preventDefault();
    play(String(new FormData(event.target).get("square")));
    event.target.reset();
    app.table.focus();
  };
  return html`<form class="row go" @submit=${onSubmit}>
    <label for="go-square" class="dim">Tap a square, or type</label>
    <input id="go-square" name="square" class="grow" placeholder="x,y" autocomplete="off">
    <button>Move</button>
  </form>`;
}

/**
 * @param {Playing} state
 * @param {App} app
 */
export function transport(state, app) {
  const { playback, actions } = app;
  const { view, hasEnded, watching } = state.snapshot;
  return html`<div class="row transport">
    ${button("Back", () => playback.back(), { id: "back", isIdle: view.at === 0 })}
    ${button("Step", () => playback.step(), { id: "step", kind: hasEnded ? "" : "main", isIdle: hasEnded })}
    ${button(state.mode === "running" ? "Pause" : "Run", () => playback.toggleRun(), { id: "run", isIdle: hasEnded })}
    ${timeline(state, app)}
    ${watching ? button("Take over", () => actions.takeOver(), { isSudden: true }) : nothing}
  </div>`;
}

/**
 * @param {Playing} state
 * @param {App} app
 */
export function timeline({ snapshot: { view } }, { playback }) {
  const onInput = (/** @type {Event} */ event) => playback.seek(Number(valueIn(event)));
  return html`<input type="range" id="timeline" aria-label="Timeline" min="0" max=${view.length}
      aria-valuetext="move ${view.at} of ${view.length}" .value=${live(`${view.at}`)} @input=${onInput}>
    <span id="move-number" class="dim">${view.at < view.length ? `${view.at} of ${view.length}` : `move ${view.at}`}</span>`;
}
