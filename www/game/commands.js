// What a person can ask of a game. A button, a key and a clicker all go through this table, so each
// command has one test of whether it is allowed.

import { canStep, isLooking, isPlaying } from "../core/state.js";

/** @import { App } from "../app.js" */
/** @import { Playing } from "../core/state.js" */
/** @typedef {[isAllowed: (state: Playing) => boolean, act: (app: App, state: Playing) => unknown]} Command */

/** @param {Playing} state */
const isGoing = ({ snapshot }) => !snapshot.hasEnded;

/**
 * @param {string} move
 * @returns {Command}
 */
const action = (move) => [isGoing, ({ playback }) => playback.play(move)];

/** @satisfies {Record<string, Command>} */
const COMMANDS = {
  back: [({ snapshot }) => snapshot.view.at > 0, ({ playback }) => playback.back()],
  step: [canStep, ({ playback }) => playback.step()],
  run: [canStep, ({ playback }) => playback.toggleRun()],
  hint: [(state) => isGoing(state) && !isLooking(state), ({ actions }) => actions.hint()],
  switchMode: [
    () => true,
    ({ actions }, state) => (isLooking(state) ? actions.takeOver() : actions.watch()),
  ],
  forward: action("F"),
  left: action("L"),
  right: action("R"),
  north: action("N"),
  east: action("E"),
  south: action("S"),
  west: action("W"),
  grab: action("G"),
  climb: action("C"),
  shoot: [({ snapshot }) => snapshot.offers.shoot, ({ playback }) => playback.play("S")],
  aim: [
    ({ snapshot }) => snapshot.offers.shoot,
    ({ actions }, state) => actions.aim(!state.isAiming),
  ],
  goHome: [({ snapshot }) => snapshot.offers.goHome, ({ playback }) => playback.goHome()],
};

/** @typedef {keyof typeof COMMANDS} CommandName */

/**
 * @param {CommandName} name
 * @param {Playing} state
 */
export const isAllowed = (name, state) => COMMANDS[name][0](state);

/**
 * Gives the function that gives a command.
 * @param {App} app
 */
export function commandsOf(app) {
  let last = Promise.resolve();
  /**
   * Keys can come faster than moves are made. So each command waits for all that was asked before
   * it, and is judged by the position that it then meets.
   * @param {(state: Playing) => unknown} act
   */
  const inOrder = (act) => {
    last = last.then(async () => {
      await app.playback.settled();
      const { state } = app.store;
      if (isPlaying(state)) app.attempt(() => act(state));
    });
  };
  /** @param {CommandName} name */
  const give = (name) =>
    inOrder((state) => isAllowed(name, state) && COMMANDS[name][1](app, state));
  return { give, inOrder };
}
