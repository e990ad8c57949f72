// A game's row of buttons. Playing has the actions, and Looking has the timeline. Back and the switch
// between the two keep their places.

import { html, nothing } from "lit-html";
import { urlOf } from "../core/links.js";
import { entryOf, isLooking, topicOnTop } from "../core/state.js";
import { isAllowed } from "../game/commands.js";
import { button, submitting } from "./parts.js";
import { onwards } from "./transport.js";

/** @import { App } from "../app.js" */
/** @import { Playing } from "../core/state.js" */
/** @import { CommandName } from "../game/commands.js" */
/** @import { ButtonOptions } from "./parts.js" */
/** @import { Offer } from "./shell.js" */
/** @typedef {(label: string, name: CommandName, options?: ButtonOptions) => unknown} CommandButton */

/**
 * @param {Playing} state
 * @param {App} app
 * @returns {CommandButton}
 */
const buttonsOf = (state, app) => (label, name, options) =>
  button(label, () => app.commands.give(name), { isIdle: !isAllowed(name, state), ...options });

/**
 * @param {Playing} state
 * @param {App} app
 */
export function controls(state, app) {
  const [command, looks] = [buttonsOf(state, app), isLooking(state)];
  const { moves } = entryOf(state);
  const middle = looks ? timeline : state.snapshot.hasEnded ? nextSteps : actions;
  // A tap cannot lead into the edge, which may be the safest move, so a phone always has the arrows.
  const pad =
    moves === "directions"
      ? directions(command)
      : moves === "actions" && state.showsPad && [motions(command), lastActions(state, command)];
  return html`${state.isNarrow && pad ? html`<div class="row">${pad}</div>` : nothing}
    <div class="row">
      ${command("Back", "back", { id: "back", kind: "fixed" })} ${middle(state, app)}
      ${command(looks ? "Play" : "Watch", "switchMode", { id: "watch", kind: "fixed invites", name: looks ? "Play from here" : "Watch the agent" })}
    </div>`;
}

/**
 * Where the timeline stands, such as "3 of 12".
 * @param {Playing} state
 */
export function placeOnTimeline({ seeking, snapshot: { view } }) {
  const at = seeking ?? view.at;
  return at < view.length ? `${at} of ${view.length}` : `move ${at}`;
}

/**
 * @param {Playing} state
 * @param {App} app
 */
function timeline(state, { commands, playback }) {
  const { at, length } = state.snapshot.view;
  const transport = {
    at: state.seeking ?? at,
    last: length,
    place: placeOnTimeline(state),
    canStep: isAllowed("step", state),
    canRun: isAllowed("run", state),
    isRunning: state.mode === "running",
  };
  return onwards(transport, {
    step: () => commands.give("step"),
    toggleRun: () => commands.give("run"),
    seek: (at) => playback.seek(at),
  });
}

/**
 * A phone has no buttons for turning, so there Shoot waits for a tap on its target.
 * @param {Playing} state
 * @param {App} app
 */
function actions(state, app) {
  const [command, { isNarrow, isAiming }] = [buttonsOf(state, app), state];
  const own = {
    actions: () =>
      isNarrow
        ? command("Shoot", "aim", { isPressed: isAiming })
        : [motions(command), command("Shoot", "shoot"), lastActions(state, command)],
    squares: () => !isNarrow && squareForm(app),
    directions: () => !isNarrow && directions(command),
  }[entryOf(state).moves]();
  return html`${own || nothing}${command("Hint", "hint", { id: "hint" })}`;
}

/** @param {CommandButton} command */
const directions = (command) => [
  command("←", "west", { name: "West" }),
  command("↑", "north", { name: "North" }),
  command("↓", "south", { name: "South" }),
  command("→", "east", { name: "East" }),
];

/** @param {CommandButton} command */
const motions = (command) => [
  command("Left", "left"),
  command("Forward", "forward"),
  command("Right", "right"),
];

/**
 * @param {Playing} state
 * @param {CommandButton} command
 */
const lastActions = ({ snapshot: { offers } }, command) => [
  command("Grab", "grab", { kind: offers.grab ? "main" : "" }),
  command("Climb", "climb", { kind: offers.climb && offers.goHome ? "main" : "" }),
];

/**
 * Where moves are squares, one can be typed.
 * @param {App} app
 */
function squareForm(app) {
  const onSubmit = submitting((form) => {
    const square = String(new FormData(form).get("square"));
    app.commands.inOrder(() => app.playback.play(square));
    form.reset();
    // A digit brought the focus here, and the other keys are the board's.
    if (document.activeElement?.id === "go-square") app.table.focus();
  });
  return html`<form class="row go" @submit=${onSubmit}>
    <input id="go-square" name="square" class="grow" aria-label="A square to move to" placeholder="x,y" autocomplete="off">
    <button>Move</button>
  </form>`;
}

/**
 * What follows a game.
 * @param {Playing} state
 * @param {App} app
 */
function nextSteps({ about, jobs, look }, app) {
  const { actions, dialogs, navigation } = app;
  const toPuzzle = () => app.attempt(() => navigation.open("#puzzle=1-1"));
  const result = jobs.result?.result;
  const copy = () => dialogs.shareText(`${result}\n${urlOf(`#daily=${about.daily}`)}`);
  return html`${button("Review", () => actions.review(true), { id: "ending" })}
    ${about.daily ? button("Copy result", copy, { isIdle: !result }) : nothing}
    ${button(look.guide ? "Try a puzzle" : "Another cave", look.guide ? toPuzzle : dialogs.another, { id: "another", kind: "main" })}`;
}

/**
 * What makes sense just now, for the card's last line.
 * @param {Playing} state
 * @param {App} app
 * @returns {Offer | undefined}
 */
export function offerOf(state, app) {
  const { offers, hasEnded, seats, view } = state.snapshot;
  /** @type {(label: string, name: CommandName) => Offer} */
  const offer = (label, name) => ({ name, buttons: buttonsOf(state, app)(label, name) });
  if (isLooking(state)) {
    // Until the review's view has been fetched, its button is the way to try again.
    const isReviewing = state.look.review && state.studyTopics;
    if (hasEnded)
      return isReviewing ? undefined : { name: "ending", buttons: nextSteps(state, app) };
    const words = "The recording ends here. Press Play to go on.";
    return isAllowed("step", state) || topicOnTop(state) !== "sentence"
      ? undefined
      : { name: "end", words };
  }
  if (seats[view.seat] && state.mode === "idle" && !hasEnded) {
    const buttons = button("Let it move", () => app.playback.reply());
    return { name: "reply", words: "It is the agent’s turn.", buttons };
  }
  // During a walk the explorer only passes by.
  if (state.mode === "walking") return undefined;
  if (offers.grab) return offer("Grab the gold", "grab");
  if (offers.climb) return offer("Climb out", "climb");
  return offers.goHome ? offer("Go home and climb out", "goHome") : undefined;
}
