// The keyboard and the clicker. A key goes to the game, or to the room on show.

import { ARROWS, neighbour } from "../board/cursor.js";
import { entryOf, isLooking, isPlaying } from "../core/state.js";
import { TEXT_BOXES } from "./drops.js";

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

/** The keys that may be held down: Step, Back, zoom and Undo. */
const REPEATS = /^([nb+-]|undo|redo)$/;

/**
 * The keys that a presenter's remote control, or clicker, sends. They work wherever the focus is.
 * @type {Record<string, string | undefined>}
 */
const CLICKER = { PageDown: "n", PageUp: "b" };
/** @type {typeof CLICKER} The keys that mean the same as another, in every room. */
const SAME = { ...CLICKER, Backspace: "b", "=": "+" };
/**
 * Some clickers send these keys. While a game is watched in Present they mean Step and Back, since
 * as moves they would take the game over from the agent.
 * @type {Record<string, "step" | "back" | undefined>}
 */
const SLIDES = { " ": "step", ArrowRight: "step", ArrowLeft: "back" };

/** @param {App} app */
export function listenToKeys(app) {
  addEventListener("keydown", (event) => {
    const { state } = app.store;
    const isClicker = event.key in CLICKER;
    if (event.key === "Tab") app.table.canvas.classList.remove("pointed");
    const key = keyOf(event);
    if (state.dialog || !key || event.defaultPrevented) return;
    if (!isClicker && key !== "undo" && key !== "redo" && belongsToFocus(event)) return;
    const command = commandOf(app, key, event.shiftKey);
    if (!command) return;
    // Firefox would change a menu's choice even though the key is taken.
    if (isClicker && event.target instanceof HTMLSelectElement) app.table.focus();
    // A digit moves the focus to the box for a square, and must still be typed into that box.
    if (!/^\d$/.test(key)) event.preventDefault();
    // Holding a key down must not walk the player into a pit, so most keys do not auto-repeat.
    const onlyLooks = key in ARROWS && (event.shiftKey || !isPlaying(state));
    if (!event.repeat || REPEATS.test(key) || onlyLooks) app.attempt(command);
  });
}

/**
 * The key's name among the commands. Most keys that are pressed with another are the browser's.
 * @param {KeyboardEvent} event
 */
function keyOf({ key, ctrlKey, metaKey, altKey, shiftKey }) {
  const name = key.replace(/^[A-Z]$/, (letter) => letter.toLowerCase());
  if (altKey) return undefined;
  if (!ctrlKey && !metaKey) return SAME[name] ?? name;
  if (name === "z") return shiftKey ? "redo" : "undo";
  return name === "y" ? "redo" : undefined;
}

/**
 * @param {App} app
 * @param {string} key
 * @param {boolean} shiftKey
 */
function commandOf(app, key, shiftKey) {
  const { state } = app.store;
  if (key === "?") return () => app.dialogs.show({ name: "help" });
  if (isPlaying(state)) return gameCommand(app, state, key, shiftKey);
  return app.navigation.rooms[state.place]?.command?.(key);
}

/**
 * @param {App} app
 * @param {Playing} state
 * @param {string} key
 * @param {boolean} shiftKey
 */
function gameCommand(app, state, key, shiftKey) {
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
    h: () => playback.settled().then(() => actions.hint()),
    Escape: () => (state.isAiming ? actions.aim(false) : actions.select(() => undefined)),
    Enter: async () => playback.walkTo((await atCursor()).cursor),
    "+": () => table.board.zoom(1),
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
    commands[" "] = commands.s;
  }
  if (entryOf(state).isExplored) {
    Object.assign(commands, {
      k: () => actions.toggleKnowledge(),
      o: () => actions.toggleOdds(),
      p: async () => pencil.note((await atCursor()).cursor),
    });
    if (state.frame === "present") commands.t = () => actions.toggle("truth");
  }
  return commands[key];
}

/** @param {Playing} state */
function playerOf({ snapshot: { view } }) {
  return view.board.pieces[view.seat].square;
}

/** @param {KeyboardEvent} event */
function belongsToFocus({ target, key }) {
  if (!(target instanceof Element)) return false;
  if (target.matches(TEXT_BOXES)) return true;
  if (key in ARROWS) return target.matches("select, [type=range]");
  // A control keeps the focus after a click, and Space there must never be a shot.
  return (key === " " || key === "Enter") && target.matches("a, button, input, select, summary");
}
