// The keyboard and the clicker. A key goes to the game, or to the room on show.

import { ARROWS, neighbour } from "../board/cursor.js";
import { entryOf, isLooking, isPlaying } from "../core/state.js";
import { TEXT_BOXES } from "./drops.js";

/** @import { App } from "../app.js" */
/** @import { Playing } from "../core/state.js" */
/** @import { CommandName } from "../game/commands.js" */
/** @typedef {Record<string, (() => unknown) | undefined>} Commands */

/** @type {CommandName[]} Each is played by its first letter. */
const ACTIONS = ["forward", "left", "right", "grab", "shoot", "climb"];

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
function keyOf({ key, code, ctrlKey, metaKey, altKey, shiftKey }) {
  // A layout such as the Russian has no Latin letters, so there a key counts by its place. Korean's
  // input method hides the letter altogether.
  const isForeign = /^Key[A-Z]$/.test(code) && /^([^ -~]|Process)$/u.test(key);
  const name = (isForeign ? code[3] : key).replace(/^[A-Z]$/, (letter) => letter.toLowerCase());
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
  /** @param {CommandName} name */
  const give = (name) => () => app.commands.give(name);
  /** @param {(state: Playing) => unknown} act It is done once the keys before have had their effect. */
  const inOrder = (act) => () => app.commands.inOrder(act);
  /** @param {Playing} now */
  const cursorOf = (now) => now.snapshot.selected ?? playerOf(now);

  const [facing] = ARROWS[key] ?? [];
  if (facing && shiftKey)
    return inOrder(() =>
      actions.select((selected, now) =>
        selected ? neighbour(now.snapshot.view.board, selected, key) : playerOf(now),
      ),
    );
  if (state.frame === "present" && (isLooking(state) || state.snapshot.hasEnded)) {
    const way = SLIDES[key];
    if (way) return give(way);
    const top = (key === "ArrowDown" ? 0.2 : -0.2) * innerHeight;
    if (facing) return () => document.querySelector(".words")?.scrollBy({ top });
  }
  if (facing)
    return inOrder((now) => (now.isAiming ? playback.shoot(facing) : playback.stepTowards(facing)));

  /** @type {Commands} */
  const commands = {
    n: give("step"),
    b: give("back"),
    h: give("hint"),
    Escape: inOrder((now) => (now.isAiming ? actions.aim(false) : actions.select(() => undefined))),
    Enter: inOrder((now) => playback.walkTo(cursorOf(now))),
    "+": () => table.board.zoom(1),
    "-": () => table.board.zoom(-1),
  };
  if (entryOf(state).moves === "squares") {
    if (/^\d$/.test(key)) return () => document.getElementById("go-square")?.focus();
    for (const [letter, [dx, dy]] of Object.entries(COMPASS))
      commands[letter] = inOrder((now) =>
        playback.walkTo({ x: playerOf(now).x + dx, y: playerOf(now).y + dy }),
      );
  } else if (entryOf(state).moves === "actions") {
    for (const name of ACTIONS) commands[name[0]] = give(name);
    commands[" "] = commands.s;
  }
  if (entryOf(state).isExplored) {
    Object.assign(commands, {
      k: inOrder(() => actions.turnToKnowledge()),
      o: inOrder(() => actions.toggleOdds()),
      p: inOrder((now) => pencil.note(cursorOf(now))),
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
