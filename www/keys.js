import { ARROWS, neighbour } from "./board/cursor.js";
import { attempt, byId } from "./dom.js";

/** @import { Match } from "./match.js" */
/** @import { Square } from "./pkg/wumpus.js" */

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

/**
 * @param {Match} match
 * @param {Record<"walkTo" | "note", (square: Square) => void>} onSquare
 */
export function listenToKeys(match, { walkTo, note }) {
  const board = byId("board");
  const player = () => match.view.board.pieces[match.view.seat].square;

  /** @typedef {Record<string, (() => void) | undefined>} Commands */
  /** @type {Commands} */
  const common = {
    n: () => match.step(),
    pagedown: () => match.step(),
    b: () => match.back(),
    backspace: () => match.back(),
    pageup: () => match.back(),
    h: () => match.hint(),
    escape: () => match.select(undefined),
    enter: () => walkTo(match.table.selected() ?? player()),
  };
  /** @type {Commands} */
  const inCave = {
    ...common,
    k: () => match.toggle("knowledge"),
    o: () => match.toggle("odds"),
    p: () => note(match.table.selected() ?? player()),
    " ": () => match.play("S"),
  };
  for (const letter of "flrgsc") inCave[letter] = () => match.play(letter);
  /** @type {Commands} */
  const inChase = { ...common };
  for (const [letter, [dx, dy]] of Object.entries(COMPASS)) {
    inChase[letter] = () => walkTo({ x: player().x + dx, y: player().y + dy });
  }

  addEventListener("keydown", (event) => {
    const { key } = event;
    if (key === "Tab") board.classList.remove("pointed");
    if (byId("game").hidden || event.ctrlKey || event.metaKey || event.altKey) return;
    if (belongsToFocus(event)) return;
    const typesSquares = match.entry.movesAreSquares;
    if (typesSquares && /^\d$/.test(key)) return byId("go-square").focus();
    const arrow = ARROWS[key];
    const command = (typesSquares ? inChase : inCave)[key.toLowerCase()];
    const selected = match.table.selected();
    if (arrow && event.shiftKey)
      match.select(selected ? neighbour(match.view.board, selected, key) : player());
    else if (arrow) attempt(() => match.stepTowards(arrow[0]));
    else if (command) attempt(command);
    else return;
    event.preventDefault();
  });

  // After a click, Space should shoot, not press that button again.
  const returnFocus = () => {
    board.classList.add("pointed");
    board.focus({ preventScroll: true });
  };
  /** @param {MouseEvent} event */
  const onClick = ({ target, detail }) => {
    const control = target instanceof Element && target.closest("button, canvas, [type=range]");
    if (detail > 0 && control && control.closest("header, #game")) returnFocus();
  };
  addEventListener("click", onClick, { capture: true });
  addEventListener("change", ({ target }) => {
    if (target instanceof Element && target.matches(":is(header, #game) select:hover"))
      returnFocus();
  });
}

/** @param {KeyboardEvent} event */
function belongsToFocus({ target, key }) {
  if (document.querySelector("dialog[open]")) return true;
  if (!(target instanceof Element)) return false;
  if (target.matches("[type=range], .scrolls")) return key in ARROWS;
  const presses = key === " " || key === "Enter";
  return (
    target.matches("input, select, textarea") || (presses && target.matches("button, summary, a"))
  );
}
