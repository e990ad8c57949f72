// The keyboard and the clicker.

import { ARROWS, neighbour } from "../board/cursor.js";
import { entryOf, isLooking, isPlaying } from "../core/state.js";

/** @import { App } from "../app.js" */
/** @import { Playing } from "../core/state.js" */
/** @typedef {Record<string, (() => unknown) | undefined>} Commands */

/** The keys round S, for a game whose moves are squares. */
const COMPASS = {
  q: [-1, 1],
  w: [0, 1],
  e: [1, 1],
  a: [-1, 0],
  d: [1, 0],
  z: [-1, -1],
  x: [0, -1],
  c: [1, -1],
};

/** The keys that may be held down: Step, Back and zoom. */
const REPEATS = /^(Page.*|Backspace|[nb+=-])$/i;

/** @type {Record<string, "step" | "back" | undefined>} */
const CLICKER = { PageDown: "step", PageUp: "back" };
/** @type {typeof CLICKER} Some clickers send these, which would otherwise take a shown game over. */
const SLIDES = { " ": "step", ArrowRight: "step", ArrowLeft: "back" };

/** @param {App} app */
export function listenToKeys(app) {
  addEventListener("keydown", (event) => {
    const { state } = app.store;
    if (event.key === "Tab") app.table.canvas.classList.remove("pointed");
    if (!isPlaying(state) || state.dialog || event.ctrlKey || event.metaKey || event.altKey) return;
    const command =
      clickerCommand(app, event) ?? (!belongsToFocus(event) && commandOf(app, state, event));
    if (!command) return;
    // A digit goes on into the box that it has just focused.
    if (!/^\d$/.test(event.key)) event.preventDefault();
    // The repeats of a held key are the tail of a gesture, and must not walk on into a pit.
    if (!event.repeat || REPEATS.test(event.key) || (event.shiftKey && event.key in ARROWS))
      app.attempt(command);
  });

  // After a click, Space should shoot, not press that button again.
  /** @param {MouseEvent} event */
  const onClick = ({ target, detail }) => {
    const control = target instanceof Element && target.closest("button, canvas, [type=range]");
    if (detail > 0 && control && control.closest("header, #game")) app.table.focus();
  };
  addEventListener("click", onClick, { capture: true });
  addEventListener("change", ({ target }) => {
    if (target instanceof Element && target.matches("#game select:hover")) app.table.focus();
  });
}

/**
 * A clicker works wherever the focus is.
 * @param {App} app
 * @param {KeyboardEvent} event
 */
function clickerCommand({ playback, table }, { key, target }) {
  const way = CLICKER[key];
  if (!way) return undefined;
  // Firefox would change a menu's choice even though the key is taken.
  if (target instanceof HTMLSelectElement) table.focus();
  return () => playback[way]();
}

/**
 * @param {App} app
 * @param {Playing} state
 * @param {KeyboardEvent} event
 */
function commandOf(app, state, { key, shiftKey }) {
  const { playback, actions, pencil, table } = app;
  const [facing] = ARROWS[key] ?? [];
  if (facing && shiftKey)
    return () =>
      actions.select((selected, now) =>
        selected ? neighbour(now.snapshot.view.board, selected, key) : playerOf(now),
      );
  if (state.frame === "present" && isLooking(state)) {
    const way = SLIDES[key];
    if (way) return () => playback[way]();
    const top = (key === "ArrowDown" ? 0.2 : -0.2) * innerHeight;
    if (facing) return () => document.querySelector(".cards")?.scrollBy({ top });
  }
  if (facing) return () => (state.isAiming ? playback.shoot(facing) : playback.stepTowards(facing));

  /** The square is looked up once the keys before this one have had their effect. */
  const atCursor = async () => {
    await playback.settled();
    const now = /** @type {Playing} */ (app.store.state);
    return { player: playerOf(now), cursor: now.snapshot.selected ?? playerOf(now) };
  };
  /** @type {Commands} */
  const commands = {
    n: () => playback.step(),
    b: () => playback.back(),
    backspace: () => playback.back(),
    h: () => playback.settled().then(() => actions.hint()),
    escape: () => (state.isAiming ? actions.aim(false) : actions.select(() => undefined)),
    enter: async () => playback.walkTo((await atCursor()).cursor),
    "+": () => table.board.zoom(1),
    "=": () => table.board.zoom(1),
    "-": () => table.board.zoom(-1),
  };
  if (entryOf(state).movesAreSquares) {
    if (/^\d$/.test(key)) return () => document.getElementById("go-square")?.focus();
    for (const [letter, [dx, dy]] of Object.entries(COMPASS)) {
      commands[letter] = async () => {
        const { player } = await atCursor();
        return playback.walkTo({ x: player.x + dx, y: player.y + dy });
      };
    }
  } else {
    for (const letter of "flrgsc") commands[letter] = () => playback.play(letter);
    Object.assign(commands, {
      " ": () => playback.play("S"),
      k: () => actions.toggleKnowledge(),
      o: () => actions.toggleOdds(),
      p: async () => pencil.note((await atCursor()).cursor),
    });
    if (state.frame === "present") commands.t = () => actions.toggle("truth");
  }
  return commands[key.toLowerCase()];
}

/** @param {Playing} state */
function playerOf({ snapshot: { view } }) {
  return view.board.pieces[view.seat].square;
}

/** @param {KeyboardEvent} event */
function belongsToFocus({ target, key }) {
  if (!(target instanceof Element)) return false;
  if (target.matches("[type=range]")) return key in ARROWS;
  const presses = key === " " || key === "Enter";
  return (
    target.matches("input, select, textarea") || (presses && target.matches("button, summary, a"))
  );
}
