// A game's controls. Each keeps its place from the first move to the last, in Play and in Watch,
// and is disabled while it has nothing to do.

import { html, nothing } from "lit-html";
import { urlOf } from "../core/links.js";
import { entryOf } from "../core/state.js";
import { button, zoomButtons } from "./parts.js";
import { transport } from "./transport.js";

/** @import { App } from "../app.js" */
/** @import { Playing } from "../core/state.js" */

const MOTIONS = { L: "Left", F: "Forward", R: "Right" };

/**
 * @param {Playing} state
 * @param {App} app
 */
export function controls(state, app) {
  const { playback, actions } = app;
  const { isNarrow, showsPad, snapshot, mode } = state;
  const { view, hasEnded, watching, recorded, seats } = snapshot;
  const hasActions = !entryOf(state).movesAreSquares;
  const at = state.seeking ?? view.at;
  // At the end of a person's moves it is their turn, until they press Watch.
  const canStep = !hasEnded && Boolean(recorded || seats[view.seat]);
  const timeline = {
    at,
    last: view.length,
    place: at < view.length ? `${at} of ${view.length}` : `move ${at}`,
    canStep,
    canRun: canStep,
    isRunning: mode === "running",
  };
  const watch = () => (watching ? actions.takeOver() : actions.watch());
  return html`<div class="controls" id="controls">
    ${isNarrow ? endingRow(state, app) : nothing}
    ${hasActions && isNarrow && showsPad ? html`<div class="row actions">${motions(state, app)}</div>` : nothing}
    <div class="row actions" role="group" aria-label="Actions">
      ${hasActions && !isNarrow ? motions(state, app) : nothing}
      ${hasActions ? otherActions(state, app) : squareForm(state, app)}
      ${button("Hint", () => actions.hint(), { id: "hint", isIdle: hasEnded || watching })}
      ${button("Watch", watch, { id: "watch", name: "Watch the agent", isPressed: watching, isIdle: hasEnded })}
      ${state.isZoomable && !isNarrow ? zoomButtons(app.table.board) : nothing}
    </div>
    ${transport(timeline, playback)}
  </div>`;
}

/**
 * @param {Playing} state
 * @param {App} app
 */
function motions({ snapshot }, app) {
  return Object.entries(MOTIONS).map(([key, name]) =>
    button(name, () => app.attempt(() => app.playback.play(key)), {
      kind: key === "F" ? "long" : "",
      isIdle: snapshot.hasEnded,
    }),
  );
}

/**
 * A phone has no buttons for turning, so there Shoot waits for a tap on its target.
 * @param {Playing} state
 * @param {App} app
 */
function otherActions(
  { snapshot: { offers, watching }, isNarrow, isAiming },
  { playback, actions },
) {
  const shoot = () => (isNarrow ? actions.aim(!isAiming) : playback.play("S"));
  /** @param {boolean} isDue */
  const kind = (isDue) => (isDue && !watching ? "main" : "");
  return [
    button("Shoot", shoot, { isPressed: isNarrow ? isAiming : undefined, isIdle: !offers.shoot }),
    button("Grab", () => playback.play("G"), {
      name: "Grab the gold",
      kind: kind(offers.grab),
      isIdle: !offers.grab,
    }),
    button("Go home", () => playback.goHome(), {
      name: "Go home and climb out",
      kind: `long ${kind(offers.goHome && !offers.grab)}`,
      isIdle: !offers.goHome && !offers.climb,
    }),
  ];
}

/**
 * Where moves are squares, one can be typed.
 * @param {Playing} state
 * @param {App} app
 */
function squareForm({ snapshot: { hasEnded } }, app) {
  /** @param {SubmitEvent & {target: HTMLFormElement}} event */
  const onSubmit = (event) => {
    event.preventDefault();
    const square = String(new FormData(event.target).get("square"));
    app.attempt(() => app.playback.play(square));
    event.target.reset();
    // A digit brought the focus here, and the other keys are the board's.
    if (document.activeElement?.id === "go-square") app.table.focus();
  };
  return html`<form class="row go" @submit=${onSubmit}>
    <input id="go-square" name="square" class="grow" aria-label="A square to move to" placeholder="x,y" autocomplete="off">
    <button aria-disabled=${hasEnded}>Move</button>
  </form>`;
}

/**
 * What follows a game. It has a place of its own, where no other button ever is.
 * @param {Playing} state
 * @param {App} app
 */
export function endingRow({ snapshot, about, jobs, look }, app) {
  if (!snapshot.hasEnded) return nothing;
  const { actions, dialogs, navigation } = app;
  const toPuzzle = () => app.attempt(() => navigation.open("#puzzle=1-1"));
  const result = jobs.result?.result;
  const copy = () => dialogs.shareText(`${result}\n${urlOf(`#daily=${about.daily}`)}`);
  return html`<div class="row ending" id="ending">
    ${button("Review", () => actions.review(true))}
    ${about.daily ? button("Copy result", copy, { isIdle: !result }) : nothing}
    ${button(look.guide ? "Try a puzzle" : "Another cave", look.guide ? toPuzzle : dialogs.another, { id: "another", kind: "main" })}
  </div>`;
}
